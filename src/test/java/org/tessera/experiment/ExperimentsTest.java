package org.tessera.experiment;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.tessera.Samples.assertRefused;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tessera.Samples;
import org.tessera.core.Position;
import org.tessera.core.Progress;
import org.tessera.core.Seed;
import org.tessera.fragment.Frame;
import org.tessera.measure.PoolQuality;
import org.tessera.network.Network;
import org.tessera.pooling.Code;
import org.tessera.pooling.F2;
import org.tessera.pooling.Rule;
import org.tessera.stimulus.Drift;
import org.tessera.stimulus.Stimulus;
import org.tessera.tensor.Tensor;

class ExperimentsTest {
    private static final Config SMALL = Config.load(Path.of("configs/line-shapes.yaml"))
            .set("network.retina", "[12, 10]")
            .set("stimuli", "{moves: king, familiar: 3000, novel: 100}")
            .set("training.frames", "300000");

    private static Result run(Config config) {
        Config.Resolved resolved = config.resolve();
        return resolved.experiment().run(resolved.seed(), Progress.SILENT);
    }

    private static double metric(Result result, String name) {
        return result.metrics().get(name).doubleValue();
    }

    @Test
    void everyControlDoesWhatItShouldAndChangesNothingElse() {
        long held = Tensor.openBytes();
        Result result = run(SMALL);
        for (String high : List.of("", "wired_", "scrambled_", "swept_half_", "rearranged_rejected_")) {
            assertEquals(1, metric(result, high + "accuracy"), 0.02, high);
        }
        for (String low : List.of(
                "untrained_", "shuffled_", "no_trace_", "wrong_order_", "wrong_motion_", "never_swept_", "template_")) {
            assertEquals(0.01, metric(result, low + "accuracy"), 0.03, low);
        }
        for (String local :
                List.of("untrained_", "shuffled_", "no_trace_", "wrong_order_", "wrong_motion_", "template_")) {
            assertEquals(1, metric(result, local + "accuracy_at_taught_place"), 0.02, local);
        }
        assertEquals(metric(result, "maximum_bits"), metric(result, "conjunction_multiple_cell_bits"), 1e-9);
        assertEquals(0, metric(result, "untrained_conjunction_multiple_cell_bits"), 0.2);
        assertEquals(held, Tensor.openBytes());

        Result alone = run(SMALL.set("test.controls", "[]"));
        assertEquals(
                result.tables().get("trials").groupBy("condition").get("main").rows(),
                alone.tables().get("trials").rows());
    }

    @Test
    void aSimulatedCameraTeachesAsWellAsWiredPools() {
        Result result = run(Config.load(Path.of("configs/camera.yaml"))
                .set("network.retina", "[24, 12]")
                .set("network.stages.patches.f1.count", "128")
                .set("stimuli.novel", "500")
                .set("test.controls", "[untrained, wired]"));
        assertEquals(metric(result, "wired_accuracy"), metric(result, "accuracy"), 0.01);
        assertTrue(metric(result, "accuracy") > 0.75 && metric(result, "purity") > 0.95);
        assertEquals(1, metric(result, "reach"), 0.05);
        assertEquals(0, metric(result, "untrained_accuracy"), 0.01);
        assertEquals(metric(result, "wired_accuracy"), metric(result, "untrained_accuracy_at_taught_place"), 0.01);
    }

    @Test
    void theNetworkThatARunTestsIsTheOneThatTrainMakes() {
        Config brief = SMALL.set("training.frames", "50000").set("test.controls", "[]");
        Setup setup = brief.resolve().experiment().setup();
        try (Network network = Samples.trained(setup, Network.build(setup.network(), Seed.of(1)))) {
            assertEquals(
                    PoolQuality.mean(PoolQuality.of(network), PoolQuality::coverage), metric(run(brief), "coverage"));
        }
    }

    @Test
    void aConfinedRunReportsBothMeaningsOfUnseen() {
        Result result = run(SMALL.set("training.region", "[0, 0, 12, 6]").set("test.controls", "[region]"));
        assertEquals(1, metric(result, "accuracy"), 0.02);
        assertEquals(0, metric(result, "never_swept_accuracy"));
        Config right = SMALL.set("training.region", "[6, 0, 6, 10]");
        assertEquals(new Position(8, 2), right.resolve().experiment().setup().taughtAt());
        assertRefused(() -> run(right.set("test.at", "[2, 2]")), "test.at", "do not fit");
    }

