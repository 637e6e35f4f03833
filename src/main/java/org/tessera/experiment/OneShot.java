package org.tessera.experiment;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.tessera.core.Key;
import org.tessera.core.Names;
import org.tessera.core.Parameters;
import org.tessera.core.Progress;
import org.tessera.core.Seed;
import org.tessera.core.Settings;
import org.tessera.io.OneShotRuns.Run;
import org.tessera.measure.Answer;
import org.tessera.network.Description;
import org.tessera.network.Network;
import org.tessera.network.Units;
import org.tessera.plot.Sheets;
import org.tessera.stimulus.Drift;
import org.tessera.stimulus.Stimulus;

/**
 * One-shot learning of characters. Fragments, pools and a similarity are learned from a background set. Then, run by
 * run, each new character is taught once at one place, and another drawing of it is shown at another.
 */
record OneShot(Description description, Characters stimuli, Training training, Testing test, Units units)
        implements Experiment {
    OneShot {
        Set<Control> possible = EnumSet.of(Control.TEMPLATE);
        possible.addAll(Control.TWINS);
        test.requireControlsAmong(possible);
    }

    static OneShot from(Settings settings, Config config) {
        Training training = settings.section("training", keys -> Parameters.read(keys, Training.class));
        return new OneShot(
                SharedKeys.network(settings),
                settings.section("stimuli", section -> Characters.from(section, config)),
                training,
                settings.section("test", test -> Parameters.read(test, Testing.class)),
                Parameters.read(settings, Chosen.class).units());
    }

    /** Only the background's drift: the similarity needs labels. */
    @Override
    public Setup setup() {
        return new Setup(
                description, any -> new StimulusSets(stimuli.familiar(), List.of(), List.of()), training, test, units);
    }

    @Override
    public Result run(Seed seed, Progress progress) {
        Result result = new Result(seed);
        result.describe(
                "Each new character was taught once, at one place. Accuracy is the share of other drawings of them,"
                        + " shown at other places, that were named rightly.");
        List<Stimulus> familiar = stimuli.familiar();
        List<TransferTask> runs = new ArrayList<>();
        for (Run run : stimuli.test(familiar, seed.derive("runs"))) {
            StimulusSets material = new StimulusSets(familiar, run.taught(), run.tested())
                    .withDistortions(
                            stimuli.taughtDistortions(), seed.derive("taught").derive(runs.size()));
            runs.add(TransferTask.of(setup(), material, seed.derive(runs.size())));
        }
        List<Stimulus> examples = stimuli.examples(familiar, seed.derive("distortions"));

        try (Network network = Network.build(description, seed)) {
            network.reportTo(progress);
            Drift drift = training.train(network, training.drift(familiar, seed), familiar, result);
            Condition overlap = tested("no-similarity", runs, network);
            network.learnSimilarity(examples, setup().taughtAt());
            List<Condition> conditions = new ArrayList<>(List.of(tested("main", runs, network), overlap));
            if (test.controls().stream().anyMatch(Control::startsAtTaughtPlace)) {
                conditions.add(tested(
                        Controls.APART, runs.stream().map(TransferTask::apart).toList(), network));
            }
            conditions.addAll(Cores.map(
                    test.controls(),
                    control -> control(control, network, drift, examples, runs),
                    "Controls",
                    progress));

            new Scoreboard(conditions, runs.get(0), seed).reportAccuracy(result);
            result.metric("frames", network.frames());
            // The runs have different characters under the same labels, so no one run's lessons are kept.
            network.forgetLessons();
            result.network(network);
            result.figure("stimuli", Sheets.stimuli(runs.get(0).material().tested()));
            Sheets.fragments(network).forEach(result::figure);
        }
        return result;
    }

    private Condition control(
            Control control, Network main, Drift drift, List<Stimulus> examples, List<TransferTask> runs) {
        if (control == Control.TEMPLATE) {
            return Condition.of(
                    Names.of(control),
                    runs.stream()
                            .flatMap(run -> run.byTemplates(run.trials()).stream())
                            .toList());
        }
        try (Network twin = control.twinOf(main, runs.get(0).taughtPlace(), drift, training.rule())) {
            twin.learnSimilarity(examples, setup().taughtAt());
            return tested(Names.of(control), runs.stream().map(control::take).toList(), twin);
        }
    }

    private static Condition tested(String name, List<TransferTask> runs, Network network) {
        List<Answer> elsewhere = new ArrayList<>();
        List<Answer> atTaughtPlace = new ArrayList<>();
        for (TransferTask run : runs) {
            elsewhere.addAll(run.give(network));
            atTaughtPlace.addAll(run.answers(network, run.trialsAtTaughtPlace()));
        }
        return Condition.of(name, elsewhere, atTaughtPlace);
    }

    private record Chosen(
            @Key(or = "rate", placing = Key.Placing.BESIDE, means = "the units that it is tested on")
            Units units) {}
}
