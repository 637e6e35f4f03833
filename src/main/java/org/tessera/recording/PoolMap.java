package org.tessera.recording;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.tessera.fragment.F1;
import org.tessera.network.Stage;
import org.tessera.pooling.F2;

/**
 * Where on the retina a pool has synapses. Places are numbered row by row.
 *
 * @param type the fragment type that most of its synapses come from
 * @param own the places at which it has a synapse from that type
 * @param stray the places at which it has a synapse from any other type
 */
public record PoolMap(int pool, int type, BitSet own, BitSet stray) {
    /** The maps of some different pools of a stage, from one pass over its wiring. */
    public static List<PoolMap> of(Stage stage, List<Integer> pools) {
        F1 f1 = stage.f1();
        F2 f2 = stage.f2();
        int places = f2.places();
        int[] rows = new int[f2.pools()];
        Arrays.fill(rows, -1);
        IntStream.range(0, pools.size()).forEach(row -> rows[pools.get(row)] = row);
        int[][] byType = new int[pools.size()][f1.library().size()];
        int[][] byPlace = new int[pools.size()][places];
        for (int type = 0; type < f1.library().size(); type++) {
            for (int place = 0; place < places; place++) {
                int owner = f2.owner(f1.unit(type, place));
                if (owner != F2.NONE && rows[owner] >= 0) {
                    byType[rows[owner]][type]++;
                    byPlace[rows[owner]][place]++;
                }
            }
        }
        return IntStream.range(0, pools.size())
                .mapToObj(row -> of(stage, pools.get(row), byType[row], byPlace[row]))
                .toList();
    }

    private static PoolMap of(Stage stage, int pool, int[] byType, int[] byPlace) {
        int type =
                IntStream.range(0, byType.length).reduce(0, (best, next) -> byType[next] > byType[best] ? next : best);
        BitSet own = new BitSet();
        BitSet stray = new BitSet();
        for (int place = 0; place < byPlace.length; place++) {
            own.set(place, byPlace[place] > 0 && stage.f2().owner(stage.f1().unit(type, place)) == pool);
            stray.set(place, byPlace[place] > (own.get(place) ? 1 : 0));
        }
        return new PoolMap(pool, type, own, stray);
    }
}
