package org.tessera.plot;

import java.awt.BasicStroke;
import java.awt.Graphics2D;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Rectangle2D;
import org.jfree.chart.axis.LogAxis;
import org.jfree.chart.axis.NumberAxis;
import org.jfree.chart.axis.NumberTickUnit;
import org.jfree.chart.axis.ValueAxis;
import org.jfree.chart.plot.XYPlot;
import org.jfree.chart.renderer.xy.DeviationRenderer;
import org.jfree.chart.util.ShapeUtils;
import org.jfree.data.xy.YIntervalSeries;
import org.jfree.data.xy.YIntervalSeriesCollection;
import org.tessera.io.Table;

/** Curves, each with a shaded interval if it has one. */
final class LineChart implements Panel {
    private static final int MOST_MARKERS = 40;

    private final String title;
    private final YIntervalSeriesCollection curves = new YIntervalSeriesCollection();
    private final NumberAxis yAxis;
    private ValueAxis xAxis;

    LineChart(String title, String xLabel, String yLabel) {
        this.title = title;
        NumberAxis across = Style.numberAxis(xLabel);
        across.setAutoRangeIncludesZero(false);
        xAxis = across;
        yAxis = Style.numberAxis(yLabel);
    }

    /** Adds a curve from two columns, with its interval from {@code low} and {@code high} if the table has them. */
    public LineChart add(String name, Table table, String xColumn, String yColumn) {
        boolean interval = table.columns().contains("low");
        return add(
                name,
                table.numbers(xColumn),
                table.numbers(yColumn),
                table.numbers(interval ? "low" : yColumn),
                table.numbers(interval ? "high" : yColumn));
    }

    public LineChart add(String name, double[] x, double[] y, double[] low, double[] high) {
        YIntervalSeries curve = new YIntervalSeries(name);
        for (int k = 0; k < x.length; k++) {
            curve.add(x[k], y[k], low[k], high[k]);
        }
        curves.addSeries(curve);
        return this;
    }

    /** Fixes the y axis to a range, with a little room round it. */
    public LineChart yRange(double low, double high) {
        double room = (high - low) * 0.03;
        yAxis.setRange(low - room, high + room);
        return this;
    }

    public LineChart logX() {
        LogAxis axis = Style.styled(new LogAxis(xAxis.getLabel()));
        axis.setNumberFormatOverride(Style.numbers());
        axis.setTickUnit(new NumberTickUnit(1, Style.numbers(), 9));
        axis.setMinorTickMarksVisible(true);
        // Room for a long last label.
        axis.setUpperMargin(0.1);
        xAxis = axis;
        return this;
    }

    /** Puts ticks on the x axis at whole numbers only. */
    public LineChart wholeX() {
        xAxis.setStandardTickUnits(NumberAxis.createIntegerTickUnits());
        return this;
    }

    @Override
    public void draw(Graphics2D graphics, Rectangle2D area) {
        DeviationRenderer renderer = new DeviationRenderer(true, true);
        renderer.setAlpha(0.16f);
        for (int k = 0; k < curves.getSeriesCount(); k++) {
            renderer.setSeriesPaint(k, Style.series(k));
            renderer.setSeriesFillPaint(k, Style.series(k));
            // Controls often lie on top of one another, so each has a dash and a marker of its own.
            float[] dashes = k == 0 ? null : new float[] {2f + 2 * (k % 4), 2f + k % 3};
            renderer.setSeriesStroke(
                    k, new BasicStroke(1.6f, BasicStroke.CAP_BUTT, BasicStroke.JOIN_ROUND, 1, dashes, k));
            renderer.setSeriesShapesVisible(k, curves.getItemCount(k) <= MOST_MARKERS);
            renderer.setSeriesShape(
                    k,
                    switch (k % 4) {
                        case 0 -> new Ellipse2D.Double(-2.5, -2.5, 5, 5);
                        case 1 -> ShapeUtils.createUpTriangle(2.6f);
                        case 2 -> ShapeUtils.createDiamond(2.8f);
                        default -> ShapeUtils.createDownTriangle(2.6f);
                    });
        }
        XYPlot plot = new XYPlot(curves, xAxis, yAxis, renderer);
        plot.setDomainGridlinesVisible(false);
        plot.setRangeGridlinePaint(Style.FAINT);
        plot.setRangeGridlineStroke(Style.HAIRLINE);
        Style.chart(title, plot, curves.getSeriesCount() > 1).draw(graphics, area);
    }
}
