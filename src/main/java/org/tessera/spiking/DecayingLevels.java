package org.tessera.spiking;

import java.util.Arrays;

/**
 * Numbers that all decay at one rate, such as the conductances of a population's cells. Each is a stored value times
 * a common scale, so a step of decay changes only the scale.
 */
final class DecayingLevels {
    /** Below this the scale is folded into the stored values, which would otherwise grow without end. */
    private static final float SMALLEST_SCALE = 0x1p-30f;

    /** Levels below this become 0, because processors are slow at subnormal numbers. */
    static final float NEGLIGIBLE = 1e-20f;

    private final double decay;

    float[] stored;
    double scale = 1;

    /** Levels of 0, which each step multiplies by the decay. */
    DecayingLevels(int capacity, double decay) {
        this.decay = decay;
        stored = new float[capacity];
    }

    /**
     * Adds {@code x·(a − b·y)} to each y. With b = 0 it adds a row of weights, and with b = a it moves weights towards
     * 1. One loop serves both so that Java has only one to compile.
     */
    static void accumulate(float[] y, float[] x, int count, float a, float b) {
        for (int k = 0; k < count; k++) {
            y[k] += x[k] * (a - b * y[k]);
        }
    }

    float get(int index) {
        return (float) (stored[index] * scale);
    }

    void set(int index, float level) {
        stored[index] = (float) (level / scale);
    }

    void add(int index, float amount) {
        stored[index] += (float) (amount / scale);
    }

    void addToEach(float[] amounts) {
        accumulate(stored, amounts, amounts.length, (float) (1 / scale), 0);
    }

    /** One step of decay. The levels from this count on must be 0. */
    void decay(int count) {
        scale *= decay;
        if (scale < SMALLEST_SCALE) {
            rescale(count);
        }
    }

    void grow(int capacity) {
        stored = Arrays.copyOf(stored, capacity);
    }

    void clear(int count) {
        Arrays.fill(stored, 0, count, 0);
        scale = 1;
    }

    private void rescale(int count) {
        for (int k = 0; k < count; k++) {
            float level = stored[k] * SMALLEST_SCALE;
            stored[k] = Math.abs(level) < NEGLIGIBLE ? 0 : level;
        }
        scale /= SMALLEST_SCALE;
    }
}
