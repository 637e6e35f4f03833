package org.tessera.fragment;

import java.util.List;
import org.apache.commons.lang3.math.NumberUtils;
import org.tessera.core.Position;
import org.tessera.core.Region;
import org.tessera.core.Size;
import org.tessera.stimulus.Picture;

/**
 * A picture fragment.
 *
 * @param weights its samples, row by row, with mean 0 and length 1
 * @param home the place in a picture that it was cut from
 * @param threshold the correlation from which it counts as present
 */
record Template(@SuppressWarnings("ArrayRecordComponent") float[] weights, Position home, float threshold) {
    /** Two fragments that correlate this well are one appearance. */
    private static final float SAME = 0.95f;

    static List<float[]> weightsOf(List<Template> fragments) {
        return fragments.stream().map(Template::weights).toList();
    }

    /** Samples to a side. */
    int samples() {
        return (int) Math.sqrt(weights.length);
    }

    Template withThreshold(float other) {
        return new Template(weights, home, other);
    }

    boolean looksLike(Template other) {
        float sum = 0;
        for (int k = 0; weights.length == other.weights.length && k < weights.length; k++) {
            sum += weights[k] * other.weights[k];
        }
        return sum >= SAME;
    }

    /** Where on a retina it is looked for. A reach of 0 is anywhere. */
    Region field(int reach, Size retina) {
        if (reach == 0) {
            return Region.of(retina);
        }
        int left = Math.max(0, home.x() - reach);
        int top = Math.max(0, home.y() - reach);
        int right = Math.min(retina.width(), home.x() + reach + 1);
        return new Region(left, top, right - left, Math.min(retina.height(), home.y() + reach + 1) - top);
    }

    /** With its mean as middle grey. */
    Picture picture() {
        float furthest = Math.max(Float.MIN_NORMAL, Math.max(NumberUtils.max(weights), -NumberUtils.min(weights)));
        float[] grey = new float[weights.length];
        for (int k = 0; k < grey.length; k++) {
            grey[k] = 0.5f + weights[k] / (2 * furthest);
        }
        return new Picture(new Size(samples(), samples()), grey);
    }
}
