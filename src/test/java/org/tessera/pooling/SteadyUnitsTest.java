package org.tessera.pooling;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.collections4.IterableUtils;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.tessera.Samples;
import org.tessera.core.Seed;
import org.tessera.core.Size;
import org.tessera.fragment.Frame;
import org.tessera.fragment.Patches;
import org.tessera.network.Description;
import org.tessera.network.Network;
import org.tessera.stimulus.Drift;
import org.tessera.stimulus.DriftPath;

class SteadyUnitsTest {
    /** The same frames listed backwards, so that the rule cannot take the short cut. */
    private static List<Frame> backwards(List<Frame> sweep) {
        List<Frame> copies = new ArrayList<>();
        for (Frame frame : sweep) {
            Frame copy = new Frame();
            for (int k = frame.size() - 1; k >= 0; k--) {
                copy.add(frame.unit(k), frame.x(k), frame.y(k), frame.strength(k));
            }
            copy.moved(frame.flow());
            copies.add(copy);
        }
        return copies;
    }

    private static int[] learned(Rule rule, Drift drift, long seed) {
        try (Network network =
                Network.build(Description.of(new Size(20, 20), new Patches(48, 5, 1, 0.2)), Seed.of(seed))) {
            network.learn(drift, rule);
            return IntStream.range(0, network.layers().f2().units())
                    .map(network.layers().f2()::owner)
                    .toArray();
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"STRAIGHT", "WANDERING"})
    void theShortCutWiresJustWhatTheFullRuleDoesHalfwayThroughLearning(DriftPath path) {
        Drift drift = Drift.of(Samples.blobs(30, 1)).path(path).frames(3000);
        Rule full = (sweeps, f2, seed) -> Contiguity.DEFAULT.learn(
                IterableUtils.transformedIterable(sweeps, SteadyUnitsTest::backwards), f2, seed);
        int[] owners = learned(Contiguity.DEFAULT, drift, 1);
        double bound = Arrays.stream(owners).filter(pool -> pool != F2.NONE).count() / (double) owners.length;
        assertTrue(bound > 0.05 && bound < 0.95, "" + bound);
        assertArrayEquals(learned(full, drift, 1), owners);
    }
}
