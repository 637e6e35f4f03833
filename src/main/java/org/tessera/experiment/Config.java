package org.tessera.experiment;

import static org.tessera.core.InputException.require;

import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tessera.core.InputException;
import org.tessera.core.Key;
import org.tessera.core.Key.Placing;
import org.tessera.core.Parameters;
import org.tessera.core.Seed;
import org.tessera.core.Settings;
import org.tessera.io.Digests;
import org.tessera.io.FilmFiles;
import org.tessera.io.Program;
import org.tessera.io.StimulusFiles;
import org.tessera.io.Trees;

/** The contents of a config file, with the network that it names read in. A change gives a new config. */
public final class Config {
    /**
     * A config that has been read and checked.
     *
     * @param settings every key with its value, defaults included, which is enough to repeat the run. Files are
     *     absolute {@link Path}s, except those under the folder of outside data
     */
    public record Resolved(Experiment experiment, Seed seed, Map<String, Object> settings) {}

    /** The keys at the top of a config. */
    public record TopLevel(
            @Key(or = "generalisation", placing = Placing.INLINE, means = "the kind of experiment")
            Experiment experiment,

            @Key(or = "1", means = "the seed of all random numbers; the same seed gives the same result")
            long seed) {}

    static final String FACTORS = "factors";

    static final String NETWORK = "network";

    private final String name;
    private final String networkName;
    private final Map<String, Object> tree;
    private final Optional<Path> data;

    private Config(String name, String networkName, Map<String, Object> tree, Optional<Path> data) {
        this.name = name;
        this.networkName = networkName;
        this.tree = tree;
        this.data = data;
    }

    /** Reads a file. Its keys are not checked until it is {@linkplain #resolve resolved}. */
    public static Config load(Path file) {
        Map<?, ?> given = Trees.readYaml(file);
        require(
                !ConfigTrees.isNetwork(given),
                "%s: describes a network; give a config, which names its network and adds stimuli and training",
                file);
        Path folder = ConfigPaths.folderOf(file);
        String network = given.get(NETWORK) instanceof String path
                ? " (" + folder.resolve(path).normalize() + ")"
                : "";
        return InputException.at(
                file,
                () -> new Config(file.toString(), network, ConfigPaths.anchored(given, folder), Optional.empty()));
    }

    /** A config from its text, such as that of resolved settings. Paths are from the working directory. */
    public static Config parse(String name, String yaml) {
        return InputException.at(
                name,
                () -> new Config(
                        name,
                        "",
                        ConfigPaths.anchored(Settings.asMap(Trees.parseYaml(yaml)), Path.of("")),
                        Optional.empty()));
    }

    /** With a key, such as {@code training.frames}, set to a YAML value. Paths are from the working directory. */
    public Config set(String key, String yaml) {
        return with(key, InputException.at(key, () -> Trees.parseYaml(yaml)));
    }

    /** With these stimuli in place of its own. A share of them is held out when it is run. */
    public Config stimuli(Path source) {
        return without("stimuli").with("stimuli", Map.of("kind", "files", "drifting", source.toString()));
    }

    /** With another seed. */
    public Config seed(long seed) {
        return with("seed", seed);
    }

    /** With the folder that paths starting with {@code data:} are under. */
    public Config data(Path folder) {
        return new Config(name, networkName, tree, Optional.of(folder));
    }

    /** The folder of outside data, if one was given. */
    public Optional<Path> data() {
        return data;
    }

    /** The existing files and folders that this config names. */
    public List<Path> files() {
        try {
            check();
        } catch (InputException incomplete) {
            // A sweep may supply the missing keys later. Any other mistake is reported by resolve().
        }
        return ConfigTrees.leaves(tree)
                .flatMap(leaf -> leaf instanceof ConfigValue value ? value.file(data).stream() : Stream.empty())
                .filter(Files::exists)
                .distinct()
                .toList();
    }

