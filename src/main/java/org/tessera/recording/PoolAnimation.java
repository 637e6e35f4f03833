package org.tessera.recording;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import org.tessera.network.Network;
import org.tessera.network.Stage;
import org.tessera.plot.Drawing;
import org.tessera.plot.Figure;
import org.tessera.plot.Panel;
import org.tessera.stimulus.Pattern;

/** Snapshots of where a few pools have synapses, to be shown one after another beside the film that taught them. */
public final class PoolAnimation {
    private static final int POOLS = 4;
    private static final int MOST_FRAMES = 32;

    private final Stage stage;
    private final List<Pattern> film;
    private final List<Integer> pools;
    private final List<Map.Entry<Long, List<PoolMap>>> snapshots = new ArrayList<>();

    /** Takes the first snapshot. */
    public PoolAnimation(Network network, List<Pattern> film) {
        stage = network.layers().stages().get(0);
        this.film = film;
        int all = stage.f2().pools();
        pools = IntStream.range(0, POOLS)
                .mapToObj(k -> k * all / POOLS)
                .distinct()
                .toList();
        snapshots.add(Map.entry(0L, PoolMap.of(stage, pools)));
    }

    /** Keeps a snapshot, unless nothing has changed. */
    public void snap(long frames) {
        List<PoolMap> now = PoolMap.of(stage, pools);
        if (!now.equals(snapshots.get(snapshots.size() - 1).getValue())) {
            snapshots.add(Map.entry(frames, now));
        }
    }

    /** Snapshots from the first to the last, each beside the film's next frame. */
    public List<Figure> frames() {
        int count = Math.min(MOST_FRAMES, snapshots.size());
        return IntStream.range(0, count)
                .mapToObj(k -> frame(
                        film.get(k % film.size()), snapshots.get(k * (snapshots.size() - 1) / Math.max(1, count - 1))))
                .toList();
    }

    private Figure frame(Pattern seen, Map.Entry<Long, List<PoolMap>> snapshot) {
        List<Panel> panels = new ArrayList<>(List.of(Drawing.of(seen, "the film")));
        for (PoolMap map : snapshot.getValue()) {
            BitSet places = (BitSet) map.own().clone();
            places.or(map.stray());
            panels.add(Drawing.synapses(
                    stage.f2().retina(), places, stage.f1().library().picture(map.type()), "pool " + map.pool()));
        }
        String title = String.format(Locale.ROOT, "Where pools have synapses, after %,d frames", snapshot.getKey());
        return Figure.grid(title, panels, panels.size(), 96, 110)
                .captioned("Each pool starts with one synapse, and spreads over the retina. Its fragment is in the"
                        + " corner. The film plays frame by frame, while the training is greatly speeded up.");
    }
}
