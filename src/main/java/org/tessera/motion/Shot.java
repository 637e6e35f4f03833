package org.tessera.motion;

import java.util.Arrays;
import java.util.function.IntUnaryOperator;
import org.tessera.core.Position;
import org.tessera.stimulus.Pass;

/** One sweep as it is shown: which pattern lies where in each frame, and how the image moved to get there. */
public final class Shot {
    private final Pass sweep;
    private final int[] patterns;
    private final Flow[] flows;

    /** Keeps the arrays without copying them. They have an entry for each frame of the sweep. */
    Shot(Pass sweep, int[] patterns, Flow[] flows) {
        this.sweep = sweep;
        this.patterns = patterns;
        this.flows = flows;
    }

    public Pass sweep() {
        return sweep;
    }

    public int frames() {
        return patterns.length;
    }

    /** The index, in {@link Footage#views}, of the pattern that a frame shows. */
    public int pattern(int frame) {
        return patterns[frame];
    }

    /** Whether every frame shows the same pattern. */
    public boolean isRigid() {
        return Arrays.equals(patterns, 1, frames(), patterns, 0, frames() - 1);
    }

    /** The motion from the frame before to this one. */
    public Flow flow(int frame) {
        return flows[frame];
    }

    /** A copy with other places and patterns, but this shot's motion. */
    Shot showing(Pass places, int[] others) {
        return new Shot(places, others, borrowed(this));
    }

    /** A copy that alternates frames from the sweep's second half and its first, but keeps the true order's motion. */
    Shot reordered() {
        IntUnaryOperator moved = time -> time / 2 + (time % 2 == 0 ? frames() / 2 : 0);
        int[] shown = new int[frames()];
        Arrays.setAll(shown, time -> patterns[moved.applyAsInt(time)]);
        return showing(Pass.of(frames(), time -> sweep.at(moved.applyAsInt(time))), shown);
    }

    /** Whether, halfway through and at a position, another shot moves in much the same way or cannot be followed. */
    boolean movesLike(Shot other, Position at) {
        Flow own = flows[frames() / 2];
        Flow theirs = other.flows[other.frames() / 2];
        double dx = own.dx(at.x(), at.y());
        double dy = own.dy(at.x(), at.y());
        double apart = Math.hypot(dx - theirs.dx(at.x(), at.y()), dy - theirs.dy(at.x(), at.y()));
        return Double.isNaN(apart) || apart < Math.hypot(dx, dy) / 2;
    }

    /** A copy with another shot's motion, which is repeated if it is too short. */
    Shot withMotionOf(Shot other) {
        return new Shot(sweep, patterns, borrowed(other));
    }

    /** Another shot's flows, no longer marked as exact, since they were measured on other frames. */
    private Flow[] borrowed(Shot other) {
        Flow[] borrowed = new Flow[frames()];
        Arrays.setAll(borrowed, time -> other.flows[time % other.frames()].noisy());
        return borrowed;
    }
}
