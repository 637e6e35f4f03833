package org.tessera.motion;

import org.tessera.core.Size;

/** A point that travels with the image, to a fraction of a position. */
public class Track {
    private int x;
    private int y;

    // How far it is from the centre of that position.
    private float right;
    private float down;

    /** Puts the point at the centre of a position. */
    public final void start(int column, int row) {
        x = column;
        y = row;
        right = 0;
        down = 0;
    }

    /** Moves the point by a step. Returns false if the step is NaN, or takes it outside the width and height. */
    public final boolean follow(float dx, float dy, int width, int height) {
        float columns = (float) Math.rint(right + dx);
        float rows = (float) Math.rint(down + dy);
        right += dx - columns;
        down += dy - rows;
        x += (int) columns;
        y += (int) rows;
        return !Float.isNaN(dx) && (x | y | width - 1 - x | height - 1 - y) >= 0;
    }

    /** Moves the point by the flow at its position. Returns false if it is lost. */
    public final boolean follow(Flow flow, Size bounds) {
        return follow(flow.dx(x, y), flow.dy(x, y), bounds.width(), bounds.height());
    }

    /** The column of the nearest position. */
    public final int x() {
        return x;
    }

    /** The row of the nearest position. */
    public final int y() {
        return y;
    }

    /** The square of its distance from the centre of that position. */
    public final float offCentre() {
        return right * right + down * down;
    }

    /** Whether another step of dx, dy would bring the point no nearer to the centre of its position. */
    public final boolean isPast(float dx, float dy) {
        return dx * (2 * right + dx) + dy * (2 * down + dy) >= 0;
    }
}
