package org.tessera.plot;

import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.apache.commons.lang3.StringUtils;
import org.tessera.core.Position;
import org.tessera.core.Settings;
import org.tessera.io.Table;
import org.tessera.stimulus.Stimulus;

/** Maps over the retina: of units' responses, and of a pool's synapses. */
public final class MapFigures {
    private static final ColourScale RESPONSE = new ColourScale("Response", 0, 1);
    private static final int WIDTH = 190;
    private static final int HEIGHT = 198;
    private static final List<Double> SHARES_OF_FULL_SPREAD = List.of(0.0, 0.05, 0.3, 0.7, 0.99);
    private static final int LONGEST_TITLE = 28;

    private MapFigures() {}

    /** One of the stimuli of a table of {@link Insets}, and a map for each layer. */
    public static Chart ofStimulus(Table maps, Table insets, int number) {
        return Chart.of(ChartKind.RESPONSE_MAPS, maps, insets).with("number", number);
    }

    /** A row for each stimulus, the preferred one first, before and after learning; a column for each layer. */
    public static Chart beforeAndAfter(Table maps, Table insets, Position taught) {
        return Chart.of(ChartKind.BEFORE_AND_AFTER, maps, insets)
                .with("taught", List.of(taught.x(), taught.y()))
                .captioned("One unit of each layer, with a stimulus at every position in turn. An F1 unit answers at"
                        + " one place. A pool that has learned answers wherever its fragment is, and a conjunction"
                        + " unit wherever its own stimulus is.");
    }

    /** A few snapshots, from the first to the one in which the pool has all but reached its full spread. */
    public static Chart growth(Table snapshots, Position fovea) {
        return Chart.of(ChartKind.GROWTH, snapshots)
                .with("fovea", List.of(fovea.x(), fovea.y()))
                .captioned("Where on the retina one pool has synapses, as drift goes on. It starts with one.");
    }

    /** The share of F1's activity that reaches a pool, at each position. */
    public static Chart reach(Table shares, String summary) {
        return Chart.of(ChartKind.REACH, shares)
                .captioned(
                        "At each position, the share of F1's activity that drives a pool. Where it is low, the network"
                                + " is blind. " + summary);
    }

    static Figure drawReach(Table shares) {
        ColourScale scale = new ColourScale("Share of activity", 0, 1);
        List<HeatMap> panels = shares.rows().isEmpty() ? List.of() : List.of(new HeatMap("", shares, "share", scale));
        return Figure.grid("Where F1's activity reaches a pool", panels, 1, 3 * WIDTH / 2, 3 * HEIGHT / 2)
                .with(scale);
    }

    static Figure drawStimulus(Table maps, Table insets, Settings keys) {
        Table drawing = insets.where("number", keys.get("number", Settings::asText));
        List<Panel> panels = new ArrayList<>();
        if (!drawing.rows().isEmpty()) {
            Stimulus stimulus = Insets.stimulus(drawing);
            panels.add(inset(stimulus, stimulus.name()));
            maps.where("stimulus", stimulus.name()).groupBy("layer").values().forEach(map -> panels.add(map(map)));
        }
        return Figure.grid("Responses, by the position of the stimulus", panels, panels.size(), WIDTH, HEIGHT)
                .with(RESPONSE);
    }

    static Figure drawBeforeAndAfter(Table maps, Table insets, Settings keys) {
        Position taught = keys.get("taught", Settings::asPosition);
        Set<String> layers = maps.groupBy("layer").keySet();
        List<Panel> panels = new ArrayList<>();
        maps.groupBy("state")
                .forEach((state, ofState) -> insets.groupBy("number").forEach((number, drawing) -> {
                    Stimulus stimulus = Insets.stimulus(drawing);
                    Table own = ofState.where("stimulus", stimulus.name());
                    if (!own.rows().isEmpty()) {
                        String role = number.equals("0") ? "preferred" : "other";
                        panels.add(inset(stimulus, role + " stimulus, " + state + " learning"));
                        layers.forEach(layer -> panels.add(ringed(own.where("layer", layer), layer, taught)));
                    }
                }));
        String title = "Responses, by the position of the stimulus (○ the taught place)";
        return Figure.grid(title, panels, layers.size() + 1, WIDTH, HEIGHT).with(RESPONSE);
    }

    private static Panel ringed(Table map, String layer, Position taught) {
        if (map.rows().isEmpty()) {
            return Panel.EMPTY;
        }
        return layer.equals("conjunction") ? map(map).ring(taught) : map(map);
    }

    static Figure drawGrowth(Table snapshots, Settings keys) {
        Position fovea = keys.get("fovea", Settings::asPosition);
        if (snapshots.rows().isEmpty()) {
            return Figure.grid("The synapses of a pool", List.of(), 1, WIDTH, HEIGHT);
        }
        List<Table> all = snapshots.groupBy("frames").values().stream()
                .sorted(Comparator.comparingDouble(snapshot -> snapshot.numbers("frames")[0]))
                .toList();
        double full = synapses(all.get(all.size() - 1));
        List<Table> shown = SHARES_OF_FULL_SPREAD.stream()
                .map(share -> Collections.min(
                        all, Comparator.comparingDouble(snapshot -> Math.abs(synapses(snapshot) - share * full))))
                .distinct()
                .sorted(Comparator.comparingInt(all::indexOf))
                .toList();
        double most = PlainCharts.largest(snapshots, "synapses");
        ColourScale scale = new ColourScale("Synapses at the position", 0, Math.max(1, most));
        List<HeatMap> panels = shown.stream()
                .map(snapshot -> new HeatMap(
                                String.format(Locale.ROOT, "%,.0f frames", snapshot.numbers("frames")[0]),
                                snapshot,
                                "synapses",
                                scale)
                        .ring(fovea))
                .toList();
        String title = "The synapses of pool " + snapshots.texts("pool").get(0) + " (○ the fovea)";
        return Figure.grid(title, panels, panels.size(), WIDTH, HEIGHT).with(scale);
    }

    private static HeatMap map(Table map) {
        return new HeatMap(
                StringUtils.abbreviate(map.texts("unit").get(0), "…", LONGEST_TITLE), map, "response", RESPONSE);
    }

    /** A stimulus, drawn smaller than the maps beside it. */
    private static Panel inset(Stimulus stimulus, String caption) {
        return (graphics, area) -> Drawing.of(stimulus.pattern(), caption)
                .draw(graphics, new Rectangle2D.Double(area.getX(), area.getY() + 38, area.getWidth(), 112));
    }

    private static double synapses(Table snapshot) {
        return Arrays.stream(snapshot.numbers("synapses")).sum();
    }
}
