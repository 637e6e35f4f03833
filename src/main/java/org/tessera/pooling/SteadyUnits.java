package org.tessera.pooling;

import java.util.Arrays;
import java.util.List;
import org.tessera.fragment.Frame;
import org.tessera.motion.Flow;

/**
 * A short cut for the {@link Contiguity} rule, where each frame is an exact copy of the last. Most units then drive the
 * same pool as the unit that they take over from, so the two can only confirm each other. Or neither drives a pool, so
 * they can learn nothing. Such units need no trace, and this class leaves only the others to be paired.
 */
final class SteadyUnits {

    /** The units of the earlier frame that must leave a trace. */
    final Picks leaving = new Picks();

    /** The units of the later frame that traces may meet. */
    final Picks arriving = new Picks();

    private final F2 f2;
    private final Synapses synapses;
    private final float rate;
    private final int width;

    // The active units of a sweep, frame after frame. A position is its row above its column, in 16 bits each.
    private int[] starts = {};
    private int[] units = {};
    private int[] positions = {};

    /** The pool of each one that was saturated when the sweep began, or else −1. */
    private int[] settled = {};

    /** Whether the short cut applies to this sweep: its frames are exact copies, and list their units row by row. */
    private boolean applies;

    // Among those units, the earlier of two frames runs from first to middle, and the later from middle to end.
    private int first;
    private int middle;
    private int end;
    // The next unit to look at in each of the two.
    private int from;
    private int to;

    /** Keeps the compiler from dropping reads that are made only to fill the cache. */
    @SuppressWarnings("UnusedVariable")
    private int touched;

    /** Units that agree are confirmed at this rate. */
    SteadyUnits(F2 f2, Synapses synapses, float rate) {
        this.f2 = f2;
        this.synapses = synapses;
        this.rate = rate;
        width = f2.retina().width();
    }

    /** Looks up a whole sweep's units. They are scattered through memory, and are fetched much faster together. */
    void read(List<Frame> sweep) {
        applies = rate > 0
                && sweep.size() > 1
                && sweep.get(sweep.size() / 2).flow().isExact();
        if (!applies) {
            return;
        }
        starts = starts.length > sweep.size() ? starts : new int[2 * sweep.size()];
        for (int time = 0; time < sweep.size(); time++) {
            starts[time + 1] = append(sweep.get(time), starts[time]);
        }
        int count = starts[sweep.size()];
        for (int k = 0; k < count; k++) {
            settled[k] = f2.owner(units[k]) | synapses.saturation(units[k]) - 1;
        }
        for (int k = 0; k < count; k++) {
            // Only unsaturated units need their synapses. A mask picks them faster than a branch would.
            touched += synapses.touch(units[k] & settled[k] >> 31);
        }
    }

    private int append(Frame frame, int start) {
        int count = start + frame.size();
        if (count >= units.length) {
            units = Arrays.copyOf(units, 2 * count + 1);
            positions = Arrays.copyOf(positions, units.length);
            settled = new int[units.length];
        }
        int backwards = 0;
        for (int k = 0, last = 0; k < frame.size(); k++) {
            int position = frame.y(k) << 16 | frame.x(k);
            units[start + k] = frame.unit(k);
            positions[start + k] = position;
            backwards |= position - last;
            last = position;
        }
        applies &= backwards >= 0;
        return count;
    }

    /**
     * Sorts the units of a frame and of the one before it. While older traces are under way, any unit might meet one,
     * so then none is left out for driving no pool.
     */
    void sift(List<Frame> sweep, int time, boolean olderTraces) {
        Flow flow = sweep.get(time).flow();

        if (applies && flow.isExact()) {
            first = starts[time - 1];
            middle = starts[time];
            end = starts[time + 1];
            from = first;
            to = middle;
            leaving.clear(middle - first);
            arriving.clear(end - middle);
            merge(flow, olderTraces);
        } else {
            leaving.takeAll(sweep.get(time - 1));
            arriving.takeAll(sweep.get(time));
        }
    }

    /** Both frames are in reading order, so one pass brings each position together with the one that it moved to. */
    private void merge(Flow flow, boolean olderTraces) {
        while (from < middle) {
            int here = positions[from];
            int there = flow.moved(here);
            if (there < 0) {
                // A trace would be lost at once, or would only wait where the same unit is about to leave another.
                from++;
                continue;
            }
            for (; to < end && positions[to] < there; to++) {
                arriving.add(to - middle);
            }
            match(here, there, olderTraces);
            skipSettled(there - here);
        }
        arriving.addAll(to - middle, end - middle);
    }

    /** Takes the units at one position in turn, each with its counterpart at the position that the image moved to. */
    private void match(int here, int there, boolean olderTraces) {
        int left = leaving.count;
        int arrived = arriving.count;
        boolean idle = !olderTraces;
        for (; from < middle && positions[from] == here; from++) {
            boolean met = isNextAt(there);
            int pool = f2.owner(units[from]);
            boolean alike = met && pool == f2.owner(units[to]);
            if (alike && pool != F2.NONE) {
                confirm(to++, pool);
                confirm(from, pool);
                continue;
            }
            idle &= alike;
            leaving.add(from - first);
            if (met) {
                arriving.add(to++ - middle);
            }
        }
        if (idle && !isNextAt(there)) {
            leaving.count = left;
            arriving.count = arrived;
        }
    }

    private boolean isNextAt(int position) {
        return to < end && positions[to] == position;
    }

    /** Passes over the next units for as long as they took this step, kept their pool, and have nothing to learn. */
    private void skipSettled(int step) {
        int most = Math.min(middle - from, end - to);
        int run = 0;
        while (run < most
                && settled[from + run] >= 0
                && settled[from + run] == settled[to + run]
                && positions[from + run] + step == positions[to + run]) {
            run++;
        }
        from += run;
        to += run;
    }

    private void confirm(int k, int pool) {
        if (settled[k] < 0) {
            synapses.confirm(units[k], (positions[k] >>> 16) * width + (positions[k] & 0xFFFF), pool, rate);
        }
    }
}
