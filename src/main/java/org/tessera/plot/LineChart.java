package org.tessera.plot;

import java.awt.BasicStroke;
import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.jfree.chart.LegendItem;
import org.jfree.chart.LegendItemCollection;
import org.jfree.chart.axis.NumberAxis;
import org.jfree.chart.axis.ValueAxis;
import org.jfree.chart.plot.XYPlot;
import org.jfree.chart.renderer.xy.DeviationRenderer;
import org.jfree.chart.renderer.xy.XYErrorRenderer;
import org.jfree.chart.renderer.xy.XYLineAndShapeRenderer;
import org.jfree.chart.util.ShapeUtils;
import org.jfree.data.xy.YIntervalSeries;
import org.jfree.data.xy.YIntervalSeriesCollection;
import org.tessera.io.Table;
import org.tessera.plot.Curve.Point;

/** Curves with their intervals. One that would be hidden under another is not drawn, and the key says where it is. */
final class LineChart implements Panel {
    private static final int MOST_MARKERS = 40;

    /** More bands than this run together, so whiskers are drawn. */
    private static final int MOST_BANDS = 3;

    /** The share of the y axis that a line's width covers. */
    private static final double HIDDEN = 0.005;

    enum Scale {
        LINEAR,
        WHOLE,
        LOG
    }

    private final String title;
    private final String xLabel;
    private final NumberAxis yAxis;
    private final List<String> styles = new ArrayList<>();
    private final List<Curve> curves = new ArrayList<>();
    private Scale scale = Scale.LINEAR;

    LineChart(String title, String xLabel, String yLabel) {
        this.title = title;
        this.xLabel = xLabel;
        yAxis = Style.numberAxis(yLabel);
    }

    /** Gives out the first styles to these names, whether or not their curves are then added. */
    LineChart reserve(List<String> names) {
        styles.addAll(names);
        return this;
    }

    /** Adds a curve from two columns, with its interval from {@code low} and {@code high} if the table has them. */
    LineChart add(String name, Table table, String xColumn, String yColumn) {
        boolean interval = table.columns().contains("low");
        return add(
                name,
                table.numbers(xColumn),
                table.numbers(yColumn),
                table.numbers(interval ? "low" : yColumn),
                table.numbers(interval ? "high" : yColumn));
    }

    LineChart add(String name, double[] x, double[] y, double[] low, double[] high) {
        if (!styles.contains(name)) {
            styles.add(name);
        }
        List<Point> points = IntStream.range(0, x.length)
                .filter(k -> Double.isFinite(x[k]) && Double.isFinite(y[k]))
                .mapToObj(k -> new Point(x[k], y[k], low[k], high[k]))
                .sorted(Comparator.comparingDouble(Point::x))
                .toList();
        if (!points.isEmpty()) {
            curves.add(new Curve(name, styles.indexOf(name), points));
            curves.sort(Comparator.comparingInt(Curve::style));
        }
        return this;
    }

    LineChart yRange(double low, double high) {
        new Span(low, high).fix(yAxis);
        return this;
    }

    LineChart xScale(Scale chosen) {
        scale = chosen;
        return this;
    }

    @Override
    public void draw(Graphics2D graphics, Rectangle2D area) {
        Style.chart(
                        title,
                        plot(),
                        curves.stream().anyMatch(curve -> !curve.name().isEmpty()))
                .draw(graphics, area);
    }

    XYPlot plot() {
        Style.spread(yAxis, DoubleStream.concat(values(Point::low), values(Point::high)));
        DoubleSummaryStatistics heights = values(Point::y).summaryStatistics();
        double hidden = HIDDEN
                * (yAxis.isAutoRange()
                        ? heights.getMax() - heights.getMin()
                        : yAxis.getRange().getLength());
        List<Curve> drawn = new ArrayList<>();
        for (Curve curve : curves) {
            if (drawn.stream().noneMatch(other -> curve.liesOn(other, hidden))) {
                drawn.add(curve);
            }
        }
        XYLineAndShapeRenderer renderer = renderer(drawn);
        YIntervalSeriesCollection dataset = new YIntervalSeriesCollection();
        for (int k = 0; k < drawn.size(); k++) {
            YIntervalSeries series = new YIntervalSeries(drawn.get(k).name());
            drawn.get(k).points().forEach(point -> series.add(point.x(), point.y(), point.low(), point.high()));
            dataset.addSeries(series);
            style(renderer, k, drawn.get(k));
        }
        XYPlot plot = new XYPlot(dataset, xAxis(), yAxis, renderer);
        LegendItemCollection key = new LegendItemCollection();
        List<Curve> unlisted = new ArrayList<>(curves);
        for (int k = 0; k < drawn.size(); k++) {
            Curve shown = drawn.get(k);
            key.add(renderer.getLegendItem(0, k));
            List<Curve> under = unlisted.stream()
                    .filter(curve -> curve.liesOn(shown, hidden))
                    .toList();
            unlisted.removeAll(under);
            under.stream().filter(curve -> !curve.equals(shown)).forEach(curve -> key.add(sameAsLast(curve.name())));
        }
        plot.setFixedLegendItems(key);
        plot.setDomainGridlinesVisible(false);
        plot.setRangeGridlinePaint(Style.FAINT);
        plot.setRangeGridlineStroke(Style.HAIRLINE);
        return plot;
    }

    private static LegendItem sameAsLast(String name) {
        LegendItem item = new LegendItem("≈ " + name);
        item.setShapeVisible(false);
        item.setShape(new Rectangle2D.Double());
        return item;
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
        float[] dashes = k == 0 ? null : new float[] {2f + 2 * (k % 4), 2f + k % 3};
        renderer.setSeriesStroke(
                series, new BasicStroke(1.6f, BasicStroke.CAP_BUTT, BasicStroke.JOIN_ROUND, 1, dashes, k));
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
        if (scale == Scale.LOG && values(Point::x).allMatch(x -> x > 0)) {
            axis = Style.styled(new LogScale(xLabel));
        } else {
            NumberAxis linear = Style.numberAxis(scale == Scale.LOG ? xLabel + " (linear, as it reaches 0)" : xLabel);
            linear.setAutoRangeIncludesZero(false);
            linear.setAutoRangeStickyZero(false);
            if (scale == Scale.WHOLE) {
                linear.setStandardTickUnits(NumberAxis.createIntegerTickUnits());
            }
            axis = linear;
        }
        Style.spread(axis, values(Point::x));
        return axis;
    }

    private DoubleStream values(ToDoubleFunction<Point> part) {
        return curves.stream().flatMap(curve -> curve.points().stream()).mapToDouble(part);
    }
}
