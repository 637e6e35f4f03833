package org.tessera.experiment;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.tessera.core.Key;
import org.tessera.core.Key.Placing;
import org.tessera.core.Kind;
import org.tessera.core.Progress;
import org.tessera.core.Seed;
import org.tessera.io.ShapeTable;
import org.tessera.io.Table;
import org.tessera.network.Network;
import org.tessera.plot.Sheets;
import org.tessera.stimulus.Drift;

/** The main job: learn pools from drift, teach new stimuli at one place, and test them at others, beside controls. */
@Kind(name = "generalisation", means = "learn pools from drift, teach new stimuli at one place and test them at others")
public record Generalisation(
        @Key(placing = Placing.INLINE, means = "the network, stimuli, training and test")
        Setup setup) implements Experiment {

    @Override
    public Result run(Seed seed, Progress progress) {
        return run(seed, List.of(), progress);
    }

    @Override
    public Result run(Seed seed, List<Rival> rivals, Progress progress) {
        Result result = new Result(seed);
        StimulusSets sets = result.timed("stimuli", () -> setup.stimuli().load(seed));
        TransferTask test = TransferTask.of(setup, sets, seed);
        Protocol protocol = setup.protocol(sets, seed);
        try (Network network = Network.build(setup.network(), seed)) {
            // Rival models go first, so that a mistake in one is found before the long training.
            List<Condition> others = new ArrayList<>();
            for (Rival rival : rivals) {
                RivalTrials trials = new RivalTrials(rival, network, test, progress);
                others.addAll(result.timed("rivals", () -> trials.run(protocol.drift())));
            }
            network.reportTo(progress);
            result.timed("fragments", () -> {
                protocol.chooseFragments(network);
                return network.layers().codes(test.trials());
            });
            network.reportTo(Progress.SILENT);
            WatchedTraining training = new WatchedTraining(network, protocol, setup.test(), test);
            List<Condition> conditions = new ArrayList<>();
            conditions.add(result.timed("learning_curve", () -> training.run(result, progress)));
            Optional<SpikingReport> spiking = SpikingReport.of(network, test);
            spiking.ifPresent(report -> conditions.add(report.onRateUnits()));
            List<Long> curve = List.copyOf(conditions.get(0).curve().keySet());
            Controls controls = new Controls(network, protocol, List.of(test), twin -> {}, curve);
            conditions.addAll(
                    result.timed("controls", () -> controls.run(setup.test().controls(), progress)));

            conditions.addAll(others);
            result.describe("Stimuli were taught at one place and tested at others."
                    + (rivals.isEmpty() ? "" : " The config alone does not repeat the rival models."));
            new TransferReport(conditions, test, seed).report(result);
            protocol.report(network, result);
            Shortfall.of(network, test.stimuli(), result.metrics()).ifPresent(result::warn);
            spiking.ifPresent(report -> report.write(result, progress));
            training.report(result);
            recordUnits(network, protocol.drift(), test, result);

            showStimuli(network, test.stimuli(), result);
        }
        return result;
    }

    private static void recordUnits(Network network, Drift drift, TransferTask test, Result result) {
        Physiology physiology = new Physiology(network, test);
        try (Network untrained = network.layers().twin(network.description())) {
            untrained.layers().learnFragments(drift);
            untrained.teach(test.stimuli().taught(), test.at());
            physiology.record("before", untrained, "untrained_", result);
        }
        physiology.record("after", network, "", result);
        physiology.report(result);
    }

    private static void showStimuli(Network network, StimulusSets sets, Result result) {
        Table shapes = ShapeTable.of(sets.tested());
        if (!shapes.rows().isEmpty()) {
            result.table("shapes", shapes);
        }
        result.network(network, sets.tested());
        Sheets.fragments(network).forEach(result::figure);
    }
}
