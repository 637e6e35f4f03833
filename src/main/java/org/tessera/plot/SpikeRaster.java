package org.tessera.plot;

import static org.tessera.core.InputException.require;

import java.awt.BasicStroke;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import org.jfree.chart.axis.NumberAxis;
import org.jfree.chart.plot.XYPlot;
import org.jfree.chart.renderer.xy.XYLineAndShapeRenderer;
import org.jfree.data.xy.DefaultXYDataset;
import org.tessera.core.Settings;
import org.tessera.io.Table;

/**
 * A tick for each spike, with time across and a row for each cell.
 *
 * @param series tables with the columns unit and time_ms, each drawn in a colour of its own
 */
record SpikeRaster(String title, int rowCount, double durationMs, List<Table> series) {
    static final int WIDTH = 680;
    static final int HEIGHT = 160;

    static final int AXIS_SPACE = 50;
    private static final double TICK_WIDTH = 0.5;
    private static final double SHORTEST_TICK = 0.75;

    /** A raster for each layer, from a table with the columns layer, unit and time_ms. */
    static Figure figure(Table spikes, Settings keys) {
        double durationMs = duration(keys);
        boolean sparse = keys.flag("sparse", false);
        // Split before the layer is picked, so that a colour means the same in each.
        Collection<Table> colours = keys.optional("colours", Settings::asText)
                .map(column -> spikes.groupBy(column).values())
                .orElse(List.of(spikes));
        List<Panel> panels = new ArrayList<>();
        keys.get("layers", Settings::asMap).forEach((name, size) -> {
            String layer = name.toString();
            List<Table> series =
                    colours.stream().map(all -> all.where("layer", layer)).toList();
            panels.add(
                    sparse
                            ? dots(layer, Settings.asInt(size), spikes.where("layer", layer), durationMs)
                            : new SpikeRaster(layer, Settings.asInt(size), durationMs, series).axes());
        });
        return Figure.grid("", panels, 1, WIDTH, HEIGHT);
    }

    static double duration(Settings keys) {
        double durationMs = keys.get("duration-ms", Settings::asNumber);
        require(durationMs > 0, "duration-ms must be more than 0");
        return durationMs;
    }

    /** An empty plot against time. */
    static XYPlot timePlot(double durationMs, NumberAxis values) {
        return Style.bare(Style.axis("time (ms)", 0, durationMs), values);
    }

    /** Rows for only the cells that fired, in order of number. */
    private static Panel dots(String layer, int size, Table spikes, double durationMs) {
        double[] units = spikes.numbers("unit");
        double[] fired = Arrays.stream(units).distinct().sorted().toArray();
        double[] rows = Arrays.stream(units)
                .map(unit -> Arrays.binarySearch(fired, unit) + 1)
                .toArray();
        String title = String.format(Locale.ROOT, "%s: %,d of %,d cells fired", layer, fired.length, size);
        DefaultXYDataset dots = new DefaultXYDataset();
        dots.addSeries(title, new double[][] {spikes.numbers("time_ms"), rows});
        double room = 0.6 + 0.04 * fired.length;
        XYPlot plot = timePlot(durationMs, Style.axis("cell that fired", 1 - room, Math.max(1, fired.length) + room));
        plot.setDataset(dots);
        plot.setRenderer(new XYLineAndShapeRenderer(false, true));
        plot.getRenderer().setSeriesPaint(0, Style.series(0));
        plot.getRenderer().setSeriesShape(0, new Ellipse2D.Double(-1.1, -1.1, 2.2, 2.2));
        return framed(title, plot);
    }

    private static Axes framed(String title, XYPlot plot) {
        return Axes.of(title, plot, Ruler.Scale.LINEAR, Ruler.Scale.WHOLE).indented(AXIS_SPACE);
    }

    private Axes axes() {
        XYPlot plot = timePlot(durationMs, Style.axis("cell", -0.5, rowCount - 0.5));
        Style.overlay(plot, (over, inside) -> {
            over.setStroke(new BasicStroke(0.75f, BasicStroke.CAP_BUTT, BasicStroke.JOIN_BEVEL));
            for (int k = 0; k < series.size(); k++) {
                over.setPaint(Style.series(k));
                over.draw(ticks(series.get(k), inside));
            }
        });
        return framed(title, plot);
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
}
