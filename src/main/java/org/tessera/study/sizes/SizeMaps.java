package org.tessera.study.sizes;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.tessera.core.Position;
import org.tessera.core.Region;
import org.tessera.core.Settings;
import org.tessera.core.Size;
import org.tessera.experiment.Control;
import org.tessera.experiment.Result;
import org.tessera.io.Table;
import org.tessera.network.Network;
import org.tessera.network.Trial;
import org.tessera.network.Unit;
import org.tessera.plot.Chart;
import org.tessera.recording.ResponseMaps;
import org.tessera.stimulus.Stimulus;

/** Response maps over size and position: one conjunction unit, with its own stimulus at each size and place. */
final class SizeMaps {
    /** Maps have about this many cells to a side. */
    private static final int CELLS = 32;

    private SizeMaps() {}

    /** Adds the maps of each network but the wired one, for the first of some stimuli. */
    static void record(Map<String, Network> networks, List<Stimulus> tested, List<Integer> sizes, Result result) {
        Table maps = result.tableOf("maps", "condition", "size", "x", "y", "response");
        Stimulus stimulus = tested.get(0);
        Unit unit = new Unit.Conjunction(stimulus.label());
        Size retina = networks.values().iterator().next().retina();
        int step = Math.max(1, retina.width() / CELLS);
        List<String> shown = networks.keySet().stream()
                .filter(name -> !name.equals(Control.WIRED.name()))
                .toList();
        for (int size : sizes) {
            Stimulus drawn = SizeTesting.drawn(List.of(stimulus), size).get(0);
            Size own = drawn.pattern().size();
            List<Position> corners = Region.of(retina).placesFor(own).stream()
                    .filter(at -> (at.x() + own.width() / 2) % step == 0 && (at.y() + own.height() / 2) % step == 0)
                    .toList();
            for (String name : shown) {
                Network network = Objects.requireNonNull(networks.get(name));
                double[] responses = ResponseMaps.of(network, unit, Trial.of(List.of(drawn), corners));
                for (int k = 0; k < corners.size(); k++) {
                    Position at = corners.get(k);
                    maps.add(name, size, at.x() + own.width() / 2, at.y() + own.height() / 2, responses[k]);
                }
            }
        }
        List<Map<String, Object>> rows = shown.stream()
                .map(name -> Settings.map("where", Map.of("condition", name), "panel-title", name + ", {} pixels"))
                .toList();
        Map<String, ?> values = Map.of(
                "label", stimulus.label(), "retina", List.of(retina.width(), retina.height()), "conditions", rows);

        result.figure("response-maps", Chart.named("size-maps", values, maps));
    }
}
