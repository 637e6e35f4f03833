package org.tessera.experiment;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.tessera.core.Seed;
import org.tessera.core.Version;
import org.tessera.io.CsvWriter;
import org.tessera.io.HeldFile;
import org.tessera.io.NetworkFile;
import org.tessera.io.Table;
import org.tessera.io.Trees;
import org.tessera.measure.Estimate;
import org.tessera.network.Network;
import org.tessera.plot.Chart;
import org.tessera.plot.Figure;

/** What an experiment found: numbers, tables and figures, each under a name. Only the seconds vary between runs. */
public final class Result {
    private final Seed seed;
    private final Map<String, Number> metrics = new LinkedHashMap<>();
    private final Map<String, Double> seconds = new LinkedHashMap<>();
    private final Map<String, Table> tables = new LinkedHashMap<>();
    private final Map<String, Supplier<Figure>> figures = new LinkedHashMap<>();
    private @Nullable HeldFile network;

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

    /** Writes {@code summary.json}, a CSV file for each table, and the figures under {@code plots}. */
    public void save(Path folder) throws IOException {
        Files.createDirectories(folder);
        for (Map.Entry<String, Table> table : tables.entrySet()) {
            CsvWriter.write(table.getValue(), folder.resolve(table.getKey() + ".csv"));
        }
        for (Map.Entry<String, Supplier<Figure>> figure : figures.entrySet()) {
            figure.getValue().get().save(folder.resolve("plots"), figure.getKey());
        }
        if (network != null) {
            network.writeTo(folder.resolve("network.tessera"));
        }
        Map<String, String> versions = new LinkedHashMap<>();
        versions.put("tessera", Version.current());
        versions.put("java", Runtime.version().toString());
        Map<String, Object> summary = new LinkedHashMap<>();
        summary.put("seed", seed.value());
        summary.put("versions", versions);
        summary.put("metrics", metrics);
        summary.put("seconds", seconds);
        Files.writeString(folder.resolve("summary.json"), Trees.json(summary));
    }

    /** Records a number, unless it is undefined, which JSON cannot say. */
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

    /**
     * Adds a figure that is drawn from tables, and that {@code tessera plot} can draw again. The chart's tables are
     * the very objects given to {@link #table}, before or after this; one that never is, is saved under this name.
     */
    public void figure(String name, Chart chart) {
        figures.put(name, chart::draw);
    }

    /**
     * Adds a picture that no table describes, such as a contact sheet; {@code tessera plot} keeps it as it is. Give it
     * a caption with {@link Figure#captioned}. It is drawn later, so it must not need a network that is open.
     */
    public void figure(String name, Figure picture) {
        figures.put(name, () -> picture);
    }

    /** Keeps the main network as it is now, to be saved as {@code network.tessera}. Call it after teaching. */
    public void network(Network trained) {
        network = NetworkFile.hold(trained);
    }
}