    @Test
    void aRuleOfOnesOwnRunsAgainstTheControls() {
        Config config = SMALL.set("training.frames", "20000");
        Rule follower = (sweeps, f2, seed) -> {
            for (List<Frame> sweep : sweeps) {
                for (int t = 1; t < sweep.size(); t++) {
                    Code before = f2.respond(sweep.get(t - 1));
                    Frame now = sweep.get(t);
                    for (int k = 0; before.size() > 0 && k < now.size(); k++) {
                        if (f2.owner(now.unit(k)) == F2.NONE) {
                            f2.connect(now.unit(k), before.pool(0));
                        }
                    }
                }
            }
        };
        Setup setup = config.resolve().experiment().setup().with(follower);
        Result result = new Generalisation(setup).run(Seed.of(1), Progress.SILENT);

        assertEquals(1, metric(result, "wired_accuracy"), 0.02);
        assertTrue(metric(result, "purity") < metric(result, "no_trace_purity"));
        assertEquals(1, metric(result, "no_trace_purity"));
    }

    @Test
    void aControlOfOnesOwnIsAChangeToTheProtocol() {
        Setup setup =
                SMALL.set("training.frames", "20000").resolve().experiment().setup();
        Protocol protocol = setup.protocol(setup.stimuli().load(Seed.of(1)), Seed.of(1));
        Control brief = new Control(
                "brief", "no time to learn", main -> main.with(main.drift().frames(0)));
        try (Network main = Network.build(setup.network(), Seed.of(1))) {
            protocol.train(main);
            Function<Network, Long> frames = twin -> twin.layers().frames();
            Function<Network, Integer> types = twin -> twin.layers().fragmentTypes();
            assertEquals(0, brief.run(main, protocol, frames));
            assertEquals(main.layers().fragmentTypes(), brief.run(main, protocol, types));
            assertEquals(
                    main.layers().frames(), new Control("same", "no change", same -> same).run(main, protocol, frames));
        }
    }

    @Test
    void aWiredNetworkHasNoControlOfLearning() {
        Result result = run(SMALL.set("network.position", "wired").set("training.frames", "null"));
        assertEquals(
                List.of("main", "template", "rearranged-rejected"),
                result.tables().get("conditions").texts("condition"));
        assertEquals(0, metric(result, "frames"));
        assertEquals(1, metric(result, "accuracy"), 0.02);
    }

    @Test
    void noFramesIsAnUntrainedNetwork(@TempDir Path folder) throws IOException {
        Result result = run(SMALL.set("training.frames", "0").set("test.controls", "[wired]"));
        result.save(folder);
        assertEquals(0, metric(result, "accuracy"));
        assertEquals(1, metric(result, "wired_accuracy"), 0.02);
    }

    @Test
    void foldiaksPoolsNeedTheirTrace() {
        Result result = run(Config.load(Path.of("configs/foldiak-1991.yaml")).set("seeds", "12"));
        assertTrue(metric(result, "trace_coverage") > 0.85);
        assertTrue(metric(result, "no_trace_coverage") < 0.5);
        assertEquals(48, result.tables().get("runs").rows().size());
    }

    @Test
    void novelShapesNeverDrift() {
        StimulusSets material = SMALL.resolve().experiment().setup().stimuli().load(Seed.of(3));
        assertTrue(Collections.disjoint(
                new HashSet<>(Drift.of(material.familiar()).patterns()),
                Drift.of(material.tested()).patterns()));
    }

    @Test
    void heldOutStimuliNeverDriftAndAreTaughtOnlyIfNothingElseHasTheirLabel() {
        List<Stimulus> stimuli = IntStream.range(0, 50)
                .mapToObj(k -> new Stimulus(
                        "s" + k,
                        k < 25 ? "class" : "s" + k,
                        Samples.NOVEL.get(k).pattern()))
                .toList();
        StimulusSets material = StimulusSets.holdingOut(stimuli, 0.4, Seed.of(1));
        assertEquals(20, material.tested().size());
        assertTrue(Collections.disjoint(material.familiar(), material.tested()));
        material.tested()
                .forEach(s -> assertEquals(
                        !s.label().equals("class"), material.taught().contains(s)));
    }
}
