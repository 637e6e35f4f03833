package org.tessera.io;

import static org.tessera.core.InputException.require;

import java.util.List;
import org.tessera.core.Size;

/** What each axis of an array of pictures or film means. Its channels are grey, RGB or RGBA. */
record ArrayShape(long clips, long length, long height, long width, int channels, boolean channelsFirst) {
    static final int COLOURS = 3;
    private static final int MOST_CHANNELS = 4;

    /** A colour picture is taken to be at least this high and wide. */
    private static final int LEAST_SIDE = 8;

    ArrayShape {
        Limit.STIMULI.check((double) clips * length);
        require(
                Math.max(height, width) <= Size.MAX_SIDE,
                "its pictures are past the limit of %,d pixels to a side",
                Size.MAX_SIDE);
    }

    /** The shape of an array of pictures. One that is too large, or could be read in two ways, is refused. */
    static ArrayShape ofStills(List<Long> shape) {
        long[] sides = sidesOf(shape);
        require(
                sides.length >= 2 && sides.length <= 4,
                "expected the shape (n, height, width), perhaps with channels or without n, not %s",
                shape);
        if (sides.length == 2) {
            return new ArrayShape(1, 1, sides[0], sides[1], 1, false);
        }
        if (sides.length == 3) {
            if (sides[2] > MOST_CHANNELS || sides[1] <= MOST_CHANNELS) {
                return new ArrayShape(1, sides[0], sides[1], sides[2], 1, false);
            }
            require(
                    areChannels(sides[2]) && Math.min(sides[0], sides[1]) >= LEAST_SIDE,
                    "the shape %s may be one picture with channels, or narrow pictures; save it as (n, height, width,"
                            + " channels)",
                    shape);
            return new ArrayShape(1, 1, sides[0], sides[1], (int) sides[2], false);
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
                ? new ArrayShape(1, sides[0], sides[1], sides[2], (int) sides[3], false)
                : new ArrayShape(1, sides[0], sides[2], sides[3], (int) sides[1], true);
    }

    /** The shape of an array of film: the same as for pictures, with an optional first axis for clips. */
    static ArrayShape ofFilm(List<Long> shape) {
        long[] sides = sidesOf(shape);
        if (sides.length < 4 || (sides.length == 4 && sides[3] <= MOST_CHANNELS)) {
            return ofStills(shape);
        }
        require(
                sides.length == 4 || (sides.length == 5 && areChannels(sides[4])),
                "expected the shape (frames, height, width), perhaps with clips before it and 1, 3 or 4 channels after"
                        + " it, not %s",
                shape);
        require(
                sides.length == 5 || sides[1] != COLOURS,
                "the shape %s may be clips of three frames, or frames with their colours first; save it as (frames,"
                        + " height, width), with any colours last",
                shape);
        return new ArrayShape(sides[0], sides[1], sides[2], sides[3], sides.length == 5 ? (int) sides[4] : 1, false);
    }

    private static long[] sidesOf(List<Long> shape) {
        require(!shape.contains(0L), "holds nothing: its shape is %s", shape);
        return shape.stream().mapToLong(Long::longValue).toArray();
    }

    private static boolean areChannels(long side) {
        return side == 1 || side == COLOURS || side == MOST_CHANNELS;
    }

    Size size() {
        return new Size((int) width, (int) height);
    }

    long count() {
        return clips * length;
    }

    /** The numbers in one picture. */
    int cells() {
        return size().area() * channels;
    }

    /** A picture's index in a Fortran-ordered array, in which the clip varies fastest. */
    int fortranPlace(int picture) {
        return (int) (picture / length + picture % length * clips);
    }

    /** One picture's numbers as an image has them: row by row, with each pixel's channels together. */
    float[] byRows(float[] stored, boolean fortran) {
        if (!fortran && !channelsFirst) {
            return stored;
        }
        float[] samples = new float[stored.length];
        int next = 0;
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                long pixel = fortran ? y + height * x : y * width + x;
                for (int channel = 0; channel < channels; channel++) {
                    long at = fortran == channelsFirst ? pixel * channels + channel : channel * height * width + pixel;
                    samples[next++] = stored[(int) at];
                }
            }
        }
        return samples;
    }
}
