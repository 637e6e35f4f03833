package org.tessera.plot;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.Line2D;
import java.awt.geom.Rectangle2D;
import java.util.Optional;
import org.jfree.chart.LegendItem;
import org.jfree.chart.LegendItemCollection;
import org.jfree.chart.axis.AxisLocation;
import org.jfree.chart.axis.NumberAxis;
import org.jfree.chart.plot.DatasetRenderingOrder;
import org.jfree.chart.plot.PlotOrientation;
import org.jfree.chart.plot.ValueMarker;
import org.jfree.chart.plot.XYPlot;
import org.jfree.chart.renderer.xy.StandardXYBarPainter;
import org.jfree.chart.renderer.xy.XYBarRenderer;
import org.jfree.chart.renderer.xy.XYErrorRenderer;
import org.jfree.data.xy.XYIntervalSeries;
import org.jfree.data.xy.XYIntervalSeriesCollection;
import org.tessera.io.Table;

/**
 * A horizontal bar for each row of a table, with a whisker from its {@code low} to its {@code high}.
 *
 * @param beside another column, drawn as a pale bar under each
 * @param chance where to draw a dashed line
 */
record BarChart(
        Table table,
        String nameColumn,
        String valueColumn,
        String axisLabel,
        Span span,
        Optional<Beside> beside,
        Optional<Double> chance)
        implements Panel {
    private static final Color PALE = new Color(0xC9CED4);
    private static final BasicStroke DASHED =
            new BasicStroke(1.2f, BasicStroke.CAP_BUTT, BasicStroke.JOIN_ROUND, 1, new float[] {4, 3}, 0);

    /** A second column, with what the key calls it and the first. */
    record Beside(String column, String name, String firstName) {}

    @Override
    public void draw(Graphics2D graphics, Rectangle2D area) {
        Style.chart("", plot(), beside.isPresent() || chance.isPresent()).draw(graphics, area);
    }

    XYPlot plot() {
        NumberAxis values = Style.numberAxis(axisLabel);
        span.fix(values);
        Color colour = Style.series(5);
        XYBarRenderer bars = new XYBarRenderer();
        bars.setBarPainter(new StandardXYBarPainter());
        bars.setShadowVisible(false);
        bars.setSeriesPaint(0, colour);
        bars.setSeriesPaint(1, PALE);
        XYErrorRenderer whiskers = new XYErrorRenderer();
        whiskers.setDrawXError(false);
        whiskers.setDefaultShapesVisible(false);
        whiskers.setErrorPaint(Style.INK);
        whiskers.setErrorStroke(new BasicStroke(1));
        whiskers.setCapLength(6);

        XYIntervalSeries first = series(valueColumn, "low", "high", -0.36, beside.isPresent() ? 0.12 : 0.36);
        XYIntervalSeriesCollection all = new XYIntervalSeriesCollection();
        all.addSeries(first);
        XYIntervalSeriesCollection whiskered = new XYIntervalSeriesCollection();
        whiskered.addSeries(first);
        XYPlot plot = new XYPlot(all, Style.rowAxis(table.texts(nameColumn)), values, bars);
        LegendItemCollection key = new LegendItemCollection();
        beside.ifPresent(other -> {
            all.addSeries(series(other.column, other.column, other.column, 0.12, 0.36));
            key.add(new LegendItem(other.firstName, colour));
            key.add(new LegendItem(other.name, PALE));
        });
        chance.ifPresent(level -> {
            plot.addRangeMarker(new ValueMarker(level, Style.series(1), DASHED));
            key.add(new LegendItem("chance", "", "", "", new Line2D.Double(-7, 0, 7, 0), DASHED, Style.series(1)));
        });
        plot.setFixedLegendItems(key);
        plot.setDataset(1, whiskered);
        plot.setRenderer(1, whiskers);
        plot.setDatasetRenderingOrder(DatasetRenderingOrder.FORWARD);
        plot.setOrientation(PlotOrientation.HORIZONTAL);
        plot.setRangeAxisLocation(AxisLocation.BOTTOM_OR_LEFT);
        plot.setDomainGridlinesVisible(false);
        plot.setRangeGridlinePaint(Style.FAINT);
        plot.setRangeGridlineStroke(Style.HAIRLINE);
        return plot;
    }

    /** Bars that fill a part of each row, measured from its middle. */
    private XYIntervalSeries series(String column, String lowColumn, String highColumn, double from, double to) {
        double[] value = table.numbers(column);
        double[] low = table.numbers(lowColumn);
        double[] high = table.numbers(highColumn);
        XYIntervalSeries series = new XYIntervalSeries(column);
        for (int k = 0; k < value.length; k++) {
            Curve.Point bar = new Curve.Point(k + (from + to) / 2, value[k], low[k], high[k]);
            if (Double.isFinite(bar.y())) {
                series.add(bar.x(), k + from, k + to, bar.y(), bar.low(), bar.high());
            }
        }
        return series;
    }
}
