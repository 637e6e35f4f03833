package org.tessera.fragment;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.tessera.core.Position;
import org.tessera.core.Region;
import org.tessera.core.Size;

/**
 * The fragments found in one pattern, row by row. Their positions are measured from the pattern's corner, so one list
 * serves wherever the pattern is shown.
 */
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

    /** Gathers what is found in one pattern, in any order. */
    public static final class Builder {
        private final List<Position> missed = new ArrayList<>();
        private Detections room;
        private int count;
        private boolean inOrder = true;

        /** For a pattern of this size. */
        public Builder(Size size) {
            room = new Detections(size, 0);
        }

        /** Going on from what has been found already. */
        Builder(Detections start) {
            room = start;
            count = start.count();
        }

        /** A fragment at a pixel of the pattern, and how well it matches, up to 1. A match of 0 is left out. */
        public void add(int type, int x, int y, float strength) {
            if (strength > 0) {
                room = count < room.count() ? room : room.resized(2 * count + 128);
                inOrder &= count == 0 || room.rank(count - 1) <= y * Size.MAX_SIDE + x;
                room.set(count++, type, x, y, strength);
            }
        }

        /** A fragment for which F1 has no detector. */
        public void miss(Position at) {
            missed.add(at);
        }

        /** What has been gathered. */
        public Detections build() {
            Detections all = inOrder ? room.resized(count) : room.sorted(count);
            all.missed = List.copyOf(missed);
            return all;
        }
    }

    /** Each type's strongest response to each of some patterns. */
    static float[][] strongest(List<Detections> patterns, int types) {
        float[][] responses = new float[types][patterns.size()];
        for (int pattern = 0; pattern < patterns.size(); pattern++) {
            Detections in = patterns.get(pattern);
            for (int k = 0; k < in.count(); k++) {
                responses[in.type(k)][pattern] = Math.max(responses[in.type(k)][pattern], in.strengths[k]);
            }
        }
        return responses;
    }

    private Detections(Size size, int count) {
        width = size.width();
        height = size.height();
        types = new char[count];
        xs = new short[count];
        ys = new short[count];
        strengths = new float[count];
    }

    /** The share of the fragments in a region that F1 has a detector for. A known type counts once, as in F2. */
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

    /** −1 if nothing was found. */
    int highestType() {
        int highest = -1;
        for (char type : types) {
            highest = Math.max(highest, type);
        }
        return highest;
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

    private void set(int index, int type, int x, int y, float strength) {
        types[index] = (char) type;
        xs[index] = (short) x;
        ys[index] = (short) y;
        strengths[index] = strength;
    }

    private int rank(int index) {
        return ys[index] * Size.MAX_SIDE + xs[index];
    }

    private Detections resized(int room) {
        Detections copy = new Detections(size(), room);
        int kept = Math.min(room, count());
        System.arraycopy(types, 0, copy.types, 0, kept);
        System.arraycopy(xs, 0, copy.xs, 0, kept);
        System.arraycopy(ys, 0, copy.ys, 0, kept);
        System.arraycopy(strengths, 0, copy.strengths, 0, kept);
        return copy;
    }

    /** The first so many, in reading order. */
    private Detections sorted(int count) {
        long[] order = new long[count];
        Arrays.setAll(order, k -> (long) rank(k) << Integer.SIZE | k);
        Arrays.sort(order);
        Detections copy = new Detections(size(), count);
        for (int k = 0; k < count; k++) {
            int from = (int) order[k];
            copy.set(k, types[from], xs[from], ys[from], strengths[from]);
        }
        return copy;
    }
}
