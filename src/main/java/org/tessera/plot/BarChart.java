package org.tessera.plot;

import java.awt.BasicStroke;
import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import java.util.List;
import org.jfree.chart.axis.AxisLocation;
import org.jfree.chart.axis.NumberAxis;
import org.jfree.chart.axis.SymbolAxis;
import org.jfree.chart.plot.DatasetRenderingOrder;
import org.jfree.chart.plot.PlotOrientation;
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
 * @param longest the value at the end of the axis
 */
record BarChart(Table table, String nameColumn, String valueColumn, String axisLabel, double longest) implements Panel {
    @Override
    public void draw(Graphics2D graphics, Rectangle2D area) {
        List<String> names = table.texts(nameColumn);
        SymbolAxis categories = Style.rowAxis(names);
        NumberAxis values = Style.numberAxis(axisLabel);
        values.setRange(-0.01 * longest, 1.02 * longest);

        XYBarRenderer bars = new XYBarRenderer();
        bars.setBarPainter(new StandardXYBarPainter());
        bars.setShadowVisible(false);
        bars.setSeriesPaint(0, Style.series(5));
        XYErrorRenderer whiskers = new XYErrorRenderer();
        whiskers.setDrawXError(false);
        whiskers.setDefaultShapesVisible(false);
        whiskers.setErrorPaint(Style.INK);
        whiskers.setErrorStroke(new BasicStroke(1));
        whiskers.setCapLength(6);

        XYPlot plot = new XYPlot(dataset(), categories, values, bars);
        plot.setDataset(1, dataset());
        plot.setRenderer(1, whiskers);
        plot.setDatasetRenderingOrder(DatasetRenderingOrder.FORWARD);
        plot.setOrientation(PlotOrientation.HORIZONTAL);
        plot.setRangeAxisLocation(AxisLocation.BOTTOM_OR_LEFT);
        plot.setDomainGridlinesVisible(false);
        plot.setRangeGridlinePaint(Style.FAINT);
        plot.setRangeGridlineStroke(Style.HAIRLINE);
        Style.chart("", plot, false).draw(graphics, area);
    }

    private XYIntervalSeriesCollection dataset() {
        double[] value = table.numbers(valueColumn);
        double[] low = table.numbers("low");
        double[] high = table.numbers("high");
        XYIntervalSeries series = new XYIntervalSeries(valueColumn);
        for (int k = 0; k < value.length; k++) {
            series.add(k, k - 0.33, k + 0.33, value[k], low[k], high[k]);
        }
        XYIntervalSeriesCollection dataset = new XYIntervalSeriesCollection();
        dataset.addSeries(series);
        return dataset;
    }
}
