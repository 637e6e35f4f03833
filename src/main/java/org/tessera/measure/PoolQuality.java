package org.tessera.measure;

import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.tessera.fragment.F1;
import org.tessera.network.Network;
import org.tessera.pooling.F2;

/**
 * How close a pool is to the ideal: one fragment type, at every position. An empty pool has type -1, and scores 0.
 *
 * @param type the fragment type of most of its units
 * @param purity the share of its units that have that type
 * @param coverage the share of the retina's positions at which it owns the unit of that type
 */
public record PoolQuality(int pool, int type, int units, double purity, double coverage) {
    /** Every pool of every stage. */
    public static List<PoolQuality> of(Network network) {
        List<PoolQuality> all = new ArrayList<>();
        network.layers().stages().forEach(stage -> all.addAll(of(stage.f1(), stage.f2(), all.size())));
        return all;
    }

    private static List<PoolQuality> of(F1 f1, F2 f2, int first) {
        int[] units = new int[f2.pools()];
        int[] most = new int[f2.pools()];
        int[] types = new int[f2.pools()];
        for (int type = 0; type < f1.library().size(); type++) {
            int[] ofThisType = new int[f2.pools()];
            for (int place = 0; place < f2.places(); place++) {
                int pool = f2.owner(f1.unit(type, place));
                if (pool == F2.NONE) {
                    continue;
                }
                units[pool]++;
                if (++ofThisType[pool] > most[pool]) {
                    most[pool] = ofThisType[pool];
                    types[pool] = type;
                }
            }
        }
        return IntStream.range(0, units.length)
                .mapToObj(pool -> new PoolQuality(
                        first + pool,
                        units[pool] == 0 ? -1 : types[pool],
                        units[pool],
                        (double) most[pool] / Math.max(1, units[pool]),
                        (double) most[pool] / f1.pyramid().places()))
                .toList();
    }

    /** The mean of a measure over pools, or NaN if there are none. */
    public static double mean(List<PoolQuality> pools, ToDoubleFunction<PoolQuality> measure) {
        return pools.stream().mapToDouble(measure).average().orElse(Double.NaN);
    }
}
