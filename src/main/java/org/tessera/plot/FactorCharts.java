package org.tessera.plot;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.IntToDoubleFunction;
import java.util.stream.Collectors;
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

    /** Draws curves if some key has several numeric values and the curves would be few. Otherwise draws a row each. */
    static Figure drawMeans(Table all, Settings settings) {
        String metric = settings.get(METRIC, Settings::asText);
        List<String> keys = settings.get(KEYS, names -> Settings.asList(names, Settings::asText));
        Table means = all.where(METRIC, metric);
        String by = keys.stream().map(key -> shortName(means, key)).collect(Collectors.joining(", "));
        Chart chart = keys.stream()
                .filter(key -> isAnAxis(means, key))
                .findFirst()
                .map(x -> curves(means, without(keys, x), x))
                .orElseGet(() -> rows(means, row -> name(means, row, keys), "mean"));
        return draw(
                chart.y("y", metric + " (mean over seeds, with 95% interval)")
                        .titled(keys.isEmpty() ? metric : metric + " by " + by),
                settings);
    }

    static Figure drawDifferences(Table all, Settings settings) {
        String metric = settings.get(METRIC, Settings::asText);
        List<String> keys = settings.get(KEYS, names -> Settings.asList(names, Settings::asText));
        Table pairs = all.where(METRIC, metric);
        IntFunction<String> names = row -> {
            String key = cell(pairs, row, "compared");
            String change = name(pairs, row, List.of(key)) + " − " + brief(cell(pairs, row, "baseline"));
            return keys.size() == 1 ? change : change + "  (" + name(pairs, row, without(keys, key)) + ")";
        };
        return draw(
                rows(pairs, names, "difference")
                        .y("y", "Mean difference, with 95% interval")
                        .titled("Differences in " + metric + ", paired by seed"),
                settings);
    }

    /** Draws a plain chart, with the settings that are meant for it. */
    private static Figure draw(Chart plain, Settings settings) {
        Chart chart = plain;
        for (String key : without(without(settings.keys(), KEYS), METRIC)) {
            chart = key.equals("where") ? chart : chart.with(key, settings.get(key, value -> value));
        }
        return chart.draw();
    }

    private static boolean isAnAxis(Table means, String key) {
        long points = means.texts(key).stream().distinct().count();
        return points >= LEAST_POINTS
                && means.rows().size() <= MOST_CURVES * points
                && Arrays.stream(numbers(means, key)).allMatch(Double::isFinite);
    }

    private static Chart curves(Table means, List<String> others, String x) {
        double[] along = numbers(means, x);
        boolean wide = NumberUtils.min(along) > 0 && NumberUtils.max(along) >= 100 * NumberUtils.min(along);
        Chart lines = Chart.lines("", points(means, row -> name(means, row, others), row -> along[row], "mean"))
                .x("x", x)
                .curves("name");
        return wide ? lines.logX() : lines;
    }

    private static Chart rows(Table table, IntFunction<String> names, String column) {
        return Chart.of(ChartKind.INTERVALS, points(table, names, row -> row, column))
                .with("names", "name");
    }

    private static Table points(Table table, IntFunction<String> names, IntToDoubleFunction x, String column) {
        Table points = Table.of("name", "x", "y", "low", "high");
        double[] y = table.numbers(column);
        double[] low = table.numbers("low");
        double[] high = table.numbers("high");
        for (int row = 0; row < y.length; row++) {
            points.add(names.apply(row), x.applyAsDouble(row), y[row], low[row], high[row]);
        }
        return points;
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

    /** Shortens a long value from the front, because file paths differ mostly at the end. */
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
