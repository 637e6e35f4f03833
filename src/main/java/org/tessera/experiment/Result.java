package org.tessera.experiment;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.apache.commons.lang3.ArrayUtils;
import org.jspecify.annotations.Nullable;
import org.tessera.core.Progress;
import org.tessera.core.Seed;
import org.tessera.core.Settings;
import org.tessera.core.Version;
import org.tessera.io.NetworkFile;
import org.tessera.io.Output;
import org.tessera.io.Table;
import org.tessera.io.Trees;
import org.tessera.measure.Estimate;
import org.tessera.network.Network;
import org.tessera.plot.Chart;
import org.tessera.plot.Figure;
import org.tessera.plot.Sheets;
import org.tessera.report.Exhibit;
import org.tessera.report.Preface;
import org.tessera.report.ResultFolder;
import org.tessera.stimulus.Stimulus;

/** What an experiment found: numbers, tables and figures, each under a name. Only the seconds vary between runs. */
public final class Result {
    private final Seed seed;
    private final Map<String, Number> metrics = new LinkedHashMap<>();
    private final Map<String, Double> seconds = new LinkedHashMap<>();
    private final Map<String, Table> tables = new LinkedHashMap<>();
    private final Map<String, Exhibit> figures = new LinkedHashMap<>();
    private final List<String> warnings = new ArrayList<>();
    private Preface preface = Preface.BLANK;
    private List<Seed> seeds = List.of();
    private @Nullable Map<String, Object> config;
    private Output.@Nullable Content network;

    public Result(Seed seed) {
        this.seed = seed;
    }

    public Map<String, Number> metrics() {
        return Collections.unmodifiableMap(metrics);
    }

    public Map<String, Double> seconds() {
        return Collections.unmodifiableMap(seconds);
    }

    /** The tables. The first is the headline, which the command prints. */
    public Map<String, Table> tables() {
        return Collections.unmodifiableMap(tables);
    }

    /** Writes the numbers, a CSV file for each table, the network, the figures and {@code report.html}. */
    public void save(Path folder) throws IOException {
        save(folder, folder);
    }

    /** Saves into a folder that will then be moved. The paths in {@code config.yaml} are from where it will be. */
    public void save(Path folder, Path destination) throws IOException {
        Files.createDirectories(folder);
        saveSummary(folder);
        List<String> files = new ArrayList<>();
        if (config != null && seeds.isEmpty()) {
            Files.writeString(folder.resolve(ResultFolder.CONFIG), ConfigPaths.yaml(config, destination));
            files.add(ResultFolder.CONFIG);
        }
        if (network != null) {
            network.writeTo(folder.resolve(ResultFolder.NETWORK));
            files.add(ResultFolder.NETWORK);
        }
        // Reports are shared, so their paths start from the working folder and do not reveal the user's home.
        String shown = config == null ? "" : ConfigPaths.yaml(config, Path.of(""));
        ResultFolder saved = ResultFolder.write(folder, preface, shown, files, tables, figures);
        Path plots = folder.resolve(ResultFolder.PLOTS);
        saved.draw(plots, Progress.SILENT);
        saved.page().write(folder.resolve(ResultFolder.PAGE), plots);
    }

    private void saveSummary(Path folder) throws IOException {
        Map<String, Object> summary = Settings.map("seed", seed.value());
        if (!seeds.isEmpty()) {
            summary.put("seeds", seeds.stream().map(Seed::value).toList());
        }
        summary.put(
                "versions",
                Settings.map(
                        "tessera", Version.current(), "java", Runtime.version().toString()));
        summary.putAll(Settings.map("metrics", metrics, "seconds", seconds));
        Files.writeString(folder.resolve(ResultFolder.SUMMARY), Trees.json(summary));
    }

    /** The prefix of a condition's metrics, such as {@code no_trace_}. Those of "main" have none. */
    public static String prefix(String condition) {
        return condition.equals("main") ? "" : condition.replaceAll("[ -]", "_") + "_";
    }

    /** Records a number. NaN and infinities are left out, as JSON cannot hold them. */
    public void metric(String name, Number value) {
        if (Double.isFinite(value.doubleValue())) {
            metrics.put(name, value);
        }
    }

    /** Records a value, and its interval as {@code name_low} and {@code name_high}. */
    public void metric(String name, Estimate estimate) {
        metric(name, estimate.value());
        metric(name + "_low", estimate.low());
        metric(name + "_high", estimate.high());
    }

