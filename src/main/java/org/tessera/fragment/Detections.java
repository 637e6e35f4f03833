package org.tessera.fragment;

import java.util.List;
import java.util.stream.IntStream;
import org.tessera.core.Position;
import org.tessera.core.Region;
import org.tessera.core.Size;

/** The fragments found in one pattern, in reading order and its own coordinates, which serve wherever it is shown. */
public final class Detections {
    final char[] types;
    final short[] xs;
    final short[] ys;
    final float[] strengths;

    // Not a Size, which would lie elsewhere in memory and cost each sweep a miss of the cache.
    final int width;
    final int height;

    /** Where the pattern has fragments for which there is no detector. */
    private List<Position> missed = List.of();

    /** Room for a number of detections, to be filled in. */
    Detections(Size size, int count) {
        width = size.width();
        height = size.height();
        types = new char[count];
        xs = new short[count];
        ys = new short[count];
        strengths = new float[count];
    }

    /** The share of the fragments in a part of the pattern that have a detector. Known ones count once, as in F2. */
    public float shareKnown(Region part) {
        long unknown = missed.isEmpty()
                ? 0
                : missed.stream().filter(at -> part.contains(at.x(), at.y())).count();
        if (unknown == 0) {
            return 1;
        }
        long known = IntStream.range(0, count())
                .filter(k -> part.contains(xs[k], ys[k]))
                .map(this::type)
                .distinct()
                .count();
        return (float) known / (known + unknown);
    }

    /** Notes where there are fragments that have no detector, and gives these back. */
    Detections missing(List<Position> places) {
        missed = List.copyOf(places);
        return this;
    }

    /** The pattern's size. */
    public Size size() {
        return new Size(width, height);
    }

    public int count() {
        return types.length;
    }

    public int type(int index) {
        return types[index];
    }

    public Position at(int index) {
        return new Position(xs[index], ys[index]);
    }

    public float strength(int index) {
        return strengths[index];
    }

    /**
     * The index of the first detection that is not before a position in reading order. The search spreads out from a
     * guess, since in a large pattern each far jump is a miss of the cache.
     */
    int firstFrom(int x, int y, int guess) {
        int low = Math.max(0, Math.min(guess, count()));
        int high = low;
        for (int jump = 1; low > 0 && !isBefore(low - 1, x, y); jump *= 2) {
            high = low - 1;
            low = Math.max(0, low - jump);
        }
        for (int jump = 1; high < count() && isBefore(high, x, y); jump *= 2) {
            low = high + 1;
            high = Math.min(count(), high + jump);
        }
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (isBefore(middle, x, y)) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }

    private boolean isBefore(int index, int x, int y) {
        return ys[index] < y || (ys[index] == y && xs[index] < x);
    }

    void set(int index, int type, int x, int y, float strength) {
        types[index] = (char) type;
        xs[index] = (short) x;
        ys[index] = (short) y;
        strengths[index] = strength;
    }

    /** These without the ones that were never set, or matched nothing. */
    Detections matched() {
        int[] kept = IntStream.range(0, count()).filter(k -> strengths[k] > 0).toArray();
        if (kept.length == count()) {
            return this;
        }
        Detections matched = new Detections(size(), kept.length);
        for (int k = 0; k < kept.length; k++) {
            matched.set(k, types[kept[k]], xs[kept[k]], ys[kept[k]], strengths[kept[k]]);
        }
        return matched;
    }
}
