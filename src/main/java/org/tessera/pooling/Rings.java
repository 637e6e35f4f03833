package org.tessera.pooling;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.tessera.core.Size;

/**
 * Where searching pools look: circles on the retina, round the positions that their fragments were last seen at. Few
 * positions lie exactly on a circle, so each is marked with the pools whose circles pass through it.
 */
final class Rings {
    /** Ends the chain of a position's marks. */
    static final int END = 0;

    private final int width;
    private final int height;
    private final int[] latest;
    private int[][] offsetsBySquaredRadius = new int[64][];
    private int[] places = new int[256];
    private int[] pools = new int[256];
    private int[] earlier = new int[256];
    private int marks;

    Rings(Size retina) {
        width = retina.width();
        height = retina.height();
        latest = new int[retina.area()];
    }

    void clear() {
        for (; marks > 0; marks--) {
            latest[places[marks]] = END;
        }
    }

    /** Adds a pool's circle. */
    void add(int pool, int x, int y, int squaredRadius) {
        int[] offsets = offsets(squaredRadius);
        if (marks + offsets.length >= pools.length) {
            int room = 2 * (marks + offsets.length);
            places = Arrays.copyOf(places, room);
            pools = Arrays.copyOf(pools, room);
            earlier = Arrays.copyOf(earlier, room);
        }
        for (int k = 0; k < offsets.length; k += 2) {
            int column = x + offsets[k];
            int row = y + offsets[k + 1];
            if ((column | row | (width - 1 - column) | (height - 1 - row)) >= 0) {
                mark(row * width + column, pool);
            }
        }
    }

    /** The first of the marks at a place. */
    int first(int place) {
        return latest[place];
    }

    int next(int mark) {
        return earlier[mark];
    }

    int pool(int mark) {
        return pools[mark];
    }

    private void mark(int place, int pool) {
        places[++marks] = place;
        pools[marks] = pool;
        earlier[marks] = latest[place];
        latest[place] = marks;
    }

    /** The steps, as dx and dy in turn, whose squared length is this. */
    private int[] offsets(int squaredRadius) {
        if (squaredRadius >= offsetsBySquaredRadius.length) {
            offsetsBySquaredRadius = Arrays.copyOf(offsetsBySquaredRadius, 2 * squaredRadius);
        }
        if (offsetsBySquaredRadius[squaredRadius] == null) {
            int reach = (int) Math.sqrt(squaredRadius);
            offsetsBySquaredRadius[squaredRadius] = IntStream.rangeClosed(-reach, reach)
                    .flatMap(dx -> {
                        int dy = (int) Math.sqrt(squaredRadius - dx * dx);
                        if (dx * dx + dy * dy != squaredRadius) {
                            return IntStream.empty();
                        }
                        return dy == 0 ? IntStream.of(dx, 0) : IntStream.of(dx, -dy, dx, dy);
                    })
                    .toArray();
        }
        return offsetsBySquaredRadius[squaredRadius];
    }
}
