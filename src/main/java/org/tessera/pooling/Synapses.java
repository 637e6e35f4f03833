package org.tessera.pooling;

import org.tessera.tensor.IntTensor;

/**
 * The few synapses that each F1 unit has from the pools that compete for it. A weight comes to be the share of the
 * unit's pairings that were with that pool. The unit drives the strongest, and nothing is bound for good.
 */
final class Synapses {
    private static final int PER_UNIT = 4;

    // A synapse is one int: its weight in fixed point, above its pool. So the stronger synapse is the larger number.
    private static final int POOL_BITS = 16;
    private static final int POOL_MASK = (1 << POOL_BITS) - 1;
    private static final int WEIGHT_BITS = 14;
    private static final int ONE = 1 << WEIGHT_BITS;

    /** A unit leaves its pool at this share of the threshold. The gap keeps noise from making it come and go. */
    private static final double LEAVING = 0.3;

    private final F2 f2;
    private final int places;
    private final int threshold;
    private final int leaving;

    private final int full;

    /** A row for each unit. If it drives a pool, that synapse comes first. */
    private final IntTensor rows;

    /** For each pool and place, which of the place's units it owns, counting from 1. */
    private final char[] holders;

    /** How many units each pool owns. It keeps its last, as it could never bid again without one. */
    private final int[] sizes;

    // Which units are saturated, and which pools have such a unit at each place. A pool bids for no other there.
    // As bits they are small enough to stay in the processor's cache.
    private final long[] saturated;
    private final long[] served;

    /** Opens the synapses that F2 stores. Wiring that no rule made, such as a pool's first unit, gets full weight. */
    Synapses(F2 f2, double threshold) {
        this.f2 = f2;
        this.threshold = (int) (threshold * ONE);
        leaving = (int) (LEAVING * this.threshold);
        full = (ONE + this.threshold) / 2;

        places = f2.places();
        rows = f2.ints("synapses", f2.units(), PER_UNIT);
        holders = new char[f2.pools() * places];
        sizes = new int[f2.pools()];
        saturated = new long[f2.units() / Long.SIZE + 1];
        served = new long[holders.length / Long.SIZE + 1];
        for (int unit = 0, rank = 1; unit < f2.units(); rank++) {
            for (int place = 0; place < places; place++, unit++) {
                adopt(unit, place, rank);
            }
        }
    }

    /** 1 if a unit's synapse from its own pool is so strong that agreement adds no more to it, or else 0. */
    int saturation(int unit) {
        return bit(saturated, unit);
    }

    /** The first synapse of a unit. Reading it brings the others into the processor's cache. */
    int touch(int unit) {
        return rows.get(unit * PER_UNIT);
    }

    /** The weight of a unit's synapse from a pool, which is 0 if it has none. */
    double weight(int unit, int pool) {
        int synapse = rows.get(room(unit * PER_UNIT, (unit + 1) * PER_UNIT, pool));
        return (synapse & POOL_MASK) == pool ? (double) (synapse >> POOL_BITS) / ONE : 0;
    }

    /** If a unit drives this pool and is not saturated, {@code w += rate·(1 − w)}, and its other synapses shrink. */
    void confirm(int unit, int place, int pool, float rate) {
        if (saturation(unit) == 1 || f2.owner(unit) != pool) {
            return;
        }
        shrink(unit, rate);
        rows.set(unit * PER_UNIT, rows.get(unit * PER_UNIT) + (fixed(rate) << POOL_BITS));
        noteIfSaturated(unit, place, pool);
    }

    /** {@code w −= rate·w} for all of a unit's synapses. Gives the pool that it then drives. */
    int weaken(int unit, int place, int pool, float rate) {
        shrink(unit, rate);
        if (pool == F2.NONE) {
            return pool;
        }
        if (ownWeight(unit) <= leaving && sizes[pool] == 1) {
            rows.set(unit * PER_UNIT, (leaving + 1) << POOL_BITS | pool);
        }
        if (ownWeight(unit) > leaving) {
            note(unit, place, pool);
            return pool;
        }
        release(unit, place, pool);
        return F2.NONE;
    }

