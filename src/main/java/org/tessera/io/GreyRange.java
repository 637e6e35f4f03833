package org.tessera.io;

import static org.tessera.core.InputException.require;

/** The values that stand for black and white. They start at 0 and the usual white, and widen to fit the data. */
final class GreyRange {
    private float black;
    private float white;

    GreyRange(float usualWhite) {
        white = usualWhite;
    }

    GreyRange include(float[] values) {
        for (float value : values) {
            black = Math.min(black, value);
            white = Math.max(white, value);
        }
        require(Float.isFinite(white - black), "holds a pixel that is NaN or infinite");
        return this;
    }

    /** Maps values onto 0 to 1, in place. */
    float[] scale(float[] values) {
        for (int k = 0; k < values.length; k++) {
            values[k] = (values[k] - black) / (white - black);
        }
        return values;
    }
}
