package org.tessera.conjunction;

import java.util.List;
import org.tessera.core.Winner;

/** The label of the conjunction unit that responds most, and its response. The label is empty if none responds. */
public record Recognition(String label, double score) {
    /** The answer when no unit responds. */
    public static final Recognition NOTHING = new Recognition("", 0);

    /** The winner among units with these labels and responses. Of units that tie, the first wins. */
    public static Recognition of(List<String> labels, float[] responses) {
        if (responses.length == 0) {
            return NOTHING;
        }
        int winner = Winner.of(responses);
        return responses[winner] > 0 ? new Recognition(labels.get(winner), responses[winner]) : NOTHING;
    }
}
