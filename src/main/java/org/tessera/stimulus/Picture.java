package org.tessera.stimulus;

import java.util.Arrays;
import java.util.IntSummaryStatistics;
import java.util.stream.IntStream;
import org.apache.commons.lang3.math.NumberUtils;
import org.tessera.core.InputException;
import org.tessera.core.Region;
import org.tessera.core.Size;

/** A grey image, with one pixel to each position of the retina. Black is 0 and white is 1. */
public final class Picture implements Pattern {
    private final Size size;
    private final float[] grey;

    /** The cached hash code, since pictures are often keys of maps; 0 until it is computed. */
    private int hash;

    /** A picture with a copy of these grey levels, given row by row. */
    public Picture(Size size, float[] grey) {
        if (grey.length != size.area()) {
            throw new IllegalArgumentException(grey.length + " grey levels do not fill " + size);
        }
        this.size = size;
        this.grey = grey.clone();
    }

    /** Casts a pattern to a picture, and refuses a line shape. */
    public static Picture of(Pattern pattern) {
        if (pattern instanceof Picture picture) {
            return picture;
        }
        throw new InputException("these stimuli are line shapes, but pictures are needed");
    }

    @Override
    public Size size() {
        return size;
    }

    public float grey(int x, int y) {
        return grey[y * size.width() + x];
    }

    /** A copy of the grey levels, row by row. */
    public float[] greys() {
        return grey.clone();
    }

    /** Whether every pixel has the same grey. */
    public boolean isBlank() {
        return IntStream.range(0, grey.length).allMatch(pixel -> grey[pixel] == grey[0]);
    }

    /** The median grey of the border. The rest of the retina has this grey, so a plain margin makes no edge. */
    public float background() {
        float[] border = sortedBorder();
        return border[border.length / 2];
    }

    /** Whether at least half of the border is a single grey, as is usual in a drawing but not in a photograph. */
    boolean hasPlainBorder() {
        float[] border = sortedBorder();
        float ground = border[border.length / 2];
        return 2
                        * IntStream.range(0, border.length)
                                .filter(k -> border[k] == ground)
                                .count()
                >= border.length;
    }

    private float[] sortedBorder() {
        int width = size.width();
        int height = size.height();
        float[] border = new float[2 * (width + height)];
        for (int x = 0; x < width; x++) {
            border[2 * x] = grey(x, 0);
            border[2 * x + 1] = grey(x, height - 1);
        }
        for (int y = 0; y < height; y++) {
            border[2 * (width + y)] = grey(0, y);
            border[2 * (width + y) + 1] = grey(width - 1, y);
        }
        Arrays.sort(border);
        return border;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Picture picture && size.equals(picture.size) && Arrays.equals(grey, picture.grey);
    }

    @Override
    public int hashCode() {
        if (hash == 0) {
            // Arrays.hashCode would give black-and-white pictures only 512 values, as their greys end in 23 zero bits.
            long mixed = 0;
            for (float level : grey) {
                mixed = Long.rotateLeft(mixed + Float.floatToIntBits(level), 29) * 0x9E3779B97F4A7C15L;
            }
            hash = Long.hashCode(mixed);
        }
        return hash;
    }

    @Override
    public String toString() {
        return "a picture of " + size;
    }

    /** The box round the pixels with at least this share of the greatest contrast; the whole picture if blank. */
    public Region ink(double share) {
        float ground = background();
        double[] contrast = IntStream.range(0, grey.length)
                .mapToDouble(k -> Math.abs(grey[k] - ground))
                .toArray();
        double least = share * NumberUtils.max(contrast);
        int[] inked = IntStream.range(0, grey.length)
                .filter(k -> contrast[k] > 0 && contrast[k] >= least)
                .toArray();
        if (inked.length == 0) {
            return Region.of(size);
        }
        IntSummaryStatistics columns =
                Arrays.stream(inked).map(k -> k % size.width()).summaryStatistics();
        int top = inked[0] / size.width();
        int bottom = inked[inked.length - 1] / size.width();
        return new Region(columns.getMin(), top, columns.getMax() - columns.getMin() + 1, bottom - top + 1);
    }

    /** The grey levels with mean 0 and length 1, so that a dot product is a correlation. If blank, all 0. */
    public float[] normalised() {
        double mean = IntStream.range(0, grey.length).mapToDouble(k -> grey[k]).sum() / grey.length;
        double length = Math.sqrt(IntStream.range(0, grey.length)
                .mapToDouble(k -> (grey[k] - mean) * (grey[k] - mean))
                .sum());
        float[] levels = new float[grey.length];
        for (int k = 0; length > 0 && k < grey.length; k++) {
            levels[k] = (float) ((grey[k] - mean) / length);
        }
        return levels;
    }
}
