package org.tessera.experiment.sweep;

import static org.tessera.core.InputException.require;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.tessera.core.Progress;
import org.tessera.experiment.Config;

/**
 * An experiment to be run for every combination of some keys' values, each on the same seeds. Each change gives a new
 * sweep.
 *
 * <pre>{@code
 * Standing standing = Sweep.of(Config.load(file))
 *         .vary("training.rule", "contiguity", "foldiak")
 *         .vary("network.retina", "[12, 12]", "[16, 16]")
 *         .seeds(10)
 *         .run(folder);
 * }</pre>
 */
public final class Sweep {
    public static final int DEFAULT_SEEDS = 5;

    /** A key with a value, as YAML. */
    record Level(String key, String value) {
        String name() {
            return key + "=" + value;
        }

        /**
         * The prefix of the keys that setting this one may overwrite. A new {@code kind} replaces its whole section.
         */
        String reach() {
            return key.replaceFirst("\\.kind$", "") + ".";
        }
    }

    private final Config config;
    private final List<Level> fixed;
    final List<List<Level>> factors;
    final int seeds;
    final List<String> metrics;

    private Sweep(Config config, List<Level> fixed, List<List<Level>> factors, int seeds, List<String> metrics) {
        this.config = config;
        this.fixed = fixed;
        this.factors = factors;
        this.seeds = seeds;
        this.metrics = metrics;
    }

    public static Sweep of(Config config) {
        return new Sweep(config, List.of(), List.of(), DEFAULT_SEEDS, List.of());
    }

    /** With a key set in every run, even if a section that contains it, such as the network, is varied. */
    public Sweep set(String key, String yaml) {
        require(!keys().contains(key), "%s is both set and varied", key);
        return new Sweep(config.set(key, yaml), with(fixed, new Level(key, yaml)), factors, seeds, metrics);
    }

    /** With a key taking each of these values, as YAML. The others are compared with the first. */
    public Sweep vary(String key, String... values) {
        require(!key.equals("seed"), "the seed is not varied as a key; give --seeds N, and --seed for the first");
        require(!keys().contains(key), "%s is varied twice", key);
        require(fixed.stream().noneMatch(level -> level.key().equals(key)), "%s is both set and varied", key);
        List<Level> levels =
                Stream.of(values).map(value -> new Level(key, value.strip())).toList();
        require(
                !levels.isEmpty()
                        && levels.stream().noneMatch(level -> level.value().isEmpty()),
                "%s: one of its values is empty; write null to leave a key out",
                key);
        return new Sweep(config, fixed, with(factors, levels), seeds, metrics);
    }

    /** With this many seeds, counting up from the config's. */
    public Sweep seeds(int count) {
        require(count >= 1, "a sweep needs at least 1 seed, not %d", count);
        return new Sweep(config, fixed, factors, count, metrics);
    }

    /** With these metrics compared and plotted, in place of the experiment's headline. */
    public Sweep metrics(String... names) {
        return new Sweep(config, fixed, factors, seeds, List.of(names));
    }

    /** Runs whatever the folder does not hold yet on this machine's cores, and writes the tables and plots. */
    public Standing run(Path folder) {
        return in(folder, false).run(Shard.WHOLE, Workers.onThisMachine(), Progress.SILENT, news -> {});
    }

    /**
     * Checks every combination, and claims a folder that is absent, empty or a sweep's.
     *
     * @param force whether to take any other folder too, and to do finished runs again
     */
    public SweepFolder in(Path folder, boolean force) {
        return new SweepFolder(folder, SweepPlan.of(this, folder), force);
    }

    List<String> keys() {
        return factors.stream().map(levels -> levels.get(0).key()).toList();
    }

    /** The config of one combination. Sections are set before the keys inside them, so that none undoes another. */
    Config configOf(List<Level> levels) {
        List<Level> ordered = new ArrayList<>(levels);
        ordered.sort(Comparator.comparing(Level::reach).thenComparing(Level::key));
        Config changed = config;
        for (Level level : ordered) {
            changed = changed.set(level.key(), level.value());
            for (Level kept : fixed) {
                changed = kept.key().startsWith(level.reach()) ? changed.set(kept.key(), kept.value()) : changed;
            }
        }
        return changed;
    }

    private static <T> List<T> with(List<T> list, T last) {
        return Stream.concat(list.stream(), Stream.of(last)).toList();
    }
}
