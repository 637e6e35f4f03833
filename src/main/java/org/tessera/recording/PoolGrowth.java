package org.tessera.recording;

import java.util.Arrays;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.TreeMap;
import java.util.TreeSet;
import org.tessera.core.Position;
import org.tessera.io.Table;
import org.tessera.network.Network;
import org.tessera.pooling.F2;

/** Snapshots, during training, of where the first pool has synapses. */
public final class PoolGrowth {
    private static final int POOL = 0;

    /** A pool spreads early and suddenly, so it is watched from further back than the learning curve, and oftener. */
    private static final int HALVINGS = 10;

    private static final int STOPS_PER_HALVING = 5;

    private final Network network;
    private final NavigableMap<Long, int[]> snapshots = new TreeMap<>();
    private int[] last;

    /** Takes the first snapshot. */
    public PoolGrowth(Network network) {
        this.network = network;
        last = synapses();
        snapshots.put(0L, last);
    }

    /** The totals of frames at which to look, up to and including this one. */
    public static NavigableSet<Long> stops(long frames) {
        NavigableSet<Long> stops = new TreeSet<>();
        for (int k = 0; k <= HALVINGS * STOPS_PER_HALVING; k++) {
            stops.add((long) (frames * StrictMath.pow(2, -(double) k / STOPS_PER_HALVING)));
        }
        return stops;
    }

    /** Keeps a snapshot, unless nothing has changed. */
    public void snap(long frames) {
        int[] now = synapses();
        if (!Arrays.equals(now, last)) {
            last = now;
            snapshots.put(frames, now);
        }
    }

    /** A row for each position of the finest level in each snapshot. */
    public Table table() {
        Table table = Table.of("frames", "pool", "x", "y", "synapses");
        int width = network.description().pyramid().retina().width();
        snapshots.forEach((frames, synapses) -> {
            for (int place = 0; place < synapses.length; place++) {
                Position at = network.layers().lens().pixel(new Position(place % width, place / width));
                table.add(frames, POOL, at, synapses[place]);
            }
        });
        return table;
    }

    private int[] synapses() {
        F2 f2 = network.layers().f2();
        int[] synapses = new int[network.description().pyramid().retina().area()];
        for (int unit = 0; unit < f2.units(); unit++) {
            if (f2.owner(unit) == POOL && f2.placeOf(unit) < synapses.length) {
                synapses[f2.placeOf(unit)]++;
            }
        }
        return synapses;
    }
}
