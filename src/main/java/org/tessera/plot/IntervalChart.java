package org.tessera.plot;

import java.awt.BasicStroke;
import java.awt.Graphics2D;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.Optional;
import org.jfree.chart.axis.AxisLocation;
import org.jfree.chart.axis.NumberAxis;
import org.jfree.chart.axis.SymbolAxis;
import org.jfree.chart.plot.PlotOrientation;
import org.jfree.chart.plot.ValueMarker;
import org.jfree.chart.plot.XYPlot;
import org.jfree.chart.renderer.xy.XYErrorRenderer;
import org.jfree.data.xy.YIntervalSeries;
import org.jfree.data.xy.YIntervalSeriesCollection;
import org.tessera.io.Table;

/** A dot for each row of a table, on a line from its {@code low} to its {@code high}, beside a line at zero. */
record IntervalChart(List<String> names, Table table, String valueColumn, String axisLabel, Optional<Span> span)
        implements Panel {
    @Override
    public void draw(Graphics2D graphics, Rectangle2D area) {
        SymbolAxis rows = Style.rowAxis(names);
        rows.setRange(-0.5, Math.max(1, names.size()) - 0.5);
        NumberAxis values = Style.numberAxis(axisLabel);
        values.setAutoRangeStickyZero(false);
        values.setAutoRangeMinimumSize(1e-3);
        span.ifPresent(ends -> ends.fix(values));

        XYErrorRenderer dots = new XYErrorRenderer();
        dots.setDrawXError(false);
        dots.setCapLength(5);
        dots.setErrorStroke(new BasicStroke(1.2f));
        dots.setSeriesPaint(0, Style.series(0));
        dots.setSeriesShape(0, new Ellipse2D.Double(-3, -3, 6, 6));

        XYPlot plot = new XYPlot(dataset(), rows, values, dots);
        plot.setOrientation(PlotOrientation.HORIZONTAL);
        plot.setRangeAxisLocation(AxisLocation.BOTTOM_OR_LEFT);
        plot.setDomainGridlinePaint(Style.FAINT);
        plot.setDomainGridlineStroke(Style.HAIRLINE);
        plot.setRangeGridlinesVisible(false);
        plot.addRangeMarker(new ValueMarker(0, Style.INK, Style.HAIRLINE));
        Style.chart("", plot, false).draw(graphics, area);
    }

    private YIntervalSeriesCollection dataset() {
        double[] value = table.numbers(valueColumn);
        double[] low = table.numbers("low");
        double[] high = table.numbers("high");
        YIntervalSeries series = new YIntervalSeries(valueColumn);
        for (int k = 0; k < value.length; k++) {
            Curve.Point dot = new Curve.Point(k, value[k], low[k], high[k]);
            if (Double.isFinite(value[k])) {
                series.add(k, value[k], dot.low(), dot.high());
            }
        }
        YIntervalSeriesCollection dataset = new YIntervalSeriesCollection();
        dataset.addSeries(series);
        return dataset;
    }
}
