package org.tessera.pooling;

import java.util.Arrays;
import java.util.SplittableRandom;
import org.tessera.core.Seed;
import org.tessera.core.Winner;
import org.tessera.fragment.Frame;
import org.tessera.tensor.FloatTensor;

/**
 * A weight from every F1 unit to every pool, and a trace for each pool, as the textbook rules have. A pool's weights
 * are kept as a row of numbers times one scale, so that shrinking them all costs nothing.
 */
final class DenseSynapses {

    private static final float FAINTEST_TRACE = 1e-6f;
    private static final float SMALLEST_SCALE = 1e-25f;

    /** A row of fewer weights is quicker to read one by one than to copy. */
    private static final int LONG_ROW = 16;

    private final F2 f2;
    private final int pools;
    private final FloatTensor unscaled;
    private final FloatTensor keptScales;
    private final FloatTensor keptTraces;
    private final float[] scales;
    private final float[] traces;
    private final float[] row;

    /** Loads the weights that F2 stores for the rule. New ones start uniformly random between 0 and the bound. */
    DenseSynapses(F2 f2, float bound, Seed seed) {
        this.f2 = f2;
        pools = f2.pools();
        SplittableRandom random = seed.random();
        unscaled = f2.floats("weights", f2.units(), pools, weights -> {
            for (int k = 0; k < weights.length(); k++) {
                weights.set(k, bound * random.nextFloat());
            }
        });
        keptScales = f2.floats("scales", 1, pools, fresh -> fresh.array().assign(1));
        keptTraces = f2.floats("traces", 1, pools, zeros -> {});
        scales = keptScales.toArray();
        traces = keptTraces.toArray();
        row = new float[pools];
    }

    /** Sets each pool's weighted sum of the active units. */
    void drive(Frame frame, float[] sums) {
        if (pools < LONG_ROW) {
            for (int pool = 0; pool < pools; pool++) {
                sums[pool] = sum(pool, frame) * scales[pool];
            }
            return;
        }
        Arrays.fill(sums, 0);
        for (int k = 0; k < frame.size(); k++) {
            unscaled.read(frame.unit(k) * pools, row, pools);
            for (int pool = 0; pool < pools; pool++) {
                sums[pool] += row[pool];
            }
        }
        for (int pool = 0; pool < pools; pool++) {
            sums[pool] *= scales[pool];
        }
    }

    private float sum(int pool, Frame frame) {
        float sum = 0;
        for (int k = 0; k < frame.size(); k++) {
            sum += unscaled.get(frame.unit(k) * pools + pool);
        }
        return sum;
    }

    float trace(int pool) {
        return traces[pool];
    }

    /** ȳ ← (1 − δ)ȳ + δy. A trace too faint to matter becomes 0, so that its pool can be skipped. */
    void updateTrace(int pool, boolean active, float delta) {
        float trace = (1 - delta) * traces[pool] + (active ? delta : 0);
        traces[pool] = trace < FAINTEST_TRACE ? 0 : trace;
    }

    void clearTraces() {
        Arrays.fill(traces, 0);
    }

    /** Adds to a pool's weight from each active unit. */
    void strengthen(int pool, Frame frame, float amount) {
        float change = amount / scales[pool];
        for (int k = 0; k < frame.size(); k++) {
            unscaled.add(frame.unit(k) * pools + pool, change);
        }
    }

    /** Multiplies all of a pool's weights. */
    void scale(int pool, float factor) {
        float scale = scales[pool] * factor;
        if (scale < SMALLEST_SCALE) {
            for (int cell = pool; cell < unscaled.length(); cell += pools) {
                unscaled.set(cell, unscaled.get(cell) * scale);
            }
            scale = 1;
        }
        scales[pool] = scale;
    }

    /** Scales each pool's weights to length 1. Those already near it are left, so that resuming changes nothing. */
    void normalise() {
        double[] squares = new double[pools];
        for (int unit = 0; unit < f2.units(); unit++) {
            unscaled.read(unit * pools, row, pools);
            for (int pool = 0; pool < pools; pool++) {
                squares[pool] += (double) row[pool] * row[pool];
            }
        }
        for (int pool = 0; pool < pools; pool++) {
            double length = Math.sqrt(squares[pool]) * scales[pool];
            if (Math.abs(length - 1) > 0.05) {
                scale(pool, (float) (1 / length));
            }
        }
    }

    /** Stores the scales and traces for later training, and connects each unit to the pool of its strongest synapse. */
    void finish() {
        keptScales.write(0, scales, pools);
        keptTraces.write(0, traces, pools);
        for (int unit = 0; unit < f2.units(); unit++) {
            unscaled.read(unit * pools, row, pools);
            for (int pool = 0; pool < pools; pool++) {
                row[pool] *= scales[pool];
            }
            int strongest = Winner.of(row);
            f2.connect(unit, row[strongest] > 0 ? strongest : F2.NONE);
        }
    }
}
