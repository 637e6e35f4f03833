package org.tessera.plot;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jfree.chart.annotations.XYLineAnnotation;
import org.jfree.chart.axis.NumberAxis;
import org.jfree.chart.plot.ValueMarker;
import org.jfree.chart.plot.XYPlot;
import org.jfree.data.xy.DefaultXYDataset;
import org.tessera.core.Settings;
import org.tessera.io.Table;

/** Cells' potentials, each under its dashed threshold, with a tick above that for each spike. */
final class VoltageTrace {
    private VoltageTrace() {}

    /** A trace for each cell of a table with the columns layer, unit, time_ms, potential_mv and threshold_mv. */
    static Figure figure(Table potentials, Table spikes, Settings keys) {
        double durationMs = SpikeRaster.duration(keys);
        List<Panel> traces = new ArrayList<>();
        potentials
                .groupBy("layer")
                .forEach((layer, cells) -> cells.groupBy("unit").forEach((unit, samples) -> {
                    XYPlot plot = plot(samples, spikes.where("layer", layer).where("unit", unit), durationMs);
                    traces.add(Axes.of(layer + ", cell " + unit, plot, Ruler.Scale.LINEAR, Ruler.Scale.LINEAR)
                            .indented(SpikeRaster.AXIS_SPACE));
                }));
        return Figure.grid("", traces, 1, SpikeRaster.WIDTH, SpikeRaster.HEIGHT);
    }

    private static XYPlot plot(Table samples, Table spikes, double durationMs) {
        double[] voltagesMv = samples.numbers("potential_mv");
        double thresholdMv = samples.numbers("threshold_mv")[0];
        double spanMv =
                thresholdMv - Arrays.stream(voltagesMv).filter(Double::isFinite).reduce(thresholdMv - 1, Math::min);
        NumberAxis potential = Style.axis("potential (mV)", thresholdMv - 1.05 * spanMv, thresholdMv + 0.22 * spanMv);
        XYPlot plot = SpikeRaster.timePlot(durationMs, potential);
        DefaultXYDataset curve = new DefaultXYDataset();
        curve.addSeries("", new double[][] {samples.numbers("time_ms"), voltagesMv});
        plot.setDataset(curve);
        plot.getRenderer().setSeriesPaint(0, Style.series(0));
        plot.getRenderer().setSeriesStroke(0, Style.line(1));
        plot.addRangeMarker(new ValueMarker(thresholdMv, Style.INK, Style.dashed(0.6f)));
        for (double timeMs : spikes.numbers("time_ms")) {
            plot.addAnnotation(new XYLineAnnotation(
                    timeMs, thresholdMv, timeMs, thresholdMv + 0.2 * spanMv, Style.line(1), Style.series(1)));
        }
        return plot;
    }
}
