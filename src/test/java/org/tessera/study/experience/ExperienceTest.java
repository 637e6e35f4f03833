package org.tessera.study.experience;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tessera.Samples;
import org.tessera.cli.Shell;
import org.tessera.core.Progress;
import org.tessera.core.Seed;
import org.tessera.experiment.Config;
import org.tessera.experiment.Result;
import org.tessera.io.NetworkFile;
import org.tessera.network.Network;
import org.tessera.pooling.Wired;
import org.tessera.stimulus.Drift;

class ExperienceTest {
    private static Config config(String name, String... changes) {
        Config config = Config.load(Path.of("configs", name + ".yaml"));
        for (String change : changes) {
            config = config.set(change.substring(0, change.indexOf('=')), change.substring(change.indexOf('=') + 1));
        }
        return config;
    }

    private static Result run(Config config) {
        return config.resolve().experiment().run(Seed.of(7), Progress.SILENT);
    }

    private static double metric(Result result, String name) {
        return Objects.requireNonNull(result.metrics().get(name)).doubleValue();
    }

    @Test
    void swapsTakeSelectivityAtOnePlaceAndNormalExposuresRestoreIt() {
        Result result = run(config(
                "swap",
                "seeds=1",
                "stimuli.familiar=100",
                "network.stages.patches.f1.count=256",
                "training.frames=1e5",
                "swap.pairs=2",
                "swap.scatter=0",
                "swap.exposures=[30]"));
        double before = metric(result, "selectivity_before");
        assertTrue(before > 0.7, "before: " + before);
        assertTrue(metric(result, "selectivity_after_swap_place") < before / 4);
        for (String kept : List.of(
                "selectivity_after_other", "restored_selectivity_after_swap", "unswapped_selectivity_after_swap")) {
            assertEquals(before, metric(result, kept + "_place"), before / 10, kept);
        }
        // Two pairs give wide intervals, which still keep to what selectivity can be.
        for (String end : List.of("low", "high")) {
            double[] ends =
                    Objects.requireNonNull(result.tables().get("selectivity")).numbers(end);
            assertTrue(Arrays.stream(ends).allMatch(one -> Math.abs(one) <= 1), Arrays.toString(ends));
        }
    }

    @Test
    void aScotomaRecoversUnderDriftButNotUnderShuffledFrames() {
        Result result = run(config(
                "lesion",
                "network.retina=[10,9]",
                "stimuli={kind: shapes, moves: king, familiar: 2000, novel: 50}",
                "training.frames=2e5",
                "lesion.region=[5,4,5,5]",
                "recovery=[1e5]"));
        List.of("lesioned_accuracy", "shuffled_accuracy").forEach(name -> assertEquals(0, metric(result, name), name));
        List.of("before_accuracy", "lesioned_accuracy_outside", "accuracy_outside", "accuracy")
                .forEach(name -> assertEquals(1, metric(result, name), 0.01, name));
    }

    @Test
    void aTableOfExposuresChangesOnlyThePlaceThatItSwaps() {
        Result result = run(config(
                "exposures",
                "network.retina=[14,22]",
                "stimuli={kind: shapes, moves: king, segments: [3, 6], familiar: 2000}",
                "training.frames=1e6"));
        // Each phase in turn, at the swap place, the centre and the other place.
        double[] responses =
                Objects.requireNonNull(result.tables().get("phases")).numbers("response");
        assertTrue(responses[3] < 0.75, Arrays.toString(responses));
        responses[3] = 1;
        assertArrayEquals(new double[] {1, 1, 1, 1, 1, 1, 1, 1, 1}, responses);
    }

    @Test
    void theCommandLesionsACopyOfASavedNetwork(@TempDir Path folder) {
        try (Network network = Network.build(Samples.LINES, Seed.of(1))) {
            network.learn(Drift.of(Samples.FAMILIAR).frames(0), new Wired());
            NetworkFile.save(network, folder.resolve("whole"));
        }
        Shell cut = Shell.run(folder, "lesion %/whole --region 1,2,3,4 --pools 0,5 --out %/cut")
                .succeeds();
        assertTrue(cut.err().contains("24 synapses cut, and 0 pools"), cut.err());
        assertEquals(2, Shell.run(folder, "lesion %/whole --out %/none").status());
        assertEquals(
                2, Shell.run(folder, "lesion %/whole --region 1,2 --out %/none").status());
        assertEquals(
                2,
                Shell.run(folder, "lesion %/whole --share 0.5 --out %/whole --force")
                        .status());
    }
}
