package org.tessera.recording;

import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.apache.commons.math3.stat.StatUtils;
import org.tessera.core.Position;
import org.tessera.core.Region;
import org.tessera.core.Size;
import org.tessera.io.Table;
import org.tessera.network.Network;
import org.tessera.network.Trial;
import org.tessera.network.Unit;
import org.tessera.pooling.Code;
import org.tessera.stimulus.Stimulus;

/** One pool's receptive field, mapped with a stimulus again and again during training. It uses rate units. */
public final class FieldGrowth {
    /** A map has at most about this many places to a side. */
    private static final int MOST_PLACES = 40;

    /** A map is kept if its total differs from the last one's by this share of the largest. */
    private static final double CHANGE = 0.04;

    private final Network network;
    private final Stimulus stimulus;
    private final List<Trial> trials;
    private final int pool;
    private final NavigableMap<Long, double[]> maps = new TreeMap<>();

    /** Chooses the pool, from a network that has its fragments and has yet to learn, and takes the first map. */
    public FieldGrowth(Network network, Stimulus stimulus) {
        this.network = network;
        this.stimulus = stimulus;
        Size retina = network.retina();
        Size size = stimulus.pattern().size();
        int scale = network.description().scale();
        int room = Math.max(retina.width() - size.width(), retina.height() - size.height());
        int step = scale * (room / scale / MOST_PLACES + 1);
        trials = Trial.of(List.of(stimulus), Region.of(retina).placesFor(size, step));
        pool = narrowest(network.layers().codes(trials));
        snap(0);
    }

    public Unit.Pool pool() {
        return new Unit.Pool(pool);
    }

    /** Takes a map. */
    public void snap(long frames) {
        maps.put(frames, ResponseMaps.of(network, pool(), trials));
    }

    /** A row for each place in the first map, the last, and those between that show a change. */
    public Table table() {
        Table table = Table.of("frames", "stimulus", "unit", "x", "y", "response");
        double least = CHANGE
                * maps.values().stream().mapToDouble(StatUtils::sum).max().orElseThrow();
        double kept = Double.NEGATIVE_INFINITY;
        for (Map.Entry<Long, double[]> map : maps.entrySet()) {
            double total = StatUtils.sum(map.getValue());
            if (Math.abs(total - kept) > least || map.getKey().equals(maps.lastKey())) {
                kept = total;
                for (int k = 0; k < trials.size(); k++) {
                    Position at = trials.get(k).at();
                    table.add(map.getKey(), stimulus.name(), pool().toString(), at, map.getValue()[k]);
                }
            }
        }
        return table;
    }

    /**
     * Picks the pool to follow: the most central of those that respond at the fewest places, or pool 0 if none does.
     */
    private int narrowest(List<Code> codes) {
        Position last = trials.get(trials.size() - 1).at();
        Map<Integer, DoubleSummaryStatistics> distances = new TreeMap<>();
        for (int place = 0; place < codes.size(); place++) {
            Position at = trials.get(place).at();
            for (int k = 0; k < codes.get(place).size(); k++) {
                distances
                        .computeIfAbsent(codes.get(place).pool(k), absent -> new DoubleSummaryStatistics())
                        .accept(Math.hypot(at.x() - last.x() / 2.0, at.y() - last.y() / 2.0));
            }
        }
        return distances.entrySet().stream()
                .min(Map.Entry.comparingByValue(Comparator.comparingLong(DoubleSummaryStatistics::getCount)
                        .thenComparingDouble(DoubleSummaryStatistics::getAverage)))
                .map(Map.Entry::getKey)
                .orElse(0);
    }
}
