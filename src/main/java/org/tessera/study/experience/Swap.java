package org.tessera.study.experience;

import static org.tessera.core.InputException.require;

import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;
import org.tessera.core.Key;
import org.tessera.core.Kind;
import org.tessera.core.Progress;
import org.tessera.core.Seed;
import org.tessera.experiment.Experiment;
import org.tessera.experiment.Protocol;
import org.tessera.experiment.Result;
import org.tessera.experiment.Setup;
import org.tessera.experiment.Stimuli;
import org.tessera.experiment.StimulusSets;
import org.tessera.experiment.Training;
import org.tessera.network.Description;
import org.tessera.network.Network;
import org.tessera.network.Trial;
import org.tessera.stimulus.Placement;
import org.tessera.stimulus.Stimulus;

/**
 * Li and DiCarlo's experiments on position (2008) and size (2010). Each pair is tried on its own copy of a trained
 * network: swapped and then restored by normal exposures, or, as a control, never swapped.
 */
@Kind(
        name = "swap",
        means = "swap two stimuli during a saccade or a change of size, and measure the loss of invariance")
public record Swap(
        @Key(means = "the network, which needs several `levels` if sizes differ")
        Description network,

        @Key(means = "the stimuli that drift; the pairs are drawn from the test stimuli")
        Stimuli stimuli,

        @Key(means = "how the pools are learned, from drift and then from the exposures")
        Training training,

        @Key(means = "the pairs, and their exposures") SwapDesign swap,

        @Key(or = "5", in = "[1, 1000]", means = "how many networks are trained, on seeds that count up from seed")
        int seeds)
        implements Experiment {
    /** Stimuli that drift at the size at which the pairs will be shown. */
    private record DriftingAtSize(Stimuli source, Placement place) implements Stimuli {
        @Override
        public StimulusSets load(Seed seed) {
            StimulusSets sets = source.load(seed);
            return new StimulusSets(sets.familiar().stream().map(place::drawn).toList(), sets.taught(), sets.tested());
        }

        @Override
        public List<Stimulus> familiar(Seed seed) {
            return source.familiar(seed).stream().map(place::drawn).toList();
        }
    }

    public Swap {
        require(!network.isWired(), "the pools of this network are wired, so no exposure can change them");
    }

    @Override
    public Setup setup() {
        Setup given = new Setup(network, stimuli, training);
        return training.looming().isPresent() || given.stimuli().isFilm()
                ? given
                : new Setup(network, new DriftingAtSize(stimuli, swap.centre()), training);
    }

    @Override
    public Result run(Seed first, Progress progress) {
        Result result = new Result(first);
        SwapReport report = new SwapReport();
        for (int k = 0; k < seeds; k++) {
            Seed seed = Seed.of(first.value() + k);
            StimulusSets sets = result.timed("stimuli", () -> setup().stimuli().load(seed));
            List<SwapPair> pairs = swap.pairsOf(sets.tested(), seed.derive("pairs"));
            List<Stimulus> taught = pairs.stream()
                    .flatMap(pair -> pair.trials(swap.centre()).stream().map(Trial::stimulus))
                    .toList();
            try (Network trained = Network.build(network, seed)) {
                pairs.forEach(pair -> trained.layers().requireCanSee(swap.rounds(1, pair, true, seed.random())));
                Protocol protocol = setup().protocol(sets, seed);
                if (k == 0) {
                    protocol.train(trained, result, progress);
                } else {
                    result.timed("training", () -> protocol.train(trained));
                }
                trained.teach(taught, swap.centre().at());
                for (int number = 0; number < pairs.size(); number++) {
                    SwapPair pair = pairs.get(number);
                    result.timed("exposures", () -> tryPair(trained, pair, report));
                    progress.report("Pairs", (long) k * pairs.size() + number + 1, (long) seeds * pairs.size());
                }
                if (k == 0) {
                    result.network(trained, taught);
                }
            }
        }
        report.finish(Collections.max(swap.exposures()), result);
        return result;
    }

    private void tryPair(Network trained, SwapPair pair, SwapReport report) {
        try (Network subject = trained.copy()) {
            phase(subject, pair, SwapReport.Regime.SWAPPED, report);
            report.diagnose(pair, trained, subject);
            phase(subject, pair, SwapReport.Regime.RESTORED, report);
        }
        try (Network control = trained.copy()) {
            phase(control, pair, SwapReport.Regime.UNSWAPPED, report);
        }
    }

    private void phase(Network subject, SwapPair pair, SwapReport.Regime phase, SwapReport report) {
        report.test(subject, pair, phase, 0);
        // Every phase has the same gaze, so the control differs only in the swap.
        SplittableRandom gaze =
                subject.history().seed().derive("gaze").derive(pair.p().name()).random();
        int done = 0;
        for (int total : swap.exposures()) {
            subject.expose(swap.rounds(total - done, pair, phase == SwapReport.Regime.SWAPPED, gaze), training.rule());
            done = total;
            report.test(subject, pair, phase, total);
        }
    }
}