    /** A warning for each folder of stimuli that holds files which will not be read. */
    public List<String> passedOver() {
        boolean recorded = tree.get("training") instanceof Map<?, ?> training
                && "recorded".equals(String.valueOf(training.get("path")));
        return files().stream()
                .flatMap(path -> StimulusFiles.passedOver(path, recorded || FilmFiles.isFilm(path)).stream())
                .toList();
    }

    /**
     * A digest of everything but the seed that decides the results: every key, the contents of the files that it names,
     * and the program. Finished work is reused only if this is the same.
     *
     * @param files gives the digest of what is at a path
     */
    public String fingerprint(Function<Path, String> files) {
        Map<String, Object> contents = ConfigTrees.withLeaves(check().settings(), leaf -> {
            Optional<Path> file = leaf instanceof ConfigValue value ? value.file(data) : Optional.empty();
            if (file.isPresent()) {
                return files.apply(file.get());
            }
            Object plain = resolved(leaf);
            // So that 1e3 and 1000 give the same digest.
            return plain instanceof Number number && Double.isFinite(number.doubleValue())
                    ? new BigDecimal(number.toString()).stripTrailingZeros().toString()
                    : plain.toString();
        });
        contents.remove("seed");
        return Digests.of(Program.digest(), Trees.json(contents));
    }

    /** Reads and checks every key. */
    public Resolved resolve() {
        Resolved read = check();
        return new Resolved(read.experiment, read.seed, ConfigTrees.withLeaves(read.settings, Config::resolved));
    }

    private static Object resolved(Object leaf) {
        return leaf instanceof ConfigValue value ? value.resolved() : leaf;
    }

    /** Reads and checks every key, but leaves {@link ConfigValue}s in the settings. */
    private Resolved check() {
        try {
            Resolved read = read(settings -> {
                TopLevel top = Parameters.read(settings, TopLevel.class);
                return new Resolved(top.experiment, Seed.of(top.seed), settings.resolved());
            });
            return new Resolved(read.experiment.within(this), read.seed, read.settings);
        } catch (InputException e) {
            String message = String.valueOf(e.getMessage());
            throw new InputException(name + (message.startsWith(NETWORK) ? networkName : "") + ": " + message, e);
        }
    }

    <T> T read(Function<Settings, T> reader) {
        return Settings.read(tree, this::asPath, reader);
    }

    /** With some trees of keys merged into it in turn. A path stays relative to the file that it came from. */
    public Config merged(List<? extends Map<?, ?>> changes) {
        Map<String, Object> changed = tree;
        for (Map<?, ?> change : changes) {
            changed = ConfigTrees.merge(changed, change);
        }
        return new Config(name, networkName, changed, data);
    }

    /** With none of these keys at its top. */
    public Config without(String... keys) {
        Map<String, Object> rest = new LinkedHashMap<>(tree);
        List.of(keys).forEach(rest::remove);
        return new Config(name, networkName, rest, data);
    }

    /** Only a default is not a {@link ConfigValue}, since it came from no file. */
    private Path asPath(Object value) {
        return (value instanceof ConfigValue given ? given : new ConfigValue(Settings.asText(value), Path.of("")))
                .asPath(data);
    }

    private Config with(String key, @Nullable Object value) {
        List<String> path = List.of(key.split("\\.", -1));
        require(!path.contains(""), "'%s' is not a key", key);
        // Java does not notice a change of working directory, so the Python package sets this property.
        Path here = Path.of(System.getProperty("user.dir"));
        Map<String, Object> changes = ConfigPaths.anchored(ConfigTrees.nested(path, value), here);
        Map<String, Object> changed = ConfigTrees.merge(tree, changes);
        // A key that the user sets must not be overridden by the levels of a comparison.
        if (changed.get(FACTORS) instanceof Map<?, ?> factors && !path.get(0).equals(FACTORS)) {
            changed.put(FACTORS, ConfigTrees.dropped(factors, 2, path));
        }
        return new Config(name, key.equals(NETWORK) ? " (" + value + ")" : networkName, changed, data);
    }
}
