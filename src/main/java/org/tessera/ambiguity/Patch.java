package org.tessera.ambiguity;

import static org.tessera.core.InputException.require;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.tessera.core.Position;
import org.tessera.core.Region;
import org.tessera.core.Size;
import org.tessera.stimulus.Picture;

/** A small binary image (§2.2). Its parts are patches too, so parts of different sizes are never equal. */
public final class Patch {
    /** The longest side. */
    public static final int MAX_SIDE = Long.SIZE;

    /** Says which pixels are black. */
    @FunctionalInterface
    public interface Blackness {
        boolean isBlack(int x, int y);
    }

    private final Size size;
    private final long[] rows;

    private Patch(Size size, long[] rows) {
        this.size = size;
        this.rows = rows;
    }

    /** Asks for each pixel once, in reading order. */
    public static Patch of(Size size, Blackness blackness) {
        requireFits(size);
        long[] rows = new long[size.height()];
        for (int y = 0; y < size.height(); y++) {
            for (int x = 0; x < size.width(); x++) {
                rows[y] |= blackness.isBlack(x, y) ? 1L << x : 0;
            }
        }
        return new Patch(size, rows);
    }

    /** The patch whose pixels, in reading order, are the bits of a number from the lowest up. */
    public static Patch of(Size size, long bits) {
        return of(size, (x, y) -> (bits >>> (y * size.width() + x) & 1) == 1);
    }

    /** A picture of at most two greys, of which the darker is black. */
    public static Patch of(Picture picture) {
        requireFits(picture.size());
        float[] greys = picture.greys();
        Arrays.sort(greys);
        float dark = greys[0];
        float light = greys[greys.length - 1];
        for (float grey : greys) {
            require(grey == dark || grey == light, "has more than two greys; --sigma makes a picture binary");
        }
        float middle = dark == light ? 0.5f : light;
        return of(picture.size(), (x, y) -> picture.grey(x, y) < middle);
    }

    static void requireFits(Size size) {
        require(size.longerSide() <= MAX_SIDE, "a patch may be at most %1$dx%1$d pixels, not %2$s", MAX_SIDE, size);
    }

    public Size size() {
        return size;
    }

    public boolean isBlack(int x, int y) {
        return (rows[y] >>> x & 1) == 1;
    }

    /** The black pixels, in reading order. */
    public List<Position> blackPixels() {
        List<Position> pixels = new ArrayList<>();
        for (int y = 0; y < rows.length; y++) {
            for (long left = rows[y]; left != 0; left &= left - 1) {
                pixels.add(new Position(Long.numberOfTrailingZeros(left), y));
            }
        }
        return pixels;
    }

    /** The part that a window shows. */
    Patch part(Region window) {
        long[] shown = new long[window.height()];
        for (int y = 0; y < shown.length; y++) {
            shown[y] = rows[window.y() + y] >>> window.x() & -1L >>> (Long.SIZE - window.width());
        }
        return new Patch(window.size(), shown);
    }

    /** The share of pixels that have the same colour in another patch of this size. */
    public double agreement(Patch other) {
        int different = 0;
        for (int y = 0; y < rows.length; y++) {
            different += Long.bitCount(rows[y] ^ other.rows[y]);
        }
        return 1 - (double) different / size.area();
    }

    public Picture picture() {
        float[] greys = new float[size.area()];
        for (int k = 0; k < greys.length; k++) {
            greys[k] = isBlack(k % size.width(), k / size.width()) ? 0 : 1;
        }
        return new Picture(size, greys);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Patch patch && size.equals(patch.size) && Arrays.equals(rows, patch.rows);
    }

    @Override
    public int hashCode() {
        long hash = size.width();
        for (long row : rows) {
            hash = Hashing.mix(hash) + row;
        }
        return Long.hashCode(hash);
    }

    /** The rows, with 1 for black and a slash between them. */
    @Override
    public String toString() {
        StringBuilder text = new StringBuilder();
        for (int y = 0; y < size.height(); y++) {
            text.append(y == 0 ? "" : "/");
            for (int x = 0; x < size.width(); x++) {
                text.append(isBlack(x, y) ? '1' : '0');
            }
        }
        return text.toString();
    }
}