    /** Adds to a unit's synapse from another pool than its own. Gives the pool that it then drives. */
    int bid(int unit, int place, int pool, int bidder, float amount) {
        int site = bidder * places + place;
        if (bit(served, site) == 1) {
            return pool;
        }
        int row = unit * PER_UNIT;
        int cell = room(pool == F2.NONE ? row : row + 1, row + PER_UNIT, bidder);
        int old = rows.get(cell);
        int weight = Math.min(ONE, fixed(amount) + ((old & POOL_MASK) == bidder ? old >> POOL_BITS : 0));
        if (weight <= old >> POOL_BITS) {
            return pool;
        }
        rows.set(cell, weight << POOL_BITS | bidder);
        int rival = (holders[site] - 1) * places + place;
        if (weight <= threshold
                || (pool != F2.NONE && (weight <= ownWeight(unit) || sizes[pool] == 1))
                || (rival >= 0 && weight <= ownWeight(rival))) {
            return pool;
        }
        // A pool has one unit to a position. Otherwise a few pools would swallow everything.
        if (rival >= 0) {
            release(rival, place, bidder);
        }
        if (pool != F2.NONE) {
            release(unit, place, pool);
        }
        f2.connect(unit, bidder);
        adopt(unit, place, unit / places + 1);
        return bidder;
    }

    /** Where a pool's synapse belongs among some cells: the one that holds it already, or else the weakest. */
    private int room(int from, int to, int pool) {
        int weakest = from;
        for (int cell = from; cell < to; cell++) {
            int synapse = rows.get(cell);
            if (isFrom(synapse, pool)) {
                return cell;
            }
            weakest = synapse < rows.get(weakest) ? cell : weakest;
        }
        return weakest;
    }

    private void shrink(int unit, float rate) {
        int kept = ONE - fixed(rate);
        for (int cell = unit * PER_UNIT; cell < (unit + 1) * PER_UNIT; cell++) {
            int synapse = rows.get(cell);
            int weight = ((synapse >> POOL_BITS) * kept) >> WEIGHT_BITS;
            rows.set(cell, weight << POOL_BITS | (synapse & POOL_MASK));
        }
    }

    /** Brings a unit's synapses into line with F2's wiring. */
    private void adopt(int unit, int place, int rank) {
        int pool = f2.owner(unit);
        if (pool == F2.NONE) {
            return;
        }
        int row = unit * PER_UNIT;
        if (!isFrom(rows.get(row), pool)) {
            int cell = room(row, row + PER_UNIT, pool);
            int own = rows.get(cell);
            rows.set(cell, rows.get(row));
            rows.set(row, isFrom(own, pool) ? own : ONE << POOL_BITS | pool);
        }
        holders[pool * places + place] = (char) rank;
        sizes[pool]++;
        noteIfSaturated(unit, place, pool);
    }

    private void release(int unit, int place, int pool) {
        f2.connect(unit, F2.NONE);
        holders[pool * places + place] = 0;
        sizes[pool]--;
        set(saturated, unit, false);
        set(served, pool * places + place, false);
    }

    private void noteIfSaturated(int unit, int place, int pool) {
        if (ownWeight(unit) >= full) {
            note(unit, place, pool);
        }
    }

    private void note(int unit, int place, int pool) {
        int weight = ownWeight(unit);
        set(saturated, unit, weight >= full);
        set(served, pool * places + place, weight >= full);
    }

    private int ownWeight(int unit) {
        return rows.get(unit * PER_UNIT) >> POOL_BITS;
    }

    private static boolean isFrom(int synapse, int pool) {
        return (synapse & POOL_MASK) == pool && synapse >> POOL_BITS > 0;
    }

    private static int fixed(float share) {
        return (int) (share * ONE);
    }

    private static int bit(long[] bits, int index) {
        return (int) (bits[index >> 6] >> index) & 1;
    }

    private static void set(long[] bits, int index, boolean value) {
        bits[index >> 6] = (bits[index >> 6] & ~(1L << index)) | (value ? 1L : 0L) << index;
    }
}
