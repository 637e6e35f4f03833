package org.tessera.plot;

import java.awt.BasicStroke;
import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import java.util.Arrays;
import org.jfree.chart.annotations.XYLineAnnotation;
import org.jfree.chart.axis.NumberAxis;
import org.jfree.chart.plot.ValueMarker;
import org.jfree.chart.plot.XYPlot;
import org.jfree.data.xy.DefaultXYDataset;
import org.tessera.io.Table;

/** One cell's potential under its dashed threshold, with a tick above that for each spike. */
final class VoltageTrace implements Panel {
    private static final BasicStroke LINE = new BasicStroke(1, BasicStroke.CAP_BUTT, BasicStroke.JOIN_ROUND);
    private static final BasicStroke DASHED =
            new BasicStroke(0.6f, BasicStroke.CAP_BUTT, BasicStroke.JOIN_ROUND, 1, new float[] {3, 2}, 0);

    private final String title;
    private final XYPlot plot;

    /** From a table with the columns time_ms, potential_mv and threshold_mv. */
    VoltageTrace(String title, Table samples, double[] spikesMs, double durationMs) {
        this.title = title;
        double[] voltagesMv = samples.numbers("potential_mv");
        double thresholdMv = samples.numbers("threshold_mv")[0];
        double spanMv =
                thresholdMv - Arrays.stream(voltagesMv).filter(Double::isFinite).reduce(thresholdMv - 1, Math::min);
        NumberAxis potential = Style.numberAxis("potential (mV)");
        potential.setRange(thresholdMv - 1.05 * spanMv, thresholdMv + 0.22 * spanMv);

        plot = SpikeFigures.timePlot(durationMs, potential);
        DefaultXYDataset curve = new DefaultXYDataset();
        curve.addSeries(title, new double[][] {samples.numbers("time_ms"), voltagesMv});
        plot.setDataset(curve);
        plot.getRenderer().setSeriesPaint(0, Style.series(0));
        plot.getRenderer().setSeriesStroke(0, LINE);
        plot.addRangeMarker(new ValueMarker(thresholdMv, Style.INK, DASHED));
        for (double timeMs : spikesMs) {
            plot.addAnnotation(new XYLineAnnotation(
                    timeMs, thresholdMv, timeMs, thresholdMv + 0.2 * spanMv, LINE, Style.series(1)));
        }
    }

    @Override
    public void draw(Graphics2D graphics, Rectangle2D area) {
        Style.chart(title, plot, false).draw(graphics, area);
    }
}
