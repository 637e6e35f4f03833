package org.tessera.stimulus;

import java.awt.geom.Line2D;
import java.awt.geom.Point2D;
import java.util.function.DoubleUnaryOperator;
import org.tessera.core.Size;

/** Draws smooth white lines on black, with 0,0 at the centre. It gives the same pixels on every machine. */
final class Canvas {
    private static final double HALF_WIDTH = 0.7;
    private static final int STEPS_IN_A_CURVE = 32;

    private final Size size;
    private final float[] grey;

    Canvas(Size size) {
        this.size = size;
        grey = new float[size.area()];
    }

    void line(double x1, double y1, double x2, double y2) {
        double left = (size.width() - 1) / 2.0;
        double top = (size.height() - 1) / 2.0;
        int right = (int) Math.min(size.width() - 1, left + Math.max(x1, x2) + 2);
        int bottom = (int) Math.min(size.height() - 1, top + Math.max(y1, y2) + 2);
        for (int y = (int) Math.max(0, top + Math.min(y1, y2) - 2); y <= bottom; y++) {
            for (int x = (int) Math.max(0, left + Math.min(x1, x2) - 2); x <= right; x++) {
                double distance = x1 == x2 && y1 == y2
                        ? Point2D.distance(x1, y1, x - left, y - top)
                        : Line2D.ptSegDist(x1, y1, x2, y2, x - left, y - top);
                int pixel = y * size.width() + x;
                grey[pixel] = (float) Math.max(grey[pixel], Math.min(1, HALF_WIDTH + 0.5 - distance));
            }
        }
    }

    /** The curve that two functions trace as their argument goes from -1 to 1. */
    void curve(DoubleUnaryOperator x, DoubleUnaryOperator y) {
        for (int step = 0; step < STEPS_IN_A_CURVE; step++) {
            double from = 2.0 * step / STEPS_IN_A_CURVE - 1;
            double to = 2.0 * (step + 1) / STEPS_IN_A_CURVE - 1;
            line(x.applyAsDouble(from), y.applyAsDouble(from), x.applyAsDouble(to), y.applyAsDouble(to));
        }
    }

    Picture picture() {
        return new Picture(size, grey);
    }
}
