package org.tessera.conjunction;

import java.util.Arrays;
import java.util.Map;
import org.tessera.pooling.Code;

/**
 * Units that were taught one example, whose active pools are the unit's set S. To active pools A such a unit responds
 * with {@code |S∩A| / (|S| + inhibition·|A∖S|)}.
 */
final class OneExampleUnits {
    private final float inhibition;

    /** Floats, so that the loop over all the units compiles to vector instructions. */
    private final float[] sizes;

    /** For each pool, the units whose set holds it; so work follows the active pools. */
    private final int[][] listeners;

    OneExampleUnits(Map<Integer, Code> sets, int units, double inhibition) {
        this.inhibition = (float) inhibition;
        sizes = new float[units];
        int pools = sets.values().stream()
                .mapToInt(set -> set.pool(set.size() - 1) + 1)
                .max()
                .orElse(0);
        int[] counts = new int[pools];
        sets.forEach((unit, set) -> {
            sizes[unit] = set.size();
            for (int k = 0; k < set.size(); k++) {
                counts[set.pool(k)]++;
            }
        });
        listeners = Arrays.stream(counts).mapToObj(int[]::new).toArray(int[][]::new);
        sets.forEach((unit, set) -> {
            for (int k = 0; k < set.size(); k++) {
                listeners[set.pool(k)][--counts[set.pool(k)]] = unit;
            }
        });
    }

    int[] listeners(int pool) {
        return pool < listeners.length ? listeners[pool] : new int[0];
    }

    int size(int unit) {
        return (int) sizes[unit];
    }

    /** Every unit's response; 0 for those that are not of this kind. */
    float[] respond(Code code) {
        float[] responses = new float[sizes.length];
        for (int k = 0; k < code.size() && code.pool(k) < listeners.length; k++) {
            for (int unit : listeners[code.pool(k)]) {
                responses[unit]++;
            }
        }
        float active = code.size();
        for (int unit = 0; unit < responses.length; unit++) {
            float shared = responses[unit];
            responses[unit] = shared / Math.max(1, sizes[unit] + inhibition * (active - shared));
        }
        return responses;
    }
}
