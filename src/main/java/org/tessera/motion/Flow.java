package org.tessera.motion;

import org.jspecify.annotations.Nullable;
import org.tessera.core.Position;
import org.tessera.stimulus.Pyramid;

/**
 * <i>Flow</i> is the image's motion from one frame to the next, at each position of the first, measured in positions.
 * It is NaN wherever the next frame does not show what was there, as after a cut.
 */
public sealed class Flow permits LevelFlow {
    /** The flow when nothing in one frame can be found in the next. */
    public static final Flow LOST = uniform(Float.NaN, Float.NaN);

    /** Steps are stored as shorts, in these parts of a position, which takes half the memory of floats. */
    private static final float PARTS = 256;

    private static final short UNKNOWN = Short.MIN_VALUE;

    /** The dx and dy of each position, row by row. It is empty if the flow is the same everywhere. */
    private final short[] field;

    private final int width;
    private final int left;
    private final int top;
    private final float across;
    private final float down;

    private final boolean exact;

    private Flow(short[] field, int width, Position corner, float across, float down, boolean exact) {
        this.field = field;
        this.width = width;
        this.across = across;
        this.down = down;
        this.exact = exact;
        left = corner.x();
        top = corner.y();
    }

    Flow(boolean exact) {
        this(new short[0], 0, new Position(0, 0), 0, 0, exact);
    }

    /** The same step everywhere. */
    public static Flow uniform(float across, float down) {
        return new Flow(new short[0], 0, new Position(0, 0), across, down, false);
    }

    /** A shift that turns one frame into the next with no noise at all. */
    public static Flow exact(Position shift) {
        return new Flow(new short[0], 0, new Position(0, 0), shift.x(), shift.y(), true);
    }

    /**
     * The flow caused by an eye movement: the image's corner goes from one position to another, and it grows by {@code
     * steps} levels. It comes from the motor command (a corollary discharge) and not the frames, so is never exact.
     */
    public static Flow ofSaccade(Position from, Position to, int steps, Pyramid pyramid) {
        LevelFlow.@Nullable Move[] moves = new LevelFlow.Move[pyramid.levels()];
        for (int level = Math.max(0, -steps); level < Math.min(moves.length, moves.length - steps); level++) {
            Position start = pyramid.corner(from.x(), from.y(), level);
            Position end = pyramid.corner(to.x(), to.y(), level + steps);
            moves[level] = new LevelFlow.Move(end.x() - start.x(), end.y() - start.y(), pyramid.level(level + steps));
        }
        return new LevelFlow(pyramid, moves, false);
    }

    /** A flow with its own step at each pixel, given row by row. */
    static Flow of(float[] across, float[] down, int width) {
        short[] field = new short[2 * across.length];
        for (int k = 0; k < across.length; k++) {
            field[2 * k] = packed(across[k]);
            field[2 * k + 1] = packed(down[k]);
        }
        return new Flow(field, width, new Position(0, 0), 0, 0, false);
    }

    /** Moves a film's flow onto the retina, given where each frame's corner lies. This adds the eye's own step. */
    Flow placed(Position before, Position after) {
        return this == LOST
                ? LOST
                : new Flow(field, width, before, across + after.x() - before.x(), down + after.y() - before.y(), exact);
    }

    /** The same motion, no longer marked as {@linkplain #isExact exact}. */
    public Flow noisy() {
        return exact ? uniform(across, down) : this;
    }

    /** Whether the next frame is an exact copy, so that each fragment matches just as well as it did. */
    public boolean isExact() {
        return exact;
    }

    /** How far to the right what was at a position has gone. */
    public float dx(int x, int y) {
        return field.length == 0 ? across : across + local(x, y, 0);
    }

    /** How far down what was at a position has gone. */
    public float dy(int x, int y) {
        return field.length == 0 ? down : down + local(x, y, 1);
    }

    /** Where an exact flow takes a position packed as {@code y << 16 | x}, or −1 if it is lost or does not move. */
    public final int moved(int position) {
        float right = dx(position & 0xFFFF, position >>> 16);
        int step = ((int) dy(position & 0xFFFF, position >>> 16) << 16) + (int) right;
        return Float.isNaN(right) || step == 0 ? -1 : position + step;
    }

    private float local(int x, int y, int axis) {
        int column = x - left;
        int cell = 2 * ((y - top) * width + column) + axis;
        if (column < 0 || column >= width || cell < 0 || cell >= field.length || field[cell] == UNKNOWN) {
            return Float.NaN;
        }
        return field[cell] / PARTS;
    }

    private static short packed(float step) {
        return Math.abs(step) * PARTS < Short.MAX_VALUE ? (short) Math.round(step * PARTS) : UNKNOWN;
    }
}
