package org.tessera.plot;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tessera.core.Size;
import org.tessera.io.Table;
import org.tessera.measure.Estimate;
import org.tessera.network.Sighting;
import org.tessera.network.Trial;
import org.tessera.stimulus.Scene;

/** Figures of the search of scenes, and of jumbled shapes. */
public final class AttentionFigures {
    private static final int JUMBLES_SHOWN = 10;
    private static final int STEPS = 20;

    private static final Map<String, String> AXES = Map.of(
            "clutter", "scraps beside the shapes",
            "overlay", "scraps anywhere",
            "window", "side of the window (in clutter)",
            "occlusion", "share of each shape hidden");

    private static final Map<String, String> KEY = Map.of(
            "attention-lenient", "lenient",
            "no-attention", "winner",
            "no-attention-subset", "subset",
            "window-subset", "subset in a window");

    private AttentionFigures() {}

    /** Shapes found, above false conjunctions, with a column for each variable of a table with a row for each point. */
    public static Chart curves(Table points) {
        return Chart.of(ChartKind.SEARCH, points)
                .captioned("Above, the shapes that were found as scenes grow harder. Below, the shapes that were"
                        + " reported but were not there, being made of other shapes' fragments.");
    }

    static Figure drawCurves(Table points) {
        List<Panel> found = new ArrayList<>();
        List<Panel> invented = new ArrayList<>();
        points.groupBy("variable").forEach((variable, rows) -> {
            String across = AXES.getOrDefault(variable, variable);
            LineChart right = new LineChart("", across, "share of shapes found").yRange(0, 1);
            double most = Math.max(1, PlainCharts.largest(rows.where("measure", "false_per_scene"), "high"));
            LineChart wrong = new LineChart("", across, "false conjunctions in a scene").yRange(0, most);
            rows.groupBy("condition").forEach((condition, own) -> {
                String name = KEY.getOrDefault(condition, condition);
                String measure = condition.startsWith("attention") ? "placed" : "named";
                right.add(name, own.where("measure", measure), "level", "value");
                wrong.add(name, own.where("measure", "false_per_scene"), "level", "value");
            });
            found.add(right);
            invented.add(wrong);
        });
        return Figure.grid(
                "Named and placed with attention; merely named without, by winner or subset (shaded: 95% intervals)",
                Stream.concat(found.stream(), invented.stream()).toList(), found.size(), 310, 260);
    }

    public static Figure scenes(List<String> captions, List<Scene> scenes, List<List<Sighting>> found, Size retina) {
        List<SceneDrawing> drawings = IntStream.range(0, scenes.size())
                .mapToObj(k -> new SceneDrawing(captions.get(k), scenes.get(k), found.get(k), retina))
                .toList();
        return Figure.grid(
                        "Shapes (dashed) and the windows that the network found (blue; orange for a false conjunction)",
                        drawings,
                        drawings.size(),
                        290,
                        290)
                .captioned("One scene of each kind, searched with a window of attention.");
    }

    /** How many whole and jumbled shapes each criterion would accept, from a table with a row for each trial. */
    public static Chart jumbling(Table trials) {
        return Chart.of(ChartKind.JUMBLING, trials)
                .captioned("The share of stimuli that drive the shape's unit to a criterion. The further apart the two"
                        + " curves, the better the fragments tell a shape from its jumble.");
    }

    static Figure drawJumbling(Table trials) {
        double[] criteria = IntStream.rangeClosed(1, STEPS)
                .mapToDouble(k -> (double) k / STEPS)
                .toArray();
        List<Panel> charts = new ArrayList<>();
        trials.groupBy("fragments").forEach((fragments, rows) -> {
            LineChart chart = new LineChart(fragments + " fragments", "criterion", "share accepted by the shape's unit")
                    .yRange(0, 1);
            rows.groupBy("stimulus").forEach((stimulus, shown) -> {
                double[] responses = shown.numbers("response");
                List<Estimate> accepted = Arrays.stream(criteria)
                        .map(least -> Arrays.stream(responses)
                                .filter(response -> response >= least)
                                .count())
                        .mapToObj(count -> Estimate.proportion(count / responses.length, responses.length))
                        .toList();
                chart.add(
                        stimulus,
                        criteria,
                        accepted.stream().mapToDouble(Estimate::value).toArray(),
                        accepted.stream().mapToDouble(Estimate::low).toArray(),
                        accepted.stream().mapToDouble(Estimate::high).toArray());
            });
            charts.add(chart);
        });
        return Figure.grid("Whole and jumbled shapes at a new place", charts, charts.size(), 330, 270);
    }

    /** Some shapes, each above its jumble. */
    public static Figure jumbles(List<Trial> whole, List<Trial> jumbled) {
        int shown = Math.min(JUMBLES_SHOWN, whole.size());
        List<Panel> drawings = new ArrayList<>();
        whole.subList(0, shown)
                .forEach(trial -> drawings.add(Drawing.of(trial.stimulus().pattern(), "whole")));
        jumbled.subList(0, shown)
                .forEach(trial -> drawings.add(Drawing.of(trial.stimulus().pattern(), "jumbled")));
        return Drawing.sheet("The same parts in another arrangement", drawings, shown)
                .captioned("Some of the test stimuli, each above its jumble.");
    }
}
