package org.tessera.pooling;

import java.util.Arrays;
import java.util.List;
import org.apache.commons.lang3.ArrayUtils;
import org.tessera.tensor.FloatTensor;

/** F2's response to a stimulus: which pools are active, in rising order, and how strongly. It holds no positions. */
public final class Code {
    private final int[] pools;
    private final float[] activities;
    private final float seen;

    /** Keeps the arrays without copying them. They must be sorted by pool. */
    public Code(int[] pools, float[] activities) {
        this(pools, activities, 1);
    }

    private Code(int[] pools, float[] activities, float seen) {
        this.pools = pools;
        this.activities = activities;
        this.seen = seen;
    }

    /** The code for an array that holds every pool's response. */
    public static Code of(float[] responses) {
        int[] pools = new int[responses.length];
        float[] activities = new float[responses.length];
        int active = 0;
        for (int pool = 0; pool < responses.length; pool++) {
            pools[active] = pool;
            activities[active] = responses[pool];
            active += responses[pool] > 0 ? 1 : 0;
        }
        return new Code(Arrays.copyOf(pools, active), Arrays.copyOf(activities, active));
    }

    /** A matrix with a row for each code and a column for each pool. */
    public static FloatTensor matrix(List<Code> codes, int pools) {
        FloatTensor matrix = FloatTensor.zeros(codes.size(), pools);
        for (int row = 0; row < codes.size(); row++) {
            Code code = codes.get(row);
            for (int k = 0; k < code.size(); k++) {
                matrix.set(row * pools + code.pool(k), code.activity(k));
            }
        }
        return matrix;
    }

    /** Appends another code, adding {@code first} to its pools' numbers. They must then be above all of this code's. */
    public Code followedBy(Code other, int first) {
        int[] all = ArrayUtils.addAll(pools, other.pools);
        for (int k = pools.length; k < all.length; k++) {
            all[k] += first;
        }
        return new Code(all, ArrayUtils.addAll(activities, other.activities));
    }

    /** A copy that records the share of the stimulus that F1 saw. That share is ignored by {@link #equals}. */
    public Code seeing(float share) {
        return share == seen ? this : new Code(pools, activities, share);
    }

    /** The share of the stimulus that F1 saw. The rest had no detector, or hung off the retina. */
    public float seen() {
        return seen;
    }

    /** How many pools are active. */
    public int size() {
        return pools.length;
    }

    /** The number of one of the active pools, by an index below {@link #size}. */
    public int pool(int index) {
        return pools[index];
    }

    /** The response of the pool at that index. */
    public float activity(int index) {
        return activities[index];
    }

    /** A pool's response, which is 0 if it is not active. */
    public float responseOf(int pool) {
        int index = Arrays.binarySearch(pools, pool);
        return index < 0 ? 0 : activities[index];
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Code code
                && Arrays.equals(pools, code.pools)
                && Arrays.equals(activities, code.activities);
    }

    @Override
    public int hashCode() {
        return 31 * Arrays.hashCode(pools) + Arrays.hashCode(activities);
    }

    @Override
    public String toString() {
        return Arrays.toString(pools);
    }
}
