package org.tessera.workbench;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotSame;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.tessera.Launch.names;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tessera.Launch;
import org.tessera.Samples;
import org.tessera.cli.Shell;
import org.tessera.core.Progress;
import org.tessera.core.Settings;
import org.tessera.experiment.Config;
import org.tessera.experiment.Setup;
import org.tessera.io.Trees;
import org.tessera.network.Network;

class CheckpointTest {
    private static final String TRAIN = "train configs/line-shapes.yaml --set network.retina=[10,10]"
            + " --set stimuli.familiar=300 --set stimuli.moves=king --set training.frames=";

    private static final String LINES = """
            network: {retina: [8, 8], stages: {lines: {f1: {kind: lines}}}}
            stimuli: {kind: shapes, moves: king, familiar: 100, novel: 5}
            training: {frames: 5000}
            """;

    @TempDir
    Path folder;

    private static Network start(Config config) {
        Config.Resolved resolved = config.resolve();
        return Network.build(resolved.experiment().setup().network(), resolved.seed());
    }

    private Checkpoint checkpoint(Config config, Network start) {
        return new Checkpoint(folder.resolve("net"), config, start, "", Duration.ZERO);
    }

    private List<String> checkpoints() {
        return names(folder).stream()
                .filter(name -> name.endsWith(".checkpoint"))
                .toList();
    }

    private void trainUntilACheckpoint(Config config) {
        Progress stopper = (task, done, total) -> {
            if (!checkpoints().isEmpty()) {
                throw new CancellationException();
            }
        };
        try (Network network = start(config)) {
            Setup setup = config.resolve().experiment().setup();
            assertThrows(
                    CancellationException.class,
                    () -> checkpoint(config, network).train(setup, network, stopper, news -> {}));
        }
    }

    private void assertStartsAfresh(Config config) {
        try (Network start = start(config)) {
            assertSame(start, checkpoint(config, start).resume(start, news -> {}));
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "training: {rule: contiguity, path: wandering}",
                "training: {rule: foldiak, shuffled: true}\nstimuli: {moves: rook, familiar: 20}",
                "training: {rule: lagged-trace}\nstimuli: {moves: rook, familiar: 20}",
                "training: {rule: local-trace}",
                "training: {frames: null}",
                "training: {frames: null}\nstimuli: {moves: rook, grid: 2, segments: [2, 3], familiar: 4, novel: 2}\n"
                        + "network: {retina: [4, 4], stages: {lines: {f1: {kind: lines}},"
                        + " upper: {f1: {kind: conjunctions, count: 4, after: 500}}}}",
                "training: {rule: wired}",
                "training: {rule: none}",
                "training: {units: spiking}",
                "network: {stages: {upper: {f1: {kind: conjunctions, count: 50, after: 500}}}}",
                "network: {stages: {upper: {f1: {kind: conjunctions, count: 50, after: 2500}}}}",
                "network: {retina: [20, 20], stages: {a: {f1: {kind: patches, count: 20, samples: 3}}}}\n"
                        + "stimuli: {kind: pictures, familiar: 20}"
            })
    void resumedTrainingGivesTheBytesOfTrainingAtOneGo(String changes) {
        Config config = Config.parse("test", LINES).merged(List.of(Settings.asMap(Trees.parseYaml(changes))));
        Setup setup = config.resolve().experiment().setup();
        trainUntilACheckpoint(config);
        Network start = start(config);
        Checkpoint checkpoint = checkpoint(config, start);
        try (Network resumed = checkpoint.resume(start, news -> {});
                Network unbroken = Samples.trained(setup, start(config))) {
            assertNotSame(start, resumed);
            checkpoint.train(setup, resumed, Progress.SILENT, news -> {});
            assertArrayEquals(Samples.bytes(unbroken), Samples.bytes(resumed));
        }
    }

    @Test
    void aCheckpointOfOtherWorkOrADamagedOneIsNotUsed() throws IOException {
        Path shapes = Files.copy(Path.of("docs/letters.csv"), folder.resolve("shapes.csv"));
        Config config = Config.parse("test", LINES).stimuli(shapes);
        trainUntilACheckpoint(config);
        assertStartsAfresh(config.seed(2));
        assertStartsAfresh(config.set("training.frames", "6000"));
        assertStartsAfresh(config.set("training.contiguity.alpha", "0.1"));

        String original = Files.readString(shapes);
        Files.writeString(shapes, original.replaceFirst("0,0", "1,0"));
        assertStartsAfresh(config);

        Files.writeString(shapes, original);
        Path file = folder.resolve(checkpoints().get(0));
        Files.write(file, Arrays.copyOf(Files.readAllBytes(file), 300));
        assertStartsAfresh(config);
    }

    @Test
    void aKilledCommandGoesOnAndLeavesOnlyItsNetwork() throws Exception {
        Shell.run(folder, TRAIN + "1000 --out %/first").succeeds();
        String more = TRAIN + "8e5 --from %/first --seed 7";
        Process training = Launch.tessera(folder, more + " --checkpoint-every 0 --out %/net")
                .start();
        try {
            Launch.await(training, () -> !checkpoints().isEmpty());
        } finally {
            training.destroyForcibly().waitFor();
        }
        String said = Shell.run(folder, more + " --out %/net").succeeds().err();
        assertTrue(said.contains("Going on from"), said);
        Shell.run(folder, more + " --checkpoint-every 1e6 --out %/unbroken").succeeds();
        assertEquals(-1, Files.mismatch(folder.resolve("net"), folder.resolve("unbroken")));
        assertEquals(List.of("first", "net", "unbroken"), names(folder));
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aFullDiskLeavesTheEarlierNetworkWhole() throws Exception {
        Shell.run(folder, TRAIN + "1000 --out %/net").succeeds();
        byte[] earlier = Files.readAllBytes(folder.resolve("net"));
        Process training = Launch.onAFullDisk(Launch.tessera(folder, TRAIN + "2000 --out %/net --force"))
                .start();
        String said = new String(training.getInputStream().readAllBytes(), UTF_8);
        assertEquals(2, training.waitFor(), said);
        assertTrue(said.contains("net: cannot be written"), said);
        assertArrayEquals(earlier, Files.readAllBytes(folder.resolve("net")));
        assertEquals(List.of("net"), names(folder));
    }
}
