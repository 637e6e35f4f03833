package org.tessera.measure;

import java.util.List;
import java.util.stream.IntStream;
import org.tessera.conjunction.Recognition;
import org.tessera.network.Trial;

/** The answer that was given in a trial, and whether it was correct. */
public record Answer(Trial trial, Recognition said, boolean correct) {
    /** Scores answers, each of which is correct if it is the stimulus's label. */
    public static List<Answer> naming(List<Trial> trials, List<Recognition> said) {
        return IntStream.range(0, trials.size())
                .mapToObj(k -> new Answer(
                        trials.get(k),
                        said.get(k),
                        said.get(k).label().equals(trials.get(k).stimulus().label())))
                .toList();
    }
}
