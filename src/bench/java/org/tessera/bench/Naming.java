package org.tessera.bench;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.tessera.conjunction.Recognition;
import org.tessera.core.Position;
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
        SplittableRandom random = Inputs.SEED.derive("places").random();
        Size retina = network.retina();
        List<Trial> trials = new ArrayList<>();
        for (Stimulus stimulus : named.subList(0, shown)) {
            Size size = stimulus.pattern().size();
            int x = random.nextInt(retina.width() - size.width() + 1);
            trials.add(new Trial(stimulus, new Position(x, random.nextInt(retina.height() - size.height() + 1))));
        }
        return share(network.recognize(trials), k -> named.get(k).label());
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
