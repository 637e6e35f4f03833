package org.tessera.io;

import static org.tessera.core.InputException.require;

import java.util.Arrays;
import org.tessera.core.Size;

/** What the sides of an array of pictures stand for. Channels are grey, or RGB with or without opacity. */
record ArrayShape(long count, long height, long width, int channels, boolean channelsFirst) {
    static final int COLOURS = 3;
    static final int MOST_CHANNELS = 4;

    /** A colour picture is taken to be at least this high and wide. */
    private static final int LEAST_SIDE = 8;

    ArrayShape {
        Limit.STIMULI.check(count);
        require(
                Math.max(height, width) <= Size.MAX_SIDE,
                "its pictures are past the limit of %,d pixels to a side",
                Size.MAX_SIDE);
    }

    /** Refuses a shape that is past the limits, is not of pictures, or could be read in two ways. */
    static ArrayShape of(long[] sides) {
        String shape = Arrays.toString(sides);
        require(
                sides.length >= 2 && sides.length <= 4,
                "expected the shape (n, height, width), perhaps with channels or without n, not %s",
                shape);
        if (sides.length == 2) {
            return new ArrayShape(1, sides[0], sides[1], 1, false);
        }
        if (sides.length == 3) {
            if (sides[2] > MOST_CHANNELS || sides[1] <= MOST_CHANNELS) {
                return new ArrayShape(sides[0], sides[1], sides[2], 1, false);
            }
            require(
                    areChannels(sides[2]) && Math.min(sides[0], sides[1]) >= LEAST_SIDE,
                    "the shape %s may be one picture with channels, or narrow pictures; save it as (n, height, width,"
                            + " channels)",
                    shape);
            return new ArrayShape(1, sides[0], sides[1], (int) sides[2], false);
        }
        boolean last = areChannels(sides[3]);
        boolean first = sides[3] != 1 && (sides[1] == 1 || sides[1] == COLOURS);
        require(
                last || first,
                "expected (n, height, width) with 1, 3 or 4 channels last, or 1 or 3 after n, not %s",
                shape);
        require(
                !(last && first),
                "the shape %s may have its channels first or last; save it grey, as (n, height, width, 1)",
                shape);
        return last
                ? new ArrayShape(sides[0], sides[1], sides[2], (int) sides[3], false)
                : new ArrayShape(sides[0], sides[2], sides[3], (int) sides[1], true);
    }

    static boolean areChannels(long side) {
        return side == 1 || side == COLOURS || side == MOST_CHANNELS;
    }

    Size size() {
        return new Size((int) width, (int) height);
    }

    /** Where a sample is among the array's cells, in C's order or in Fortran's. */
    int index(int picture, int y, int x, int channel, boolean columnMajor) {
        if (columnMajor) {
            long within = channelsFirst ? channel + channels * (y + height * x) : y + height * (x + width * channel);
            return (int) (picture + count * within);
        }
        long within = channelsFirst ? (channel * height + y) * width + x : (y * width + x) * channels + channel;
        return (int) (picture * height * width * channels + within);
    }
}
