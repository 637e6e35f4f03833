package org.tessera.conjunction;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.IntStream;
import org.tessera.pooling.Code;

/**
 * Units that were taught one example, whose active pools are the unit's set S. To active pools A such a unit responds
 * with {@code |S∩A| / (|S| + inhibition·|A∖S|)}.
 */
final class OneExampleUnits implements ConjunctionUnits {
    private final float inhibition;

    /** Floats, so that the loop over all the units compiles to vector instructions. */
    private final float[] sizes;

    /** For each pool, the units whose set holds it; so work follows the active pools. */
    private final int[][] listeners;

    /** From the numbers of each unit's examples. Those with none or several never respond here. */
    OneExampleUnits(Examples examples, int[][] members, double inhibition) {
        this.inhibition = (float) inhibition;
        sizes = new float[members.length];
        Map<Integer, Code> sets = new HashMap<>();
        IntStream.range(0, members.length)
                .filter(unit -> members[unit].length == 1)
                .forEach(unit -> sets.put(unit, examples.code(members[unit][0])));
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

    boolean isEmpty() {
        return listeners.length == 0;
    }

    @Override
    public void synapsesFrom(int pool, Conjunctions.SynapseVisitor synapse) {
        if (pool < listeners.length) {
            Arrays.stream(listeners[pool]).forEach(unit -> synapse.accept(unit, 1));
        }
    }

    @Override
    public int setSize(int unit) {
        return (int) sizes[unit];
    }

    @Override
    public float[] compete(Code code) {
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
