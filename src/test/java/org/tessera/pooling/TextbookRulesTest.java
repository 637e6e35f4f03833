package org.tessera.pooling;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;

import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.nd4j.linalg.api.ndarray.INDArray;
import org.tessera.core.Seed;
import org.tessera.core.Size;
import org.tessera.fragment.Fragments;
import org.tessera.fragment.Frame;
import org.tessera.network.Description;
import org.tessera.network.Network;
import org.tessera.stimulus.Bars;
import org.tessera.stimulus.Drift;
import org.tessera.stimulus.DriftPath;

/** The sparse, lazily scaled rules against their equations, written out over every weight. */
class TextbookRulesTest {
    private static final Description BARS = Description.of(new Size(8, 8), new Fragments.Orientations());
    private static final Drift DRIFT = Drift.of(Bars.ofLength(8)).path(DriftPath.BROADSIDE);

    private interface Equations {
        void apply(double[][] weights, double[] traces, double[] inputs, int winner, boolean afterGap);
    }

    @Test
    void foldiakFollowsHisEquations() {
        // So large a rate makes the scales underflow, and be folded back, many times.
        check(new Foldiak(0.5, 0.2), (weights, traces, inputs, winner, afterGap) -> {
            for (int pool = 0; pool < 4; pool++) {
                traces[pool] = 0.8 * traces[pool] + (pool == winner ? 0.2 : 0);
                for (int unit = 0; unit < inputs.length; unit++) {
                    weights[pool][unit] += 0.5 * traces[pool] * (inputs[unit] - weights[pool][unit]);
                }
            }
        });
    }

    @Test
    void theLaggedTraceFollowsVisNet() {
        check(new LaggedTrace(0.05, 0.2, 1), (weights, traces, inputs, winner, afterGap) -> {
            for (int pool = 0; pool < 4; pool++) {
                double lagged = afterGap ? 0 : traces[pool];
                double[] own = weights[pool];
                Arrays.setAll(own, unit -> own[unit] + 0.05 * lagged * inputs[unit]);
                double length = Math.sqrt(dot(own, own));
                Arrays.setAll(own, unit -> own[unit] / length);
                traces[pool] = 0.8 * lagged + (pool == winner ? 0.2 : 0);
            }
        });
    }

    private static void check(Rule rule, Equations equations) {
        try (Network network = Network.build(BARS, Seed.of(2));
                Network spy = Network.build(BARS, Seed.of(2))) {
            network.learn(DRIFT.frames(0), rule);
            double[][] weights = weights(network);
            double[] traces = new double[4];
            spy.learn(
                    DRIFT.frames(1500),
                    (sweeps, f2, seed) -> sweeps.forEach(sweep -> {
                        for (int t = 0; t < sweep.size(); t++) {
                            Frame frame = sweep.get(t);
                            double[] inputs = IntStream.range(0, 256)
                                    .mapToDouble(frame::responseOf)
                                    .toArray();
                            int winner = Collections.max(
                                    List.of(0, 1, 2, 3), Comparator.comparing(p -> dot(weights[p], inputs)));
                            equations.apply(weights, traces, inputs, winner, t == 0);
                        }
                    }));
            network.learn(DRIFT.frames(1500), rule);
            for (int pool = 0; pool < 4; pool++) {
                assertArrayEquals(weights[pool], weights(network)[pool], 1e-4);
            }
        }
    }

    private static double[][] weights(Network network) {
        INDArray weights =
                network.layers().tensors().get("stage-1/f2/rule/weights").array();
        return weights.mulRowVector(
                        network.layers().tensors().get("stage-1/f2/rule/scales").array())
                .transpose()
                .toDoubleMatrix();
    }

    private static double dot(double[] first, double[] second) {
        return IntStream.range(0, first.length)
                .mapToDouble(k -> first[k] * second[k])
                .sum();
    }
}
