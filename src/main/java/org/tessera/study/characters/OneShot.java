package org.tessera.study.characters;

import java.util.ArrayList;
import java.util.List;
import org.apache.commons.collections4.ListUtils;
import org.tessera.core.Key;
import org.tessera.core.Key.Placing;
import org.tessera.core.Kind;
import org.tessera.core.Position;
import org.tessera.core.Progress;
import org.tessera.core.Seed;
import org.tessera.experiment.Condition;
import org.tessera.experiment.Controls;
import org.tessera.experiment.Experiment;
import org.tessera.experiment.Protocol;
import org.tessera.experiment.Result;
import org.tessera.experiment.Setup;
import org.tessera.experiment.StimulusSets;
import org.tessera.experiment.Testing;
import org.tessera.experiment.Training;
import org.tessera.experiment.TransferReport;
import org.tessera.experiment.TransferTask;
import org.tessera.io.OneShotRuns.Run;
import org.tessera.network.Description;
import org.tessera.network.Network;
import org.tessera.network.Units;
import org.tessera.plot.Sheets;
import org.tessera.stimulus.Stimulus;

/**
 * One-shot learning of characters. Fragments, pools and a similarity are learned from a background set. Then, run by
 * run, each new character is taught once at one place, and another drawing of it is shown at another.
 */
@Kind(name = "one-shot", means = "new characters are each taught once, and other drawings of them tested elsewhere")
public record OneShot(
        @Key(means = "the network, or the path of a file that describes it")
        Description network,

        @Key(means = "the characters") Characters stimuli,
        @Key(means = "how the pools are learned") Training training,
        @Key(means = "how the network is tested") Testing test,

        @Key(or = "rate", placing = Placing.BESIDE, means = "the kind of unit that the network is tested on")
        Units units)
        implements Experiment {
    public OneShot {
        test.requireControlsAmong(ListUtils.union(Controls.TWINS, List.of(Controls.TEMPLATE)));
    }

    /** {@code tessera train} learns only from the background's drift, as the similarity would need labels. */
    @Override
    public Setup setup() {
        return new Setup(
                network, any -> new StimulusSets(stimuli.familiar(), List.of(), List.of()), training, test, units);
    }

    @Override
    public Result run(Seed seed, Progress progress) {
        Result result = new Result(seed);
        result.describe(
                "Each new character was taught once, at one place. Accuracy is the share of other drawings of them,"
                        + " shown at other places, that were named correctly.");
        List<Stimulus> familiar = stimuli.familiar();
        List<TransferTask> runs = new ArrayList<>();
        for (Run run : stimuli.test(familiar, seed.derive("runs"))) {
            StimulusSets sets = new StimulusSets(familiar, run.taught(), run.tested())
                    .withDistortions(
                            stimuli.taughtDistortions(), seed.derive("taught").derive(runs.size()));
            runs.add(TransferTask.of(setup(), sets, seed.derive(runs.size())));
        }
        List<Stimulus> examples = stimuli.examples(familiar, seed.derive("distortions"));
        Position at = setup().taughtAt();
        Protocol protocol = new Protocol(network, familiar, training.drift(familiar, seed), training.rule());
        try (Network main = Network.build(network, seed)) {
            protocol.train(main, result, progress);
            Condition overlap =
                    Condition.of("no-similarity", "the same pools, without the learned similarity", main, runs);
            main.reportTo(progress);
            main.learnSimilarity(examples, at);
            List<Condition> conditions = new ArrayList<>(List.of(Condition.ofMain(main, runs), overlap));
            conditions.addAll(new Controls(main, protocol, runs, twin -> twin.learnSimilarity(examples, at), List.of())
                    .run(test.controls(), progress));
            new TransferReport(conditions, runs.get(0), seed).reportAccuracy(result);
            // The runs have different characters under the same labels, so no one run's lessons are kept.
            main.forgetLessons();
            result.network(main, runs.get(0).stimuli().tested());
            Sheets.fragments(main).forEach(result::figure);
        }
        return result;
    }
}
