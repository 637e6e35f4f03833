package org.tessera.plot;

import static org.tessera.core.InputException.require;

import java.awt.Shape;
import java.awt.geom.Ellipse2D;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.jfree.chart.axis.AxisSpace;
import org.jfree.chart.axis.NumberAxis;
import org.jfree.chart.plot.XYPlot;
import org.jfree.chart.renderer.xy.XYLineAndShapeRenderer;
import org.jfree.data.xy.DefaultXYDataset;
import org.tessera.core.Settings;
import org.tessera.io.Table;

/**
 * Figures of spiking cells at work: panels one above another, on the same time axis. A table of spikes has the columns
 * layer, unit and time_ms.
 */
public final class SpikeFigures {
    private static final int WIDTH = 680;
    private static final int HEIGHT = 160;
    private static final int AXIS_SPACE = 52;
    private static final Shape DOT = new Ellipse2D.Double(-1.1, -1.1, 2.2, 2.2);
    private static final String DURATION = "duration-ms";

    private SpikeFigures() {}

    /** A raster for each layer, whose numbers of cells are given by name. */
    public static Chart rasters(String title, Table spikes, Map<String, Integer> layers, double durationMs) {
        return Chart.of(ChartKind.RASTERS, spikes)
                .with("title", title)
                .with(DURATION, durationMs)
                .with("layers", layers)
                .captioned("A tick for each spike, and a row for each cell.");
    }

    /** Rasters in which so few cells fire that only they have rows, in order of number. */
    public static Chart sparse(Chart rasters) {
        return rasters.with("sparse", true).captioned("A dot for each spike. Only the cells that fired have rows.");
    }

    /** Rasters with a colour for each value of a column. */
    public static Chart coloured(Chart rasters, String column) {
        return rasters.with("colours", column);
    }

    /** A trace for each cell of a table with the columns layer, unit, time_ms, potential_mv and threshold_mv. */
    public static Chart voltages(String title, Table potentials, Table spikes, double durationMs) {
        return Chart.of(ChartKind.VOLTAGES, potentials, spikes)
                .with("title", title)
                .with(DURATION, durationMs)
                .captioned("The membrane potential of single cells. The dashed line is the threshold, and each tick"
                        + " above it is a spike.");
    }

    public static Chart timeCourse(Table curves) {
        return Chart.lines("Recognition in one sweep of spikes", curves)
                .x("time_ms", "Time since the onset (ms)")
                .y("accuracy", "Share of trials named rightly so far")
                .yRange(0, 1)
                .curves("condition")
                .captioned("How soon the right answer comes, with all of F1's spikes and with some of them lost.");
    }

    /** A panel for each column that the column varied names: jitter_ms and loss. */
    public static Chart degradation(Table runs) {
        return Chart.of(ChartKind.DEGRADATION, runs)
                .captioned("The same trials with F1's spikes moved in time, or dropped at random.");
    }

    static Figure drawDegradation(Table runs) {
        List<Panel> panels = new ArrayList<>();
        runs.groupBy("varied").forEach((column, curve) -> {
            String axis = column.equals("loss") ? "Share of spikes lost" : "Jitter (standard deviation, ms)";
            panels.add(new LineChart("", axis, "Accuracy (with 95% interval)")
                    .add("", curve, column, "accuracy")
                    .yRange(0, 1));
        });
        return Figure.grid("Recognition at new places, with noise in F1's spikes", panels, panels.size(), 320, 270);
    }

    static Figure drawRasters(Table spikes, Settings keys) {
        double durationMs = duration(keys);
        boolean sparse = keys.flag("sparse", false);
        Optional<String> colours = keys.optional("colours", Settings::asText);
        List<Panel> panels = new ArrayList<>();
        keys.get("layers", Settings::asMap).forEach((name, size) -> {
            String layer = name.toString();
            int cells = Settings.asInt(size);
            if (sparse) {
                panels.add(dots(layer, cells, spikes.where("layer", layer), durationMs));
            } else {
                // Split before the layer is picked, so that a colour means the same in each.
                List<Table> series =
                        colours.map(column -> spikes.groupBy(column).values()).orElse(List.of(spikes)).stream()
                                .map(all -> all.where("layer", layer))
                                .toList();
                panels.add(new SpikeRaster(layer, cells, durationMs, series));
            }
        });
        return stack(keys.get("title", Settings::asText), panels);
    }

    static Figure drawVoltages(Table potentials, Table spikes, Settings keys) {
        double durationMs = duration(keys);
        List<Panel> traces = new ArrayList<>();
        potentials
                .groupBy("layer")
                .forEach((layer, cells) -> cells.groupBy("unit")
                        .forEach((unit, samples) -> traces.add(new VoltageTrace(
                                layer + ", cell " + unit,
                                samples,
                                spikes.where("layer", layer).where("unit", unit).numbers("time_ms"),
                                durationMs))));
        return stack(keys.get("title", Settings::asText), traces);
    }

    /** An empty plot against time, which lines up with others whatever the width of their numbers. */
    static XYPlot timePlot(double durationMs, NumberAxis values) {
        NumberAxis time = Style.numberAxis("time (ms)");
        time.setRange(0, durationMs);
        XYPlot plot = new XYPlot(null, time, values, new XYLineAndShapeRenderer(true, false));
        plot.setDomainGridlinesVisible(false);
        plot.setRangeGridlinesVisible(false);
        AxisSpace left = new AxisSpace();
        left.setLeft(AXIS_SPACE);
        plot.setFixedRangeAxisSpace(left);
        return plot;
    }

    private static double duration(Settings keys) {
        double durationMs = keys.get(DURATION, Settings::asNumber);
        require(durationMs > 0, "%s must be more than 0", DURATION);
        return durationMs;
    }

    static Figure stack(String title, List<Panel> panels) {
        return Figure.grid(title, panels, 1, WIDTH, HEIGHT);
    }

    private static Panel dots(String layer, int size, Table spikes, double durationMs) {
        double[] units = spikes.numbers("unit");
        double[] fired = Arrays.stream(units).distinct().sorted().toArray();
        double[] rows = Arrays.stream(units)
                .map(unit -> Arrays.binarySearch(fired, unit) + 1)
                .toArray();
        String title = String.format(Locale.ROOT, "%s: %,d of %,d cells fired", layer, fired.length, size);
        DefaultXYDataset dots = new DefaultXYDataset();
        dots.addSeries(title, new double[][] {spikes.numbers("time_ms"), rows});
        NumberAxis cells = Style.numberAxis("cell that fired");
        double room = 0.6 + 0.04 * fired.length;
        cells.setRange(1 - room, Math.max(1, fired.length) + room);
        cells.setStandardTickUnits(NumberAxis.createIntegerTickUnits());
        XYLineAndShapeRenderer renderer = new XYLineAndShapeRenderer(false, true);
        renderer.setSeriesPaint(0, Style.series(0));
        renderer.setSeriesShape(0, DOT);
        XYPlot plot = timePlot(durationMs, cells);
        plot.setDataset(dots);
        plot.setRenderer(renderer);
        return (graphics, area) -> Style.chart(title, plot, false).draw(graphics, area);
    }
}
