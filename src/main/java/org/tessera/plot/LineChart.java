package org.tessera.plot;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Shape;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import org.jfree.chart.LegendItem;
import org.jfree.chart.axis.LogAxis;
import org.jfree.chart.axis.NumberAxis;
import org.jfree.chart.axis.ValueAxis;
import org.jfree.chart.renderer.xy.DeviationRenderer;
import org.jfree.chart.renderer.xy.XYErrorRenderer;
import org.jfree.chart.renderer.xy.XYLineAndShapeRenderer;
import org.jfree.chart.util.ShapeUtils;
import org.jfree.data.xy.YIntervalSeries;
import org.jfree.data.xy.YIntervalSeriesCollection;
import org.tessera.core.Settings;
import org.tessera.io.Table;
import org.tessera.plot.Curve.Point;
import org.tessera.plot.Ruler.Scale;

/** Curves with their intervals. One that would be hidden under another is not drawn, and the key says where it is. */
record LineChart(String title, String xLabel, Scale scale, String yLabel, Optional<Span> span, List<Curve> curves) {
    private static final int MOST_ACROSS = 3;
    private static final int MOST_MARKERS = 40;
    /** More bands than this run together, so whiskers are drawn. */
    private static final int MOST_BANDS = 3;
    /** The share of the y axis that a line's width covers. */
    private static final double HIDDEN = 0.005;

    /** Makes a curve's points from its rows, and the names of the x and y columns. */
    @FunctionalInterface
    interface Tracing {
        List<Point> points(Table rows, String x, String y);
    }

    static Figure figure(Table table, Settings keys, Tracing tracing) {
        String x = keys.get("x", Settings::asText);
        String y = keys.get("y", "y", Settings::asText);
        String xLabel = keys.get("x-label", x, Settings::asText);
        String yLabel = keys.get("y-label", y, Settings::asText);
        Map<?, ?> xLabels = keys.get("x-labels", Map.of(), Settings::asMap);
        Scale scale = keys.choice("x-scale", Scale.LINEAR);
        Optional<Span> fixed = Span.of(keys, "y-range");
        Optional<Span> least = Span.of(keys, "y-covers");
        boolean shared = keys.flag("y-shared", false);
        Facets facets = Facets.from(keys);
        Map<String, Table> series = series(table, keys);
        Map<String, List<Curve>> curves = new LinkedHashMap<>();
        facets.split(table).keySet().forEach(value -> curves.put(value, new ArrayList<>()));
        int style = 0;
        for (Map.Entry<String, Table> one : series.entrySet()) {
            for (Map.Entry<String, Table> part : facets.split(one.getValue()).entrySet()) {
                List<Point> points = tracing.points(part.getValue(), x.replace(Facets.VALUE, part.getKey()), y);
                if (!points.isEmpty()) {
                    Objects.requireNonNull(curves.get(part.getKey())).add(new Curve(one.getKey(), style, points));
                }
            }
            style++;
        }
        List<Curve> all = curves.values().stream().flatMap(List::stream).toList();
        List<LineChart> charts = new ArrayList<>();
        curves.forEach((value, own) -> {
            Optional<Span> span = fixed.or(() -> least.map(
                    ends -> ends.upTo(values(shared ? all : own, Point::high).toArray())));
            charts.add(new LineChart(
                    facets.title(value), Objects.toString(xLabels.get(value), xLabel), scale, yLabel, span, own));
        });
        return together(charts);
    }

    /** Puts charts side by side over one legend. If there are several, a note under each names its hidden curves. */
    private static Figure together(List<LineChart> charts) {
        if (charts.size() == 1) {
            List<LegendItem> key = new ArrayList<>();
            for (List<Curve> alike : charts.get(0).alike()) {
                key.addAll(samples(alike.subList(0, 1)));
                alike.stream().skip(1).forEach(curve -> key.add(Legend.words("≈ " + curve.name())));
            }
            return Figure.grid("", List.of(charts.get(0).axes()), 1, 560, 320).over(new Legend(key));
        }
        List<Axes> panels = charts.stream()
                .map(chart -> chart.axes()
                        .noted(chart.alike().stream()
                                .filter(alike -> alike.size() > 1)
                                .map(alike -> alike.stream().map(Curve::name).collect(Collectors.joining(" ≈ ")))
                                .collect(Collectors.joining("; "))))
                .toList();
        List<Curve> all = charts.stream()
                .flatMap(chart -> chart.curves.stream())
                .sorted(Comparator.comparingInt(Curve::style))
                .toList();
        // Four make one row, as one would be left alone on a second.
        int columns = panels.size() <= MOST_ACROSS + 1 ? panels.size() : MOST_ACROSS;
        return Figure.grid("", panels, columns, 340, 260).over(new Legend(samples(all)));
    }

    /** The rows of each curve by its name, in the order of their styles. One with no rows keeps its style. */
    private static Map<String, Table> series(Table table, Settings keys) {
        Map<String, Table> series = new LinkedHashMap<>();
        Facets curves = new Facets(
                keys.optional("curves", Settings::asText),
                keys.get("curve-name", Facets.VALUE, Settings::asText),
                Map.of());
        keys.get("curve-order", List.of(), names -> Settings.asList(names, Settings::asText))
                .forEach(value -> series.put(curves.title(value), new Table(table.columns())));
        keys.optional("series", Settings::asMap)
                .ifPresentOrElse(
                        named -> named.forEach((name, values) ->
                                series.put(name.toString(), Facets.where(table, Settings.asMap(values)))),
                        () -> curves.split(table).forEach((value, rows) -> series.put(curves.title(value), rows)));
        return series;
    }

