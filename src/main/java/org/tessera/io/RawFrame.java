package org.tessera.io;

import org.tessera.core.Size;
import org.tessera.stimulus.Picture;
import org.tessera.stimulus.Warp;

/**
 * A frame as its file stores it. It is valid only until the next frame is read.
 *
 * @param pixelShape a pixel's width over its height
 * @param way how to make it upright, as {@link Warp#turned} numbers the ways
 */
record RawFrame(Size size, Scanlines rows, double pixelShape, int way) {
    static final int MIRRORED = 1;
    static final int INVERTED = 2;
    static final int TRANSPOSED = 4;

    /** Greys from 0 to 1, a row at a time, so that a large frame is never copied whole. */
    @FunctionalInterface
    interface Scanlines {
        void read(int y, float[] row);
    }

    static RawFrame of(Size size, float[] greys) {
        return new RawFrame(size, (y, row) -> System.arraycopy(greys, y * row.length, row, 0, row.length), 1, 0);
    }

    static RawFrame of(Picture picture) {
        return of(picture.size(), picture.greys());
    }

    /** The frame made upright, with square pixels, and at most this wide. It is turned last, when it is small. */
    Picture fitted(int widest) {
        double uprightWidth = (way & TRANSPOSED) == 0 ? size.width() * pixelShape : size.height();
        double scale = Math.min(1, widest / uprightWidth);
        Picture picture = AreaAverage.of(size, rows, size.scaled(scale * pixelShape, scale));
        return way == 0 ? picture : Warp.turned(picture, way);
    }
}