    /** Adds to the seconds spent on the named work. */
    public synchronized void spent(String name, double more) {
        seconds.merge(name, more, Double::sum);
    }

    /** Does some work, and adds its time to the seconds under a name. */
    public void timed(String name, Runnable work) {
        long start = System.nanoTime();
        work.run();
        spent(name, (System.nanoTime() - start) / 1e9);
    }

    /** The same, for work that gives a value. */
    public <T> T timed(String name, Supplier<T> work) {
        long start = System.nanoTime();
        T value = work.get();
        spent(name, (System.nanoTime() - start) / 1e9);
        return value;
    }

    /** Adds a table, which is saved as {@code name.csv}. The first is the headline. */
    public void table(String name, Table table) {
        tables.put(name, table);
    }

    /** The table of this name, for rows to be added to. It is made with these columns if it is not there yet. */
    public Table tableOf(String name, String... columns) {
        return tables.computeIfAbsent(name, absent -> Table.of(columns));
    }

    /** Adds a condition's row to a table, and records the first estimate in the row as that condition's metric. */
    public void score(Table table, String metric, String condition, Object... cells) {
        table.add(ArrayUtils.insert(0, cells, condition));
        Stream.of(cells)
                .filter(Estimate.class::isInstance)
                .limit(1)
                .forEach(first -> metric(prefix(condition) + metric, (Estimate) first));
    }

    /**
     * Adds a figure that is drawn from tables, and that {@code tessera plot} can draw again. The chart's tables are
     * found among those given to {@link #table}, before or after this; any other is saved under this name.
     */
    public void figure(String name, Chart chart) {
        figures.put(name, new Exhibit.Charted(chart));
    }

    /**
     * Adds a picture that no table describes, such as a contact sheet; it is kept in {@code pictures.zip}. Give it
     * a caption with {@link Figure#captioned}. It is drawn later, so it must not need a network that is open. The one
     * named {@code stimuli} has a section of its own in the report.
     */
    public void figure(String name, Figure picture) {
        animation(name, List.of(picture));
    }

    /** Adds pictures of one size, to be shown in turn as {@code name.gif}. The last has the caption. */
    public void animation(String name, List<Figure> frames) {
        figures.put(name, new Exhibit.Pictured(List.copyOf(frames)));
    }

    /** Appends another result's rows to the tables of the same names, and takes any figures that this one lacks. */
    void include(Result other) {
        other.tables.forEach((name, table) -> {
            Table whole = tables.computeIfAbsent(name, absent -> new Table(table.columns()));
            table.rows().forEach(row -> whole.add(row.toArray()));
        });
        other.figures.forEach(figures::putIfAbsent);
    }

    /** Adds a sentence or two, above the headline table, on what was done and what that table shows. */
    public void describe(String about) {
        String all = (preface.about() + " " + about).strip();
        preface = new Preface(preface.title(), preface.command(), all, preface.meanings());
    }

    /** Adds a warning, which is shown above the headline table and printed by the command. */
    public void warn(String warning) {
        warnings.add(warning);
        describe(warning);
    }

    public List<String> warnings() {
        return Collections.unmodifiableList(warnings);
    }

    /** Gives the report a short description of each name in the headline table's first column. */
    public void explain(Map<String, String> meanings) {
        preface = new Preface(preface.title(), preface.command(), preface.about(), meanings);
    }

    /** Gives the report its title, and the words of the command that repeats the work. */
    public void origin(String title, List<String> command) {
        preface = new Preface(title, command, preface.about(), preface.meanings());
    }

    /** Keeps the resolved config, to be saved as {@code config.yaml} and shown in the report. */
    public void config(Map<String, Object> resolved) {
        config = resolved;
    }

    /** Marks this as a summary of runs on several seeds. The report shows the first run's config. */
    public void summarises(List<Seed> all, Map<String, Object> firstConfig) {
        seeds = List.copyOf(all);
        config = firstConfig;
    }

    /** Keeps the main network as it is now, to be saved as {@code network.tessera}. Call it after teaching. */
    public void network(Network trained) {
        network = NetworkFile.hold(trained);
    }

    /** Keeps the main network, and draws the stimuli that it was tested with. */
    public void network(Network trained, List<Stimulus> tested) {
        network(trained);
        figure("stimuli", Sheets.stimuli(tested));
    }
}
