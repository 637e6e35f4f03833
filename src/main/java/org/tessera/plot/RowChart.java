package org.tessera.plot;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jfree.chart.LegendItem;
import org.jfree.chart.axis.NumberAxis;
import org.jfree.chart.plot.PlotOrientation;
import org.jfree.chart.plot.ValueMarker;
import org.jfree.chart.plot.XYPlot;
import org.jfree.chart.renderer.xy.XYErrorRenderer;
import org.jfree.data.xy.XYIntervalSeries;
import org.jfree.data.xy.XYIntervalSeriesCollection;
import org.tessera.core.Settings;
import org.tessera.core.Size;
import org.tessera.io.Table;
import org.tessera.plot.Curve.Point;

/** A horizontal chart with a labelled bar or dot for each row of a table, and a whisker over the row's interval. */
final class RowChart implements Panel {
    private static final Color PALE = new Color(0xC9CED4);
    private static final int MOST_NAMES = 150;
    private static final int TRIMMINGS = 42;

    /** The most of its width that the names take. Longer ones wrap. */
    private static final double NAMES_SHARE = 0.45;
    /** Half the thickness of a bar, in rows. */
    private static final double HALF = 0.36;

    private final Table table;
    private final List<String> names;
    private final String y;
    private final XYErrorRenderer whiskers = new XYErrorRenderer();
    private final List<LegendItem> key = new ArrayList<>();
    private final XYPlot plot;

    private RowChart(Table table, Settings keys) {
        this.table = table;
        names = table.texts(keys.get("names", Settings::asText));
        y = keys.get("y", Settings::asText);
        NumberAxis rows = Style.axis("", -0.5, Math.max(1, names.size()) - 0.5);
        rows.setInverted(true);
        NumberAxis values = new NumberAxis(keys.get("y-label", y, Settings::asText));
        values.setAutoRangeStickyZero(false);
        values.setAutoRangeMinimumSize(1e-3);
        Span.of(keys, "y-range").ifPresent(span -> span.fix(values));
        whiskers.setDrawXError(false);
        whiskers.setErrorStroke(new BasicStroke(1.1f));
        whiskers.setCapLength(6);
        plot = Style.plot(null, rows, values, whiskers);
        plot.setOrientation(PlotOrientation.HORIZONTAL);
    }

    /** Bars. Another column may be drawn pale beside each, and a level for chance as a dashed line. */
    static Figure bars(Table table, Settings keys) {
        RowChart chart = new RowChart(table, keys);
        Optional<String> beside = keys.optional("beside", Settings::asText);
        XYIntervalSeriesCollection first = chart.marks(chart.y, -HALF, beside.isPresent() ? HALF / 3 : HALF);
        chart.plot.setDataset(first);
        chart.whiskers.setDefaultShapesVisible(false);
        chart.whiskers.setErrorPaint(Style.INK);
        chart.under(first, Style.series(5));
        beside.ifPresent(column -> {
            chart.under(chart.marks(column, HALF / 3, HALF), PALE);
            chart.key.add(new LegendItem(keys.get("y-name", chart.y, Settings::asText), Style.series(5)));
            chart.key.add(new LegendItem(keys.get("beside-name", column, Settings::asText), PALE));
        });
        keys.optional("chance", Settings::asNumber).ifPresent(level -> {
            BasicStroke dashed = Style.dashed(1.2f);
            chart.plot.addRangeMarker(new ValueMarker(level, Style.series(1), dashed));
            chart.key.add(
                    new LegendItem("chance", "", "", "", new Line2D.Double(-7, 0, 7, 0), dashed, Style.series(1)));
        });
        return chart.figure(beside.isPresent() ? 26 : 22);
    }

    /** Dots, beside a line at zero. */
    static Figure intervals(Table table, Settings keys) {
        RowChart chart = new RowChart(table, keys);
        chart.plot.setDataset(chart.marks(chart.y, 0, 0));
        chart.whiskers.setSeriesPaint(0, Style.series(0));
        chart.whiskers.setSeriesShape(0, new Ellipse2D.Double(-3, -3, 6, 6));
        chart.plot.addRangeMarker(new ValueMarker(0, Style.INK, Style.HAIRLINE));
        return chart.figure(22);
    }

    /** Rows grow to hold their names. */
    @Override
    public double height(Size aim, double width) {
        List<Lettering> labels = labels(width);
        double tallest = labels.stream().mapToDouble(Lettering::height).max().orElse(0) * 1.3;
        double aimed = (aim.height() - TRIMMINGS) * Math.sqrt(Math.min(1, width / aim.width()));
        return axes().trimmings(width - margin(width)) + Math.max(20, Math.max(aimed, tallest * labels.size()));
    }

    @Override
    public void draw(Graphics2D graphics, Rectangle2D area) {
        double margin = margin(area.getWidth());
        Rectangle2D right =
                new Rectangle2D.Double(area.getX() + margin, area.getY(), area.getWidth() - margin, area.getHeight());
        axes().draw(graphics, right);
        Rectangle2D data = axes().inside(right);
        List<Lettering> labels = labels(area.getWidth());
        for (int k = 0; k < labels.size(); k++) {
            double middle = data.getY() + (k * namedEvery() + 0.5) * data.getHeight() / names.size();
            labels.get(k).draw(graphics, data.getX() - 4, middle - labels.get(k).height() / 2, 1, Style.INK);
        }
    }

    private Axes axes() {
        return Axes.of(plot, Ruler.of(plot.getRangeAxis(), Ruler.Scale.LINEAR), Ruler.NONE);
    }

    private int namedEvery() {
        return Math.max(1, (names.size() + MOST_NAMES - 1) / MOST_NAMES);
    }

    private List<Lettering> labels(double width) {
        return IntStream.iterate(0, row -> row < names.size(), row -> row + namedEvery())
                .mapToObj(row -> Lettering.wrapped(names.get(row), Style.TEXT, NAMES_SHARE * width))
                .toList();
    }

    private double margin(double width) {
        return labels(width).stream().mapToDouble(Lettering::width).max().orElse(0) + 4;
    }

    XYPlot plot() {
        return plot;
    }

    /** Adds bars. What is added later is drawn earlier, so they lie under the whiskers. */
    private void under(XYIntervalSeriesCollection bars, Color colour) {
        int layer = plot.getDatasetCount();
        plot.setDataset(layer, bars);
        plot.setRenderer(layer, Style.bars(colour));
    }

    /** A column's values, as marks that fill a part of each row, measured from its middle. */
    private XYIntervalSeriesCollection marks(String column, double from, double to) {
        XYIntervalSeries series = new XYIntervalSeries(column);
        for (Point mark : Curve.points(table, row -> row, column)) {
            series.add(mark.x() + (from + to) / 2, mark.x() + from, mark.x() + to, mark.y(), mark.low(), mark.high());
        }
        XYIntervalSeriesCollection marks = new XYIntervalSeriesCollection();
        marks.addSeries(series);
        return marks;
    }

    private Figure figure(int rowHeight) {
        int width = Math.max(520, 400 + (int) margin(1200));
        int height = TRIMMINGS + rowHeight * Math.min(MOST_NAMES, names.size());
        return Figure.grid("", List.of(this), 1, width, height).over(new Legend(key));
    }
}
