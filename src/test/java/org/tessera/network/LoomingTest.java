package org.tessera.network;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.tessera.Samples.assertRefused;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tessera.Emblems;
import org.tessera.Samples;
import org.tessera.core.Position;
import org.tessera.core.Progress;
import org.tessera.core.Seed;
import org.tessera.core.Size;
import org.tessera.experiment.Config;
import org.tessera.experiment.Result;
import org.tessera.fragment.F1;
import org.tessera.fragment.Patches;
import org.tessera.io.NetworkFile;
import org.tessera.pooling.F2;
import org.tessera.stimulus.Disruption;
import org.tessera.stimulus.Drift;
import org.tessera.stimulus.DriftPath;
import org.tessera.stimulus.Looming;
import org.tessera.stimulus.Stimulus;

class LoomingTest {
    private static final Description LEVELS =
            Description.of(new Size(32, 32), new Patches(96, 5, 1, 0.2)).sampled(1, 6);
    private static final Drift DRIFT =
            Drift.of(Samples.blobs(100, 1)).looming(new Looming(14, 30)).frames(30_000);

    /** At each level, the share of units that drive their own type's pool. None may drive another. */
    private static double[] bound(Network network) {
        F1 f1 = network.layers().f1();
        double[] shares = new double[f1.pyramid().levels()];
        for (int level = 0; level < shares.length; level++) {
            List<Position> places = f1.pyramid().level(level).placesFor(new Size(1, 1));
            for (Position at : places) {
                for (int type = 0; type < f1.library().size(); type++) {
                    int pool = network.layers().f2().owner(f1.unit(type, at));
                    assertTrue(pool == type || pool == F2.NONE);
                    shares[level] +=
                            pool == type ? 1.0 / places.size() / f1.library().size() : 0;
                }
            }
        }
        return shares;
    }

    @Test
    void loomingSpreadsPoolsOverTheLevelsEvenIfUnitsAreScrambled() {
        try (Network network = Network.build(LEVELS.scrambled(true), Seed.of(1))) {
            network.learn(DRIFT);
            Arrays.stream(bound(network)).forEach(share -> assertTrue(share > 0.5, "" + share));
        }
    }

    @Test
    void driftWithNoLoomingGivesPositionAtOneLevelOnly() {
        try (Network network = Network.build(LEVELS, Seed.of(1))) {
            network.learn(DRIFT.with(Disruption.NO_LOOMING));
            double[] shares = bound(network);
            assertTrue(shares[2] > 0.9);
            assertEquals(shares[2], Arrays.stream(shares).sum());
        }
    }

    @Test
    void trainingInPartsThroughAFileIsTrainingAtOneGo(@TempDir Path folder) {
        try (Network whole = Network.build(LEVELS, Seed.of(1));
                Network part = Network.build(LEVELS, Seed.of(1))) {
            whole.learn(DRIFT.frames(3000));
            part.learn(DRIFT.frames(1000));
            NetworkFile.save(part, folder.resolve("part.tessera"));
            try (Network resumed = NetworkFile.load(folder.resolve("part.tessera"))) {
                resumed.learn(DRIFT.frames(2000));
                assertArrayEquals(bound(whole), bound(resumed));
                assertEquals(whole.history(), resumed.history());
            }
        }
    }

    @Test
    void newPicturesAreNamedAtOtherSizesOnlyAfterLooming(@TempDir Path folder) throws IOException {
        Emblems.write(
                IntStream.range(0, 60)
                        .mapToObj(k -> Stimulus.named(
                                k + "/0.png", Samples.blobs(1, k).get(0).pattern()))
                        .toList(),
                folder.resolve("blobs"));
        Files.writeString(folder.resolve("looming.yaml"), """
                experiment: looming
                network:
                  retina: [40, 40]
                  levels: 6
                  stages: {spots: {f1: {kind: patches, count: 256, samples: 5, spacing: 1}}}
                stimuli: {kind: objects, drifting: blobs}
                training: {looming: [16, 32], frames: 6e4}
                test: {size: 16, sizes: [16, 32], controls: [no-looming]}
                """);
        Result result = Config.load(folder.resolve("looming.yaml"))
                .resolve()
                .experiment()
                .run(Seed.of(1), Progress.SILENT);
        Map<String, Number> metrics = result.metrics();
        assertTrue(metrics.get("accuracy").doubleValue() > 0.6, metrics.toString());
        assertTrue(metrics.get("no_looming_accuracy_at_16").doubleValue() > 0.85, metrics.toString());
        assertTrue(metrics.get("no_looming_accuracy_at_32").doubleValue() < 0.2, metrics.toString());
        result.save(folder.resolve("result"));
        assertTrue(Files.exists(folder.resolve("result/plots/response-maps.png")));
    }

    @Test
    void whatCannotLoomIsRefused() {
        try (Network flat = Network.build(LEVELS.sampled(1, 1), Seed.of(1));
                Network levels = Network.build(LEVELS, Seed.of(1))) {
            assertRefused(() -> flat.learn(DRIFT), "several 'levels'");
            assertEquals(0, flat.layers().pools());
            assertRefused(() -> levels.learn(DRIFT.path(DriftPath.RECORDED)), "not from film");
            assertRefused(() -> levels.learn(Drift.of(Samples.NOVEL)), "pictures are needed");
        }
        assertRefused(() -> new Looming(30, 10), "must rise");
        assertRefused(() -> new Looming(16, 17), "1.26 times");
    }
}
