package org.tessera.conjunction;

import java.util.ArrayList;
import java.util.List;
import org.tessera.core.Winner;

/**
 * The label of the conjunction unit that responds most, and its response. The label is empty if none responds.
 *
 * @param score from 0 to 1: how well the stimulus fits the label
 * @param ties any other labels that fit as well, in the order of teaching
 */
public record Recognition(String label, double score, List<String> ties) {
    /** The answer when no unit responds. */
    public static final Recognition NOTHING = new Recognition("", 0);

    public Recognition {
        ties = List.copyOf(ties);
    }

    /** An answer with no tie. */
    public Recognition(String label, double score) {
        this(label, score, List.of());
    }

    /** The winner among units with these labels and responses. Of units that tie, the first wins. */
    public static Recognition of(List<String> labels, float[] responses) {
        return of(labels, responses, 0);
    }

    /** The same, where responses within some share of the largest count as equal to it. */
    public static Recognition of(List<String> labels, float[] responses, double tolerance) {
        float highest = responses.length == 0 ? 0 : responses[Winner.of(responses)];
        if (highest <= 0) {
            return NOTHING;
        }
        float least = (float) (highest * (1 - tolerance));
        List<String> best = new ArrayList<>();
        for (int unit = 0; unit < responses.length; unit++) {
            if (responses[unit] >= least) {
                best.add(labels.get(unit));
            }
        }
        String label = best.get(0);
        best.removeIf(label::equals);
        return new Recognition(label, highest, best);
    }

    /** This answer if its score reaches a criterion, and otherwise its score alone. */
    public Recognition atLeast(double criterion) {
        return (float) score >= (float) criterion ? this : new Recognition("", score);
    }
}
