package org.tessera.stimulus;

import java.util.function.IntFunction;
import org.tessera.core.Position;

/** The path of one sweep: where the stimulus's top-left corner is in each frame. */
public final class Pass {
    private final int[] xs;
    private final int[] ys;

    Pass(int[] xs, int[] ys) {
        this.xs = xs;
        this.ys = ys;
    }

    /** A pass that starts at x, y and takes the same step in each frame. */
    static Pass straight(int x, int y, int dx, int dy, int frames) {
        Pass sweep = new Pass(new int[frames], new int[frames]);
        for (int t = 0; t < frames; t++) {
            sweep.xs[t] = x + t * dx;
            sweep.ys[t] = y + t * dy;
        }
        return sweep;
    }

    /** A pass whose corner in each frame is given by a function. */
    public static Pass of(int frames, IntFunction<Position> corner) {
        Pass sweep = new Pass(new int[frames], new int[frames]);
        for (int t = 0; t < frames; t++) {
            Position at = corner.apply(t);
            sweep.xs[t] = at.x();
            sweep.ys[t] = at.y();
        }
        return sweep;
    }

    /** The corner in a frame. It may be off the retina. */
    public Position at(int frame) {
        return new Position(xs[frame], ys[frame]);
    }

    public int frames() {
        return xs.length;
    }

    /** The corner's column in a frame. It may be off the retina. */
    public int xAt(int frame) {
        return xs[frame];
    }

    /** The corner's row in a frame. It may be off the retina. */
    public int yAt(int frame) {
        return ys[frame];
    }
}
