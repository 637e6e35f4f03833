package org.tessera.plot;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.math.NumberUtils;
import org.tessera.core.Settings;
import org.tessera.io.Table;

/** The charts of a sweep over config keys. Their tables have a column for each key, and one that names the metric. */
public final class FactorCharts {
    private static final String KEYS = "keys";
    private static final String METRIC = "metric";
    private static final int MOST_CURVES = 8;
    private static final int LEAST_POINTS = 3;
    private static final int MOST_ROWS_AT_FULL_HEIGHT = 150;
    private static final int LONGEST_VALUE = 32;

    private FactorCharts() {}

    public static Chart means(Table means, List<String> keys, String metric) {
        return Chart.of(ChartKind.SWEEP_MEANS, means)
                .with(KEYS, keys)
                .with(METRIC, metric)
                .captioned(
                        "Means over the seeds, with Student's 95% intervals. Seeds that all agree get the interval of"
                                + " one run's trials, or none.");
    }

    public static Chart differences(Table comparisons, List<String> keys, String metric) {
        return Chart.of(ChartKind.SWEEP_DIFFERENCES, comparisons)
                .with(KEYS, keys)
                .with(METRIC, metric)
                .captioned("Each value of a key minus its first value, seed by seed, with the other keys the same.");
    }

    /** Curves against the first key that has enough numbers, if they are few enough to tell apart; or else rows. */
    static Figure drawMeans(Table all, Settings settings) {
        String metric = settings.get(METRIC, Settings::asText);
        List<String> keys = settings.get(KEYS, names -> Settings.asList(names, Settings::asText));
        Table means = all.where(METRIC, metric);
        String title = keys.isEmpty()
                ? metric
                : metric + " by "
                        + keys.stream().map(key -> shortName(means, key)).collect(Collectors.joining(", "));
        String axis = settings.get("y-label", metric + " (mean over seeds, with 95% interval)", Settings::asText);
        Optional<String> across =
                keys.stream().filter(key -> isAnAxis(means, key)).findFirst();
        return across.map(x -> Figure.of(title, curves(means, keys, x, axis, settings)))
                .orElseGet(() -> rows(
                        title,
                        new IntervalChart(
                                IntStream.range(0, means.rows().size())
                                        .mapToObj(row -> name(means, row, keys))
                                        .toList(),
                                means,
                                "mean",
                                axis,
                                Span.of(settings))));
    }

    static Figure drawDifferences(Table all, Settings settings) {
        String metric = settings.get(METRIC, Settings::asText);
        List<String> keys = settings.get(KEYS, names -> Settings.asList(names, Settings::asText));
        Table comparisons = all.where(METRIC, metric);
        List<String> names = new ArrayList<>();
        List<String> compared = comparisons.texts("compared");
        List<String> baselines = comparisons.texts("baseline");
        for (int row = 0; row < compared.size(); row++) {
            String key = compared.get(row);
            String change = name(comparisons, row, List.of(key)) + " − " + brief(baselines.get(row));
            names.add(keys.size() == 1 ? change : change + "  (" + name(comparisons, row, without(keys, key)) + ")");
        }
        return rows(
                "Differences in " + metric + ", paired by seed",
                new IntervalChart(
                        names,
                        comparisons,
                        "difference",
                        settings.get("y-label", "Mean difference, with 95% interval", Settings::asText),
                        Span.of(settings)));
    }

    private static boolean isAnAxis(Table means, String key) {
        long points = means.texts(key).stream().distinct().count();
        return points >= LEAST_POINTS
                && means.rows().size() <= MOST_CURVES * points
                && Arrays.stream(numbers(means, key)).allMatch(Double::isFinite);
    }

    private static LineChart curves(Table means, List<String> keys, String x, String axis, Settings settings) {
        double[] along = numbers(means, x);
        Table points = Table.of("curve", "x", "mean", "low", "high");
        double[] mean = means.numbers("mean");
        double[] low = means.numbers("low");
        double[] high = means.numbers("high");
        for (int row = 0; row < along.length; row++) {
            points.add(name(means, row, without(keys, x)), along[row], mean[row], low[row], high[row]);
        }
        LineChart chart = new LineChart("", settings.get("x-label", x, Settings::asText), axis);
        points.groupBy("curve").forEach((name, curve) -> chart.add(name, curve, "x", "mean"));
        Span.of(settings).ifPresent(span -> chart.yRange(span.low(), span.high()));
        boolean wide = NumberUtils.min(along) > 0 && NumberUtils.max(along) >= 100 * NumberUtils.min(along);
        return chart.xScale(settings.choice("x-scale", wide ? LineChart.Scale.LOG : LineChart.Scale.LINEAR));
    }

    private static Figure rows(String title, IntervalChart chart) {
        int labels = chart.names().stream()
                .mapToInt(name -> Lettering.width(name, Style.TEXT))
                .max()
                .orElse(0);
        int height = 64 + 22 * Math.min(MOST_ROWS_AT_FULL_HEIGHT, chart.names().size());
        return Figure.grid(title, List.of(chart), 1, 400 + labels, height);
    }

    private static String name(Table table, int row, List<String> keys) {
        return keys.stream()
                .map(key -> shortName(table, key) + " " + brief(cell(table, row, key)))
                .collect(Collectors.joining(", "));
    }

    /** The last part of a key, unless another column ends the same way. */
    private static String shortName(Table table, String key) {
        String last = key.substring(key.lastIndexOf('.') + 1);
        return table.columns().stream()
                                .filter(other -> ("." + other).endsWith("." + last))
                                .count()
                        == 1
                ? last
                : key;
    }

    /** A path is told from others by its end. */
    private static String brief(String value) {
        return value.length() <= LONGEST_VALUE ? value : "…" + StringUtils.right(value, LONGEST_VALUE - 1);
    }

    private static String cell(Table table, int row, String column) {
        return table.rows().get(row).get(table.columns().indexOf(column)).toString();
    }

    private static double[] numbers(Table table, String key) {
        return table.texts(key).stream()
                .mapToDouble(value -> NumberUtils.toDouble(value.replace("_", ""), Double.NaN))
                .toArray();
    }

    private static List<String> without(List<String> keys, String key) {
        return keys.stream().filter(other -> !other.equals(key)).toList();
    }
}
