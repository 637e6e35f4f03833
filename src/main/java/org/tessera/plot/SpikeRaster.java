package org.tessera.plot;

import java.awt.BasicStroke;
import java.awt.Graphics2D;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.util.BitSet;
import java.util.List;
import org.jfree.chart.annotations.AbstractXYAnnotation;
import org.jfree.chart.axis.NumberAxis;
import org.jfree.chart.axis.ValueAxis;
import org.jfree.chart.plot.PlotRenderingInfo;
import org.jfree.chart.plot.XYPlot;
import org.tessera.io.Table;

/**
 * A tick for each spike, with time across and a row for each cell.
 *
 * @param series tables with the columns unit and time_ms, each drawn in a colour of its own
 */
record SpikeRaster(String title, int rowCount, double durationMs, List<Table> series) implements Panel {
    private static final double TICK_WIDTH = 0.5;
    private static final double SHORTEST_TICK = 0.75;

    @Override
    public void draw(Graphics2D graphics, Rectangle2D area) {
        NumberAxis cells = Style.numberAxis("cell");
        cells.setRange(-0.5, rowCount - 0.5);
        cells.setStandardTickUnits(NumberAxis.createIntegerTickUnits());
        XYPlot plot = SpikeFigures.timePlot(durationMs, cells);
        plot.addAnnotation(new Ticks());
        Style.chart(title, plot, false).draw(graphics, area);
    }

    /** Ticks are snapped to a fine grid and joined where they touch, so that an SVG stays small. */
    private Path2D ticks(Table spikes, Rectangle2D area) {
        double[] timesMs = spikes.numbers("time_ms");
        double[] rows = spikes.numbers("unit");
        int across = (int) Math.max(1, area.getWidth() / TICK_WIDTH);
        int down = (int) Math.max(1, Math.min(rowCount, area.getHeight() / SHORTEST_TICK));
        // Each column ends in a clear bit, so no run of set ones spans two.
        int stride = down + 1;
        BitSet marked = new BitSet();
        for (int k = 0; k < timesMs.length; k++) {
            if (timesMs[k] >= 0 && timesMs[k] <= durationMs && rows[k] >= 0 && rows[k] < rowCount) {
                int column = (int) (across * timesMs[k] / durationMs);
                marked.set(column * stride + (int) (down * rows[k] / rowCount));
            }
        }
        Path2D path = new Path2D.Float();
        double height = area.getHeight() / down;
        for (int start = marked.nextSetBit(0); start >= 0; ) {
            int end = marked.nextClearBit(start);
            int column = start / stride;
            double x = area.getX() + (column + 0.5) * TICK_WIDTH;
            path.moveTo(x, area.getMaxY() - start % stride * height);
            path.lineTo(x, area.getMaxY() - end % stride * height);
            start = marked.nextSetBit(end);
        }
        return path;
    }

    @SuppressWarnings("serial") // Charts are never serialised.
    private final class Ticks extends AbstractXYAnnotation {
        @Override
        public void draw(
                Graphics2D graphics,
                XYPlot plot,
                Rectangle2D area,
                ValueAxis time,
                ValueAxis cells,
                int renderer,
                PlotRenderingInfo info) {
            graphics.setStroke(
                    new BasicStroke((float) (1.5 * TICK_WIDTH), BasicStroke.CAP_BUTT, BasicStroke.JOIN_BEVEL));
            for (int k = 0; k < series.size(); k++) {
                graphics.setPaint(Style.series(k));
                graphics.draw(ticks(series.get(k), area));
            }
        }
    }
}
