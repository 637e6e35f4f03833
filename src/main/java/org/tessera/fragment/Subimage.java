package org.tessera.fragment;

import java.util.List;
import org.tessera.core.Position;

/** A fragment's samples, with mean 0 and length 1, and the place in a picture that it was cut from. */
record Subimage(@SuppressWarnings("ArrayRecordComponent") float[] samples, Position home) {
    /** Two fragments that correlate this well are one appearance. */
    private static final float SAME = 0.95f;

    float correlation(float[] other) {
        float sum = 0;
        for (int k = 0; k < samples.length; k++) {
            sum += samples[k] * other[k];
        }
        return sum;
    }

    boolean looksLike(Subimage other) {
        return correlation(other.samples) >= SAME;
    }

    /** Joins a pool, unless that has its appearance already. */
    void join(List<Subimage> pool) {
        if (pool.stream().noneMatch(this::looksLike)) {
            pool.add(this);
        }
    }

    /** Whether it is looked for at a place. A reach of 0 is anywhere. */
    boolean reaches(int x, int y, int reach) {
        return reach == 0 || (Math.abs(x - home.x()) <= reach && Math.abs(y - home.y()) <= reach);
    }
}
