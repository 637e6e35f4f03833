package org.tessera.plot;

import java.awt.Color;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.lang3.math.NumberUtils;
import org.jfree.chart.axis.NumberAxis;
import org.jfree.chart.plot.XYPlot;
import org.jfree.chart.renderer.xy.XYBarRenderer;
import org.jfree.data.xy.XYIntervalSeries;
import org.jfree.data.xy.XYIntervalSeriesCollection;
import org.tessera.core.Settings;
import org.tessera.io.Table;

/**
 * A bar for each row of a table with the columns {@code from}, {@code to} and {@code percent}.
 *
 * @param tallest the percentage at the top of the axis, which histograms side by side share
 */
record Histogram(String title, Table bins, String xLabel, String yLabel, double tallest) {
    static Figure figure(Table bins, Settings keys) {
        String xLabel = keys.get("x-label", Settings::asText);
        String yLabel = keys.get("y-label", Settings::asText);
        double tallest = new Span(0, 1).upTo(bins.numbers("percent")).high();
        Facets facets = Facets.from(keys);
        List<Panel> panels = new ArrayList<>();
        facets.split(bins)
                .forEach((value, own) ->
                        panels.add(new Histogram(facets.title(value), own, xLabel, yLabel, tallest).axes()));
        return Figure.grid("", panels, panels.size(), 270, 230);
    }

    private Axes axes() {
        double[] from = bins.numbers("from");
        double[] to = bins.numbers("to");
        double[] percent = bins.numbers("percent");
        XYIntervalSeries series = new XYIntervalSeries(title);
        for (int k = 0; k < from.length; k++) {
            series.add(from[k], from[k], to[k], percent[k], 0, percent[k]);
        }
        XYIntervalSeriesCollection dataset = new XYIntervalSeriesCollection();
        dataset.addSeries(series);

        XYBarRenderer bars = Style.bars(Style.series(0));
        bars.setDrawBarOutline(true);
        bars.setSeriesOutlinePaint(0, Color.WHITE);
        NumberAxis across = Style.axis(xLabel, NumberUtils.min(from), NumberUtils.max(to));
        XYPlot plot = Style.plot(dataset, across, Style.axis(yLabel, 0, 1.05 * tallest), bars);
        return Axes.of(title, plot, Ruler.Scale.LINEAR, Ruler.Scale.LINEAR);
    }
}
