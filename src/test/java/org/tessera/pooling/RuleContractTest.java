package org.tessera.pooling;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.tessera.Samples;
import org.tessera.core.Seed;
import org.tessera.io.NetworkFile;
import org.tessera.network.Network;
import org.tessera.stimulus.Drift;
import org.tessera.tensor.Tensor;

/** What holds for every rule. */
class RuleContractTest {
    private static final Drift DRIFT = Drift.of(Samples.FAMILIAR.subList(0, 6));

    static Stream<Rule> rules() {
        return Stream.of(
                Contiguity.DEFAULT,
                LocalTrace.DEFAULT,
                Foldiak.DEFAULT,
                new LaggedTrace(0.1, 0.3, 3),
                new Wired(),
                new NoLearning());
    }

    @ParameterizedTest
    @MethodSource("rules")
    void trainingInPartsThroughFilesIsTrainingAtOneGo(Rule rule, @TempDir Path folder) {
        try (Network whole = Network.build(Samples.LINES, Seed.of(4));
                Network part = Network.build(Samples.LINES, Seed.of(4))) {
            whole.learn(DRIFT.frames(9000), rule);
            part.learn(DRIFT.frames(1), rule);
            part.learn(DRIFT.frames(3332), rule);
            NetworkFile.save(part, folder.resolve("part"));
            try (Network resumed = NetworkFile.load(folder.resolve("part"))) {
                resumed.learn(DRIFT.frames(5667), rule);
                assertArrayEquals(Samples.bytes(whole), Samples.bytes(resumed));
            }
        }
    }

    @ParameterizedTest
    @MethodSource("rules")
    void tenTimesTheFramesTakeTheSameTensorsAndClosingFreesThem(Rule rule) {
        long before = Tensor.openBytes();
        try (Network network = Network.build(Samples.LINES, Seed.of(4))) {
            network.learn(DRIFT.frames(1000), rule);
            long held = Tensor.openBytes();
            network.learn(DRIFT.frames(10_000), rule);
            assertEquals(held, Tensor.openBytes());
        }
        assertEquals(before, Tensor.openBytes());
    }

    @ParameterizedTest
    @MethodSource("rules")
    void newFragmentsGetNewPools(Rule rule) {
        try (Network network = Network.build(Samples.LINES, Seed.of(4))) {
            network.learn(DRIFT.frames(500), rule);
            int pools = network.layers().f2().pools();
            network.learn(Drift.of(Samples.NOVEL).frames(500), rule);
            assertTrue(network.layers().f2().pools() > pools);
            assertEquals(
                    network.layers().f1().library().size(),
                    network.layers().f2().pools());
        }
    }
}
