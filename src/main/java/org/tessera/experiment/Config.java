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

/** The keys and values of a config file, with the network that it names read in. Each change gives a new config. */
public final class Config {
    /**
     * A config that has been read and checked.
     *
     * @param settings every key with its value, defaults included: a config that repeats the run. The name of a file
     *     is an absolute {@link Path}, unless it is under the folder of outside data
     */
    public record Resolved(Experiment experiment, Seed seed, Map<String, Object> settings) {}

    /** The keys at the top of a config. */
    public record TopLevel(
            @Key(or = "generalisation", placing = Placing.INLINE, means = "the kind of experiment")
            Experiment experiment,

            @Key(or = "1", means = "the source of all randomness")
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

    /** The files and folders that it names, as far as they exist and it can be read. */
    public List<Path> files() {
        try {
            check();
        } catch (InputException incomplete) {
            // A sweep may yet give what it lacks. Any other fault is reported when it is resolved.
        }
        return ConfigTrees.leaves(tree)
                .flatMap(leaf -> leaf instanceof ConfigValue value ? value.file(data).stream() : Stream.empty())
                .filter(Files::exists)
                .distinct()
                .toList();
    }

    /** A sentence on each of those that holds something which is not read. */
    public List<String> passedOver() {
        boolean recorded = tree.get("training") instanceof Map<?, ?> training
                && "recorded".equals(String.valueOf(training.get("path")));
        return files().stream()
                .flatMap(path -> StimulusFiles.passedOver(path, recorded || FilmFiles.isFilm(path)).stream())
                .toList();
    }

    /**
     * A digest of all that decides this config's results but the seed: every key with its default, what its files hold
     * (not where they are), and the program. Work may be reused where this is the same, and nowhere else.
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
            // Each number in one spelling.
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

    /** Its settings still hold {@link ConfigValue}s. */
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

    /** With some trees of keys merged into it in turn. A value from a config keeps its folder. */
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

    /** A default is the only value that no file gave. */
    private Path asPath(Object value) {
        return (value instanceof ConfigValue given ? given : new ConfigValue(Settings.asText(value), Path.of("")))
                .asPath(data);
    }

    private Config with(String key, @Nullable Object value) {
        List<String> path = List.of(key.split("\\.", -1));
        require(!path.contains(""), "'%s' is not a key", key);
        // Java never sees the working directory change, so a host that changes it, as Python may, sets this property.
        Path here = Path.of(System.getProperty("user.dir"));
        Map<String, Object> changes = ConfigPaths.anchored(ConfigTrees.nested(path, value), here);
        Map<String, Object> changed = ConfigTrees.merge(tree, changes);
        // What the user sets holds in every condition of a comparison.
        if (changed.get(FACTORS) instanceof Map<?, ?> factors && !path.get(0).equals(FACTORS)) {
            changed.put(FACTORS, ConfigTrees.dropped(factors, 2, path));
        }
        return new Config(name, key.equals(NETWORK) ? " (" + value + ")" : networkName, changed, data);
    }
}
