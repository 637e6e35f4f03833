package org.tessera.plot;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.tessera.core.Settings;
import org.tessera.io.Table;
import org.tessera.plot.LineChart.Scale;

/** Draws {@link Chart#lines}, {@link Chart#bars} and {@link Chart#histograms}. */
final class PlainCharts {
    private static final int MOST_ACROSS = 3;
    private static final int MOST_BARS_AT_FULL_HEIGHT = 100;
    private static final String VALUE = "{}";

    private PlainCharts() {}

    static Figure lines(Table table, Settings keys) {
        String x = keys.get("x", Settings::asText);
        String y = keys.get("y", Settings::asText);
        Scale scale = keys.choice("x-scale", Scale.LINEAR);
        Optional<Span> range = Span.of(keys);
        String panelTitle = keys.get("panel-title", VALUE, Settings::asText);
        String curveName = keys.get("curve-name", VALUE, Settings::asText);
        String xLabel = keys.get("x-label", x, Settings::asText);
        String yLabel = keys.get("y-label", y, Settings::asText);
        Optional<String> curves = keys.optional("curves", Settings::asText);
        List<String> order = keys.get(
                "curve-order",
                List.of(),
                names -> Settings.asList(names, name -> curveName.replace(VALUE, Settings.asText(name))));
        List<Panel> panels = new ArrayList<>();
        split(table, keys.optional("panels", Settings::asText)).forEach((panel, rows) -> {
            LineChart chart = new LineChart(panelTitle.replace(VALUE, panel), xLabel, yLabel);
            chart.reserve(order).xScale(scale);
            split(rows, curves).forEach((curve, points) -> chart.add(curveName.replace(VALUE, curve), points, x, y));
            range.ifPresent(ends -> chart.yRange(ends.low(), ends.high()));
            panels.add(chart);
        });
        String title = keys.get("title", Settings::asText);
        return panels.size() == 1
                ? Figure.of(title, panels.get(0))
                : Figure.grid(title, panels, Math.min(MOST_ACROSS, panels.size()), 340, 280);
    }

    static Figure bars(Table table, Settings keys) {
        String names = keys.get("names", Settings::asText);
        String y = keys.get("y", Settings::asText);
        Span span = Span.of(keys).orElseGet(() -> {
            double longest = Math.max(largest(table, y), largest(table, "high"));
            return new Span(0, longest > 0 ? longest : 1);
        });
        Optional<BarChart.Beside> beside = keys.optional("beside", Settings::asText)
                .map(column -> new BarChart.Beside(
                        column,
                        keys.get("beside-name", column, Settings::asText),
                        keys.get("y-name", y, Settings::asText)));
        Optional<Double> chance = keys.optional("chance", Settings::asNumber);
        BarChart chart = new BarChart(table, names, y, keys.get("y-label", y, Settings::asText), span, beside, chance);
        int labels = table.texts(names).stream()
                .mapToInt(name -> Lettering.width(name, Style.TEXT))
                .max()
                .orElse(0);
        return Figure.grid(
                keys.get("title", Settings::asText),
                List.of(chart),
                1,
                Math.min(900, Math.max(520, 380 + labels)),
                60
                        + (beside.isPresent() ? 26 : 22)
                                * Math.min(
                                        MOST_BARS_AT_FULL_HEIGHT, table.rows().size()));
    }

    static Figure histograms(Table bins, Settings keys) {
        String xLabel = keys.get("x-label", Settings::asText);
        String yLabel = keys.get("y-label", Settings::asText);
        Map<?, ?> titles = keys.get("panel-titles", Settings::asMap);
        double tallest = Math.max(1, largest(bins, "percent"));
        List<Panel> panels = new ArrayList<>();
        split(bins, keys.optional("panels", Settings::asText))
                .forEach((name, own) -> panels.add(
                        new Histogram(Objects.toString(titles.get(name), name), own, xLabel, yLabel, tallest)));
        return Figure.grid(keys.get("title", Settings::asText), panels, panels.size(), 270, 230);
    }

    /** The largest number in a column, passing over empty cells; at least 0. */
    static double largest(Table table, String column) {
        return Arrays.stream(table.numbers(column)).filter(Double::isFinite).reduce(0, Math::max);
    }

    /** By a column, or whole if there is none. */
    private static Map<String, Table> split(Table table, Optional<String> column) {
        return column.map(table::groupBy).orElseGet(() -> Map.of("", table));
    }
}
