package org.tessera.fragment;

import java.util.List;
import org.tessera.core.Position;
import org.tessera.core.Region;
import org.tessera.core.Size;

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

    /** Where on a retina it is looked for. A reach of 0 is anywhere. */
    Region field(int reach, Size retina) {
        if (reach == 0) {
            return Region.of(retina);
        }
        int left = Math.max(0, home.x() - reach);
        int top = Math.max(0, home.y() - reach);
        return new Region(
                left,
                top,
                Math.min(retina.width(), home.x() + reach + 1) - left,
                Math.min(retina.height(), home.y() + reach + 1) - top);
    }
}
