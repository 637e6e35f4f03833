package org.tessera.pooling;

import java.util.Arrays;
import org.tessera.fragment.Frame;
import org.tessera.tensor.IntTensor;

/**
 * The synapses of the {@link Contiguity} rule. A free F1 unit has a few, from the pools that compete for it. The first
 * to pass the threshold binds it, and the others are dropped.
 */
final class CompetingSynapses {
    private static final int PER_UNIT = 4;

    // A synapse is one int: its weight in fixed point, above its pool. So the stronger synapse is the larger number.
    private static final int POOL_BITS = 16;
    private static final int POOL_MASK = (1 << POOL_BITS) - 1;
    private static final int WEIGHT_BITS = 14;
    private static final int ONE = 1 << WEIGHT_BITS;

    private final F2 f2;
    private final int places;
    private final int rate;
    private final int threshold;
    private final IntTensor synapses;
    private final int[] row = new int[PER_UNIT];
    private final int[] bids;
    private int bidders;

    // F2's wiring again, a bit to a unit and a bit to a place and pool: small enough to stay in the processor's cache.
    private final long[] bound;
    private final long[] served;

    CompetingSynapses(F2 f2, double alpha, double threshold) {
        this.f2 = f2;
        this.threshold = (int) (threshold * ONE);
        rate = (int) (alpha * ONE);
        places = f2.places();
        synapses = f2.ints("synapses", f2.units(), PER_UNIT);
        bids = new int[f2.pools()];
        bound = new long[f2.units() / Long.SIZE + 1];
        served = new long[f2.pools() * places / Long.SIZE + 1];
        for (int unit = 0; unit < f2.units(); unit += places) {
            for (int place = 0; place < places; place++) {
                if (f2.owner(unit + place) != F2.NONE) {
                    noteBound(unit + place, place, f2.owner(unit + place));
                }
            }
        }
    }

    boolean isFree(int unit) {
        return (bound[unit >> 6] >> unit & 1) == 0;
    }

    boolean hasFreeUnit(Frame frame) {
        long all = 1;
        for (int k = 0; k < frame.size(); k++) {
            all &= bound[frame.unit(k) >> 6] >> frame.unit(k);
        }
        return all == 0;
    }

    /** Brings some units' synapses into the cache together, which is quicker than waiting for each in its turn. */
    void fetch(int[] units, int count) {
        int any = 0;
        for (int k = 0; k < count; k++) {
            any |= synapses.get(units[k] * PER_UNIT);
        }
        // The reads must be used, or the compiler would drop them.
        row[0] = any;
    }

    /** A pool's bid for the unit that learns next. It does not count if the pool has a unit at that place already. */
    void bid(int pool, int place, double trace) {
        if (!serves(pool, place)) {
            bids[bidders++] = (int) (rate * trace) << POOL_BITS | pool;
        }
    }

    /** If any pool has bid, {@code w += α(bid − w)} for each of a unit's synapses, with 0 for those that did not. */
    void learn(int unit, int place) {
        if (bidders == 0) {
            return;
        }
        for (int k = 0; k < PER_UNIT; k++) {
            int synapse = synapses.get(unit * PER_UNIT + k);
            int weight = ((synapse >> POOL_BITS) * (ONE - rate)) >> WEIGHT_BITS;
            row[k] = weight == 0 ? 0 : weight << POOL_BITS | (synapse & POOL_MASK);
        }
        int strongest = 0;
        int newcomers = 0;
        for (int b = 0; b < bidders; b++) {
            int k = synapseFrom(bids[b] & POOL_MASK);
            if (k < 0) {
                bids[newcomers++] = bids[b];
            } else {
                row[k] += bids[b] & ~POOL_MASK;
                strongest = Math.max(strongest, row[k]);
            }
        }
        for (int b = 0; b < newcomers; b++) {
            replaceWeakest(bids[b]);
        }
        bidders = 0;
        if (strongest >> POOL_BITS > threshold) {
            f2.connect(unit, strongest & POOL_MASK);
            noteBound(unit, place, strongest & POOL_MASK);
            Arrays.fill(row, 0);
        }
        for (int k = 0; k < PER_UNIT; k++) {
            synapses.set(unit * PER_UNIT + k, row[k]);
        }
    }

    private int synapseFrom(int pool) {
        for (int k = 0; k < PER_UNIT; k++) {
            if ((row[k] & POOL_MASK) == pool && row[k] != 0) {
                return k;
            }
        }
        return -1;
    }

    private void replaceWeakest(int synapse) {
        int weakest = 0;
        for (int k = 1; k < PER_UNIT; k++) {
            weakest = row[k] < row[weakest] ? k : weakest;
        }
        if (synapse >> POOL_BITS > row[weakest] >> POOL_BITS) {
            row[weakest] = synapse;
        }
    }

    private boolean serves(int pool, int place) {
        int slot = pool * places + place;
        return (served[slot >> 6] >> slot & 1) != 0;
    }

    private void noteBound(int unit, int place, int pool) {
        int slot = pool * places + place;
        bound[unit >> 6] |= 1L << unit;
        served[slot >> 6] |= 1L << slot;
    }
}
