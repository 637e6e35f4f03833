package org.tessera.study.psychophysics;

import java.util.List;
import java.util.stream.IntStream;
import org.tessera.core.Seed;
import org.tessera.measure.Account.Comparison;
import org.tessera.measure.Observer;
import org.tessera.measure.Sensitivity;
import org.tessera.network.Trial;

/** What an observer is asked about a sample and the probes that follow it. */
enum Task {
    /** The target and its foil are both shown. Which was the sample? */
    FORCED_CHOICE,
    /** One of the two is shown. Is it the sample? */
    SAME_DIFFERENT;

    /** The presentations of one trial, and whether the foil comes first among the probes, or alone. */
    record Item(Trial sample, Trial target, Trial foil, boolean foilFirst) {
        private Comparison comparison() {
            return new Comparison(sample, foilFirst ? foil : target);
        }

        private Observer.Choice choice() {
            return new Observer.Choice(sample, foilFirst ? List.of(foil, target) : List.of(target, foil));
        }
    }

    /** For each item, whether the observer answers that the first probe is the foil. */
    List<Boolean> put(List<Item> items, Observer observer, Seed seed) {
        if (this == SAME_DIFFERENT) {
            return observer.saysDifferent(items.stream().map(Item::comparison).toList(), seed);
        }
        List<Integer> picks = observer.choose(items.stream().map(Item::choice).toList(), seed);
        return picks.stream().map(pick -> pick == 1).toList();
    }

    Sensitivity score(List<Item> items, List<Boolean> answers) {
        List<Boolean> truth = items.stream().map(Item::foilFirst).toList();
        return switch (this) {
            case FORCED_CHOICE ->
                Sensitivity.forcedChoice(IntStream.range(0, truth.size())
                        .mapToObj(k -> truth.get(k).equals(answers.get(k)))
                        .toList());
            case SAME_DIFFERENT -> Sensitivity.sameDifferent(truth, answers);
        };
    }
}