    /** Groups the curves that lie on top of one another. */
    private List<List<Curve>> alike() {
        DoubleSummaryStatistics heights = values(curves, Point::y).summaryStatistics();
        double hidden = HIDDEN * span.map(ends -> ends.high() - ends.low()).orElse(heights.getMax() - heights.getMin());
        List<List<Curve>> groups = new ArrayList<>();
        for (Curve curve : curves) {
            groups.stream()
                    .filter(group -> curve.liesOn(group.get(0), hidden))
                    .findFirst()
                    .ifPresentOrElse(group -> group.add(curve), () -> groups.add(new ArrayList<>(List.of(curve))));
        }
        return groups;
    }

    private Axes axes() {
        NumberAxis yAxis = new NumberAxis(yLabel);
        span.ifPresent(ends -> ends.fix(yAxis));
        Style.spread(yAxis, DoubleStream.concat(values(curves, Point::low), values(curves, Point::high)));
        List<Curve> drawn = alike().stream().map(group -> group.get(0)).toList();
        XYLineAndShapeRenderer renderer = renderer(drawn);
        YIntervalSeriesCollection dataset = new YIntervalSeriesCollection();
        for (int k = 0; k < drawn.size(); k++) {
            YIntervalSeries series = new YIntervalSeries(drawn.get(k).name());
            drawn.get(k).points().forEach(point -> series.add(point.x(), point.y(), point.low(), point.high()));
            dataset.addSeries(series);
            style(renderer, k, drawn.get(k));
        }
        ValueAxis xAxis = xAxis();
        Scale across = scale == Scale.LOG && !(xAxis instanceof LogAxis) ? Scale.LINEAR : scale;
        return Axes.of(title, Style.plot(dataset, xAxis, yAxis, renderer), across, Scale.LINEAR);
    }

    /** Items of the key, for the curves that have names. */
    private static List<LegendItem> samples(List<Curve> curves) {
        List<LegendItem> items = new ArrayList<>();
        for (Curve curve : curves.stream().filter(one -> !one.name().isEmpty()).toList()) {
            int k = curve.style();
            Shape mark = marker(k);
            Color colour = Style.series(k);
            items.add(new LegendItem(
                    curve.name(),
                    "",
                    "",
                    "",
                    curve.points().size() <= MOST_MARKERS,
                    mark,
                    k == 0,
                    colour,
                    false,
                    colour,
                    pen(k),
                    true,
                    mark,
                    pen(k),
                    colour));
        }
        return items;
    }

    private static BasicStroke pen(int style) {
        float[] dashes = style == 0 ? null : new float[] {2f + 2 * (style % 4), 2f + style % 3};
        return new BasicStroke(1.6f, BasicStroke.CAP_BUTT, BasicStroke.JOIN_ROUND, 1, dashes, style);
    }

    private static XYLineAndShapeRenderer renderer(List<Curve> drawn) {
        // A band needs two points.
        if (drawn.size() <= MOST_BANDS
                && drawn.stream().allMatch(curve -> curve.points().size() > 1)) {
            DeviationRenderer bands = new DeviationRenderer(true, true);
            bands.setAlpha(0.16f);
            return bands;
        }
        XYErrorRenderer whiskers = new XYErrorRenderer();
        whiskers.setDrawXError(false);
        whiskers.setDefaultLinesVisible(true);
        whiskers.setErrorStroke(Style.HAIRLINE);
        whiskers.setCapLength(3);
        return whiskers;
    }

    /** Curves may share some of their points, so each later one has dashes, and a larger marker that is hollow. */
    private static void style(XYLineAndShapeRenderer renderer, int series, Curve curve) {
        int k = curve.style();
        renderer.setSeriesPaint(series, Style.series(k));
        renderer.setSeriesFillPaint(series, Style.series(k));
        renderer.setSeriesStroke(series, pen(k));
        renderer.setSeriesShapesVisible(series, curve.points().size() <= MOST_MARKERS);
        renderer.setSeriesShapesFilled(series, k == 0);
        renderer.setSeriesShape(series, marker(k));
    }

    private static Shape marker(int style) {
        return switch (style % 5) {
            case 1 -> ShapeUtils.createUpTriangle(3.6f);
            case 2 -> ShapeUtils.createDiamond(4.4f);
            case 3 -> ShapeUtils.createDownTriangle(3.6f);
            case 4 -> new Rectangle2D.Double(-3.6, -3.6, 7.2, 7.2);
            default -> style == 0 ? new Ellipse2D.Double(-2.5, -2.5, 5, 5) : new Ellipse2D.Double(-4, -4, 8, 8);
        };
    }

    private ValueAxis xAxis() {
        ValueAxis axis;
        if (scale == Scale.LOG && values(curves, Point::x).allMatch(x -> x > 0)) {
            axis = new LogAxis(xLabel);
            // To choose its ticks it would measure them, in a font that the machine may not have.
            axis.setAutoTickUnitSelection(false);
        } else {
            NumberAxis linear = new NumberAxis(scale == Scale.LOG ? xLabel + " (linear, as it reaches 0)" : xLabel);
            linear.setAutoRangeIncludesZero(false);
            linear.setAutoRangeStickyZero(false);
            axis = linear;
        }
        Style.spread(axis, values(curves, Point::x));
        return axis;
    }

    private static DoubleStream values(List<Curve> curves, ToDoubleFunction<Point> part) {
        return curves.stream().flatMap(curve -> curve.points().stream()).mapToDouble(part);
    }
}
