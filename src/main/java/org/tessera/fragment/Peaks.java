package org.tessera.fragment;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.tessera.core.Position;
import org.tessera.core.Size;

/** A fragment fires where it reaches its threshold, unless it matches better within half its own side. */
record Peaks(List<Template> fragments, int spacing) implements Contest {
    private record Hit(Position at, float correlation) {}

    @Override
    public Heat open(Size picture, Winners winners) {
        Map<Integer, List<Hit>> hits = new TreeMap<>();
        return new Heat() {
            @Override
            public void enter(int x, int y, int[] compared, float[] correlations) {
                for (int k = 0; k < correlations.length; k++) {
                    if (correlations[k] >= fragments.get(k).threshold()) {
                        hits.computeIfAbsent(k, first -> new ArrayList<>())
                                .add(new Hit(new Position(x, y), correlations[k]));
                    }
                }
            }

            @Override
            public void close() {
                hits.forEach((fragment, own) -> award(fragment, own, winners));
            }
        };
    }

    private void award(int fragment, List<Hit> hits, Winners winners) {
        int reach = fragments.get(fragment).samples() * spacing / 2;
        hits.sort(Comparator.comparingDouble(hit -> -hit.correlation));
        List<Position> peaks = new ArrayList<>();
        for (Hit hit : hits) {
            if (peaks.stream().allMatch(peak -> peak.distanceTo(hit.at) > reach)) {
                peaks.add(hit.at);
                winners.add(fragment, hit.at.x(), hit.at.y(), Math.min(1, hit.correlation));
            }
        }
    }
}
