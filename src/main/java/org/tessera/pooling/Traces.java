package org.tessera.pooling;

import java.util.Arrays;
import org.tessera.core.Size;
import org.tessera.fragment.Frame;
import org.tessera.motion.Flow;
import org.tessera.motion.Track;

/** The traces of the {@link Contiguity} rule within a sweep. Each is left by an F1 unit, and travels with the image. */
final class Traces {
    private static final float FAINTEST = 0.3f;

    /** How far from the centre of a position, as a standard deviation, a trace still counts as being there. */
    private static final double SIGMA = 0.3;

    /** {@code exp(−d² / 2σ²)}, by steps of {@code d²} up to a position's corner. */
    private static final float[] NEARNESS = new float[65];

    private static final int STEPS = 2 * (NEARNESS.length - 1);

    static {
        for (int k = 0; k < NEARNESS.length; k++) {
            NEARNESS[k] = (float) StrictMath.exp(-(double) k / STEPS / (2 * SIGMA * SIGMA));
        }
    }

    private static final class Trace extends Track {
        int unit;
        int place;
        float match;
        float strength;

        /** The cell where this trace was left, or was last paired. */
        int last;

        /** Its number among the arrivals of this frame. */
        int arrival;

        /** Whether it has yet to be paired. */
        boolean fresh;
    }

    private final int width;
    private final int height;
    private final float persistence;
    private final Sites arrivals;

    /** The last frame in which each cell had a trace that was left there and has not yet moved on. */
    private final long[] lingering;

    private Trace[] traces = {};
    private int count;
    private long time;

    Traces(Size retina, double delta) {
        width = retina.width();
        height = retina.height();
        persistence = (float) (1 - delta);
        arrivals = new Sites(retina);
        lingering = new long[arrivals.first.length];
    }

    /** Whether any trace is under way. */
    boolean any() {
        return count > 0;
    }

    void clear() {
        count = 0;
        time++;
    }

    /** What a trace counts for after one frame, or 0 if it has faded away by then. */
    float shareAfterOneFrame() {
        return persistence < FAINTEST ? 0 : persistence;
    }

    /** Moves every trace with the image, and returns those that have arrived at a new position. */
    Sites carry(Flow flow) {
        time++;
        arrivals.clear(count);
        for (int k = count - 1; k >= 0; k--) {
            if (!carry(traces[k], flow)) {
                end(k);
            }
        }
        return arrivals;
    }

    private boolean carry(Trace trace, Flow flow) {
        float dx = flow.dx(trace.x(), trace.y());
        float dy = flow.dy(trace.x(), trace.y());
        trace.strength *= persistence;
        if (!trace.follow(dx, dy, width, height) || trace.strength < FAINTEST) {
            return false;
        }
        int cell = arrivals.cell(trace.x(), trace.y());
        trace.arrival = Sites.END;
        if (cell == trace.last) {
            lingering[cell] = trace.fresh ? time : lingering[cell];
        } else if (trace.isPast(dx, dy)) {
            float offset = trace.offCentre();
            arrivals.add(trace.unit, trace.place, cell, trace.match, trace.strength * NEARNESS[(int) (offset * STEPS)]);
            trace.arrival = arrivals.count;
            trace.last = cell;
            trace.fresh = false;
        }
        return true;
    }

    /** Ends the traces that have done their work. */
    void endSpent(Sites active) {
        for (int k = count - 1; k >= 0; k--) {
            if (traces[k].arrival != Sites.END && isSpent(traces[k], active)) {
                end(k);
            }
        }
    }

    /** Lets some units leave a trace. Under slow motion, a position's next traces wait until its last have left. */
    void leave(Frame frame, Picks picks) {
        if (count + picks.count > traces.length) {
            int old = traces.length;
            traces = Arrays.copyOf(traces, 2 * (count + picks.count));
            for (int k = old; k < traces.length; k++) {
                traces[k] = new Trace();
            }
        }
        for (int pick = 0; pick < picks.count; pick++) {
            int k = picks.indices[pick];
            int cell = arrivals.cell(frame.x(k), frame.y(k));
            if (lingering[cell] != time) {
                Trace trace = traces[count++];
                trace.unit = frame.unit(k);
                trace.place = frame.y(k) * width + frame.x(k);
                trace.match = frame.strength(k);
                trace.strength = 1;
                trace.start(frame.x(k), frame.y(k));
                trace.last = cell;
                trace.fresh = true;
            }
        }
    }

    /** A pool's trace goes on over free units, until a unit that drives a pool takes over from it. */
    private boolean isSpent(Trace trace, Sites active) {
        int first = active.first[trace.last];
        return arrivals.pools[trace.arrival] == F2.NONE
                || arrivals.agreement[trace.arrival] > 0
                || (first != Sites.END && active.next[first] == Sites.END && active.pools[first] != F2.NONE);
    }

    private void end(int index) {
        Trace ended = traces[index];
        traces[index] = traces[--count];
        traces[count] = ended;
    }
}
