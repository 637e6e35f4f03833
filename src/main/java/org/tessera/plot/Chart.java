package org.tessera.plot;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.tessera.core.Position;
import org.tessera.core.Settings;
import org.tessera.io.Table;

/**
 * How to draw a figure from tables. It holds only data, so it is saved with a result, and {@code tessera plot} draws it
 * again from the CSV files. Most charts are {@link #lines} or {@link #bars}:
 *
 * <pre>{@code
 * result.table("sizes", sizes);
 * result.figure("by-size", Chart.lines("Recognition at new sizes", sizes)
 *         .x("scale", "Size, over that taught")
 *         .y("accuracy", "Accuracy")
 *         .yRange(0, 1)
 *         .curves("condition")
 *         .captioned("Each shape was taught at one size. Bands are 95% intervals."));
 * }</pre>
 *
 * <p>For any other, give {@link #of} a kind, and {@link #with} its settings.
 *
 * @param settings what the kind needs beside the tables: text, numbers, and lists and maps of them
 * @param caption what a reader of the report should know about the figure, in plain text
 */
public record Chart(ChartKind kind, List<Table> tables, Map<String, Object> settings, String caption) {
    public Chart {
        tables = List.copyOf(tables);
        settings = Collections.unmodifiableMap(new LinkedHashMap<>(settings));
    }

    public static Chart of(ChartKind kind, Table... tables) {
        return new Chart(kind, List.of(tables), Map.of(), "");
    }

    /**
     * One of the charts that {@code charts.yaml} describes, or else a bare one of the kind with this name.
     *
     * @param values those that its description asks for, and any further settings
     */
    public static Chart named(String name, Map<String, ?> values, Table... tables) {
        return NamedCharts.of(name, values, List.of(tables));
    }

    /**
     * Curves, which need {@link #x} and {@link #y}. If the table has the columns {@code low} and {@code high}, they are
     * shaded as the interval.
     */
    public static Chart lines(String title, Table table) {
        return of(ChartKind.LINES, table).with("title", title);
    }

    /**
     * A bar for each row, named by one column, with a whisker from {@code low} to {@code high}. It needs {@link #y}.
     */
    public static Chart bars(String title, Table table, String nameColumn) {
        return of(ChartKind.BARS, table).with("title", title).with("names", nameColumn);
    }

    /**
     * Histograms side by side, of a table with the columns {@code from}, {@code to} and {@code percent}.
     *
     * @param titles a title for each value of the column of panels
     */
    public static Chart histograms(
            String title, Table bins, String panelColumn, Map<String, String> titles, String xLabel, String yLabel) {
        return of(ChartKind.HISTOGRAMS, bins)
                .with("title", title)
                .with("panels", panelColumn)
                .with("panel-titles", new TreeMap<>(titles))
                .with("x-label", xLabel)
                .with("y-label", yLabel);
    }

    /**
     * A tick for each spike of a table with the columns layer, unit and time_ms.
     *
     * @param layers the number of cells in each layer that is drawn
     */
    public static Chart rasters(String title, Table spikes, Map<String, Integer> layers, double durationMs) {
        return of(ChartKind.RASTERS, spikes)
                .titled(title)
                .with("duration-ms", durationMs)
                .with("layers", layers)
                .captioned("A tick for each spike, and a row for each cell.");
    }

    /** A position, as a setting holds it. */
    public static List<Integer> place(Position at) {
        return List.of(at.x(), at.y());
    }

    public Chart x(String column, String label) {
        return with("x", column).with("x-label", label);
    }

    public Chart y(String column, String label) {
        return with("y", column).with("y-label", label);
    }

    /** Fixes the axis of values, which otherwise fits them. */
    public Chart yRange(double low, double high) {
        return with("y-range", List.of(low, high));
    }

    /** A logarithmic x axis. */
    public Chart logX() {
        return with("x-scale", "log");
    }

    /** Ticks at whole numbers only. */
    public Chart wholeX() {
        return with("x-scale", "whole");
    }

    /** A curve for each value of a column. Their order is kept, so each keeps its colour if others are taken out. */
    public Chart curves(String column) {
        return with("curves", column)
                .with("curve-order", List.copyOf(tables.get(0).groupBy(column).keySet()));
    }

    /** A curve for each value of a column, which takes the place of <code>{}</code> in its name. */
    public Chart curves(String column, String name) {
        return curves(column).with("curve-name", name);
    }

    /** Panels side by side, one for each value of a column, which takes the place of <code>{}</code> in its title. */
    public Chart panels(String column, String title) {
        return with("panels", column).with("panel-title", title);
    }

    /** This chart with one more setting, or another value for one that it has. */
    public Chart with(String key, Object value) {
        Map<String, Object> changed = new LinkedHashMap<>(settings);
        changed.put(key, value);
        return new Chart(kind, tables, changed, caption);
    }

    /** Any kind of chart may be given a title in place of its own. */
    public Chart titled(String title) {
        return with("title", title);
    }

    public Chart captioned(String text) {
        return new Chart(kind, tables, settings, text);
    }

    /** The figure. With the setting {@code rows} it is drawn for each of those changes, one above another. */
    public Figure draw() {
        Map<String, Object> shared = new LinkedHashMap<>(settings);
        Object rows = shared.remove("rows");
        if (rows == null) {
            return Settings.read(settings, this::draw).captioned(caption);
        }
        return Figure.stacked(Settings.asList(rows, row -> {
            Map<String, Object> own = new LinkedHashMap<>(shared);
            Settings.asMap(row).forEach((key, value) -> own.put(key.toString(), value));
            return new Chart(kind, tables, own, caption).draw();
        }));
    }

    private Figure draw(Settings keys) {
        List<Table> shown = new ArrayList<>(tables);
        shown.set(0, Facets.where(tables.get(0), keys.get("where", Map.of(), Settings::asMap)));
        Figure figure = kind.draw(shown, keys);
        return keys.optional("panel-size", Settings::asSize)
                .map(figure::sized)
                .orElse(figure)
                .titled(keys.get("title", figure.title(), Settings::asText));
    }
}
