package org.tessera.bench;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tessera.conjunction.Recognition;
import org.tessera.core.Position;
import org.tessera.core.Seed;
import org.tessera.core.Size;
import org.tessera.network.Network;
import org.tessera.network.Trial;
import org.tessera.stimulus.Stimulus;

/** The test that shows that what was timed also worked: stimuli are taught at one place and named at others. */
final class Naming {
    private Naming() {}

    /** Teaches each stimulus as a label of its own, and shows the first so many once, anywhere. */
    static String test(Network network, List<Stimulus> novel, int shown) {
        List<Stimulus> named = novel.stream()
                .map(stimulus -> Stimulus.named(stimulus.name(), stimulus.pattern()))
                .toList();
        network.teach(named, Inputs.TAUGHT_AT);
        return elsewhere(network, named.subList(0, shown), Inputs.TAUGHT_AT, 1, Inputs.SEED);
    }

    /** Shows each stimulus at some random places on the retina, but never where it was taught. */
    static String elsewhere(Network network, List<Stimulus> tested, Position taughtAt, int places, Seed seed) {
        SplittableRandom random = seed.derive("places").random();
        Size retina = network.retina();
        List<Trial> trials = new ArrayList<>();
        for (Stimulus stimulus : tested) {
            Size size = stimulus.pattern().size();
            Stream.generate(() -> new Position(
                            random.nextInt(retina.width() - size.width() + 1),
                            random.nextInt(retina.height() - size.height() + 1)))
                    .filter(at -> !at.equals(taughtAt))
                    .limit(places)
                    .forEach(at -> trials.add(new Trial(stimulus, at)));
        }
        return share(network.recognize(trials), k -> trials.get(k).stimulus().label());
    }

    static String share(List<Recognition> answers, IntFunction<String> truth) {
        long right = IntStream.range(0, answers.size())
                .filter(k -> answers.get(k).label().equals(truth.apply(k)))
                .count();
        return percent((double) right / answers.size()) + " named";
    }

    static String percent(double share) {
        return String.format("%.2f%%", 100 * share);
    }
}
