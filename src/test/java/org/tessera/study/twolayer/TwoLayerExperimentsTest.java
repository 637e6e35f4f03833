package org.tessera.study.twolayer;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tessera.core.InputException;
import org.tessera.core.Parameters;
import org.tessera.core.Progress;
import org.tessera.experiment.Config;
import org.tessera.experiment.Result;
import org.tessera.io.Table;
import org.tessera.io.Trees;
import org.tessera.tensor.Tensor;

/** The shipped configs of the two-layer spiking network, cut down to run quickly. */
class TwoLayerExperimentsTest {
    private static final String BRIEF = "seeds=2 training.epochs=1 stimuli.transforms=2 test.transform-ms=60";

    private static Result run(String name, String changes) {
        Config config = Config.load(Path.of("configs", name + ".yaml"));
        for (String change : changes.split(" ")) {
            config = config.set(change.split("=")[0], change.split("=")[1]);
        }
        Config.Resolved resolved = config.resolve();
        return resolved.experiment().run(resolved.seed(), Progress.SILENT);
    }

    private static double metric(Result result, String name) {
        return result.metrics().get(name).doubleValue();
    }

    @Test
    void aTraceBindsTransformsThatFollowOneAnother() {
        Result result = run("evans-stringer-trace", "seeds=1 training.epochs=12 controls=[interleaved] record=false");
        assertTrue(metric(result, "cells_at_maximum") >= 10, result.metrics().toString());
        assertEquals(1, metric(result, "accuracy"));
        assertEquals(0, metric(result, "untrained_cells_at_maximum"), 2);
        assertEquals(0, metric(result, "interleaved_cells_at_maximum"), 2);
    }

    @Test
    void overlapBindsTransformsThatNeverFollowOneAnother() {
        Result result = run("evans-stringer-ct", "seeds=1 training.order=interleaved controls=[] record=false");
        assertTrue(metric(result, "cells_at_maximum") >= 40, result.metrics().toString());
        assertEquals(0, metric(result, "untrained_cells_at_maximum"), 5);
    }

    @ParameterizedTest
    @CsvSource({"0, 47706", "0.5, 302025"})
    void theBenchmarkFiresAsBrian2Does(double spread, int spikes) {
        Result result = run("spiking-benchmark", "record=false network.weight-spread=" + spread);
        // From src/bench/brian2_benchmark.py, whose random weights are its own.
        assertEquals(spikes, metric(result, "excitatory_spikes"), 0.03 * spikes);
        assertEquals(2, metric(result, "simulated_seconds"));
        assertEquals(0.02, metric(result, "step_ms"));
        assertTrue(result.seconds().containsKey("simulation"));
    }

    @ParameterizedTest
    @CsvSource({"step-ms=0.005, 1", "step-ms=0.05, 1", "scale=3, 3"})
    void ratesHoldAtOtherStepsAndScales(String change, int scale) {
        String brief = "repeats=2 record=false stimuli.transforms=5";
        double usual = metric(run("spiking-benchmark", brief), "excitatory_spikes");
        assertEquals(
                usual, metric(run("spiking-benchmark", brief + " " + change), "excitatory_spikes") / scale, usual / 10);
    }

    @Test
    void recordingChangesNoResultAndExportsTheSpikesThatWereCounted(@TempDir Path folder) throws IOException {
        long before = Tensor.openBytes();
        Result result = run("evans-stringer-trace", BRIEF);
        assertEquals(run("evans-stringer-trace", BRIEF + " record=false").metrics(), result.metrics());
        assertEquals(before, Tensor.openBytes());

        Table firstSeed = result.tables()
                .get("trials")
                .groupBy("condition")
                .get("trained")
                .groupBy("seed")
                .get("1");
        Table output = result.tables().get("spikes").groupBy("layer").get("output");
        assertEquals(
                Arrays.stream(firstSeed.numbers("output_spikes")).sum(),
                output.rows().size());
        result.save(folder);
        // 1 nA takes 20·ln(40/19) = 14.888 ms to bring a resting cell to threshold.
        assertEquals(
                List.of("stimulus,transform,layer,unit,time_ms", "0,0,input,0,14.88"),
                Files.readAllLines(folder.resolve("spikes.csv")).subList(0, 2));
        for (String figure : List.of("information", "responses", "rasters", "voltages")) {
            assertTrue(Files.size(folder.resolve("plots/" + figure + ".png")) > 0);
        }
    }

    @Test
    void aSilentOutputLayerIsAtChance(@TempDir Path folder) throws IOException {
        Result result = run("evans-stringer-ct", BRIEF + " network.feed-forward.weight-ns=0 controls=[]");
        assertEquals(0.5, metric(result, "accuracy"));
        assertEquals(0, metric(result, "cells_at_maximum"));
        result.save(folder);
    }

    @Test
    void theDefaultsAreTheTraceNetwork() {
        assertEquals(
                Parameters.read(
                        Trees.readYaml(Path.of("networks/evans-stringer-trace.yaml")), TwoLayerDescription.class),
                Parameters.defaults(TwoLayerDescription.class));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "evans-stringer-ct | step-ms=1 | use 0.2 ms or less",
                "evans-stringer-ct | step-ms=-1 | step-ms must be from 0.001 to 10",
                "evans-stringer-ct | network.stdp.rate=2 | network.stdp: rate must be from 0 to 1, not 2",
                "evans-stringer-ct | network.excitatory.reset-mv=0 | network.excitatory: threshold-mv",
                "evans-stringer-ct | network.inhibitory.cells=0 | cells must be from 1 to 20,000",
                "evans-stringer-ct | stimuli.shift=13 | each spans 212 input cells",
                "evans-stringer-ct | stimuli.count=1 | at least 2",
                "evans-stringer-ct | stimuli.current-pa=1e9 | stimuli: current-pa must be from",
                "evans-stringer-ct | training.transform-ms=0 | training: transform-ms must be above 0",
                "evans-stringer-ct | training.epochs=100000 | the whole of training",
                "evans-stringer-ct | controls=[shufled] | did you mean 'shuffled'",
                "spiking-benchmark | scale=51 | at scale 51",
                "spiking-benchmark | repeats=0 | repeats must be from 1",
            })
    void badSettingsAreRefusedWithTheReason(String config, String change, String reason) {
        String message =
                assertThrows(InputException.class, () -> run(config, change)).getMessage();
        assertTrue(message.contains(reason), message);
    }
}
