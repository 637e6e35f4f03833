package org.tessera.experiment.trials;

import static org.tessera.core.InputException.require;

import java.util.List;
import java.util.stream.Stream;
import org.tessera.network.Trial;

/** What a {@link Subject} is shown and asked in one trial. It holds no right answer. */
public sealed interface Question {
    /** Each presentation, starting with the sample. */
    List<Trial> shown();

    /** Is the probe the sample? */
    record SameDifferent(Trial sample, Trial probe) implements Question {
        @Override
        public List<Trial> shown() {
            return List.of(sample, probe);
        }
    }

    /** Which of the alternatives is the sample? */
    record ForcedChoice(Trial sample, List<Trial> alternatives) implements Question {
        public ForcedChoice {
            alternatives = List.copyOf(alternatives);
            require(alternatives.size() >= 2, "a forced choice needs at least 2 alternatives");
        }

        @Override
        public List<Trial> shown() {
            return Stream.concat(Stream.of(sample), alternatives.stream()).toList();
        }
    }

    /** Which of these taught labels is the stimulus's? */
    record WhichLabel(Trial stimulus, List<String> labels) implements Question {
        public WhichLabel {
            labels = List.copyOf(labels);
            require(labels.size() >= 2, "naming needs at least 2 taught labels to choose from; see 'tessera teach'");
        }

        @Override
        public List<Trial> shown() {
            return List.of(stimulus);
        }
    }
}
