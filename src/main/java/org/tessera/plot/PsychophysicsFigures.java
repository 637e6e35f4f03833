package org.tessera.plot;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.tessera.core.Settings;
import org.tessera.io.Table;
import org.tessera.stimulus.PictureFamily.Pair;

/** Accuracy and d′ against displacement and practice. Each figure has a column for each family of patterns. */
public final class PsychophysicsFigures {
    private static final int WIDTH = 350;
    private static final int HEIGHT = 245;
    private static final String TASK = "task";
    private static final String BEFORE = "before";
    private static final String ONE_PLACE = "one-place";
    private static final String NETWORK = "network";

    /** A column of the table, with its axis. */
    private record Measure(String column, String label, double low, double high) {}

    /** A curve's name, and the account and phase that it is of. */
    private record Choice(String name, String account, String phase) {}

    private static final List<Choice> BY_DISPLACEMENT = List.of(
            new Choice("network", NETWORK, ONE_PLACE),
            new Choice("replication", "replication", ONE_PLACE),
            new Choice("shifter", "shifter", ONE_PLACE),
            new Choice("unpractised", NETWORK, BEFORE));

    private static final List<Choice> BY_PRACTICE = List.of(
            new Choice(NETWORK, NETWORK, "many-places"),
            new Choice("replication", "replication", "many-places"),
            new Choice("shifter", "shifter", "many-places"),
            new Choice("one place", "network-at-one-place", "many-places"));

    private PsychophysicsFigures() {}

    /** Two figures for each task, by name, from a table with a row for each condition. */
    public static Map<String, Chart> curves(Table conditions, String familiar) {
        Map<String, Chart> charts = new LinkedHashMap<>();
        for (String task : conditions.groupBy(TASK).keySet()) {
            charts.put(
                    task + "-displacement",
                    chart(ChartKind.DISPLACEMENT, conditions, task, familiar)
                            .captioned("The network and two rival accounts after practice at one place, and the"
                                    + " network before it. Intervals are over observers."));
            charts.put(
                    task + "-practice",
                    chart(ChartKind.PRACTICE, conditions, task, familiar)
                            .captioned("Whether practice at more and more places carries over to one that was never"
                                    + " practised. Intervals are over observers."));
        }
        return charts;
    }

    private static Chart chart(ChartKind kind, Table conditions, String task, String familiar) {
        return Chart.of(kind, conditions).with(TASK, task).with("familiar", familiar);
    }

    static Figure drawDisplacement(Table conditions, Settings keys) {
        return grid(
                ", before and after practice at one place",
                conditions,
                keys,
                BY_DISPLACEMENT,
                "displacement",
                "displacement from the trained place (pixels)");
    }

    static Figure drawPractice(Table conditions, Settings keys) {
        return grid(
                " at the new place, with practice at many",
                conditions,
                keys,
                BY_PRACTICE,
                "places",
                "further places practised");
    }

    /** Targets beside their foils, so many pairs to a row. */
    public static Figure pairs(List<Pair> pairs, int toARow) {
        List<Panel> drawings = pairs.stream()
                .flatMap(pair -> Stream.of(
                        Drawing.of(pair.target().pattern(), pair.target().name().replaceFirst("-\\d+$", "")),
                        Drawing.of(pair.foil().pattern(), "foil")))
                .toList();
        return Drawing.sheet("Targets, and foils in which one mark has moved", drawings, 2 * toARow)
                .captioned("A row for each family of patterns. The task is to tell a target from its foil.");
    }

    private static Figure grid(String when, Table all, Settings keys, List<Choice> curves, String x, String xLabel) {
        String task = keys.get(TASK, Settings::asText);
        String familiar = keys.get("familiar", Settings::asText);
        String title = (task.equals("same-different") ? "Same/different" : "Forced choice") + when;
        Table rows = all.where(TASK, task);
        double highest = Math.max(PlainCharts.largest(rows, "d_prime"), PlainCharts.largest(rows, "d_prime_high"));
        List<Measure> measures = List.of(
                new Measure("accuracy", "accuracy", 0.4, 1), new Measure("d_prime", "d′", -0.3, Math.max(1, highest)));
        Map<String, Table> families = rows.groupBy("family");
        List<Panel> charts = new ArrayList<>();
        for (Measure measure : measures) {
            families.forEach((family, own) -> {
                String heading = family.replace('-', ' ') + (family.equals(familiar) ? " (familiar)" : " (novel)");
                LineChart chart = new LineChart(heading, xLabel, measure.label)
                        .yRange(measure.low, measure.high)
                        .xScale(LineChart.Scale.WHOLE);
                for (Choice curve : curves) {
                    Table points = own.where("account", curve.account).where("phase", curve.phase);
                    chart.add(
                            curve.name,
                            points.numbers(x),
                            points.numbers(measure.column),
                            points.numbers(measure.column + "_low"),
                            points.numbers(measure.column + "_high"));
                }
                charts.add(chart);
            });
        }
        return Figure.grid(title + ", with 95% intervals", charts, families.size(), WIDTH, HEIGHT);
    }
}
