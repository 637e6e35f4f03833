package org.tessera.experiment;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.io.function.Uncheck;
import org.tessera.io.Trees;

/** A config's paths: made absolute when it is read, and relative again for whatever is written down. */
public final class ConfigPaths {
    private ConfigPaths() {}

    /** Resolved settings as the text of a config file in a folder, which need not exist yet. */
    public static String yaml(Map<?, ?> settings, Path folder) {
        Path base = real(folder.toAbsolutePath());
        return Trees.yaml(withPaths(settings, path -> relative(path, base)));
    }

    /**
     * Shortens the absolute paths in an error message, so that a saved message does not reveal the user's folders.
     *
     * @param data the absolute path of the folder of outside data, or empty
     */
    public static String shortened(String message, Map<?, ?> settings, String data) {
        Map<String, String> starts = new TreeMap<>(Comparator.<String>reverseOrder());
        // Folders are replaced, not whole paths, as the message may name a neighbouring file.
        withPaths(settings, path -> {
            Path parent = Objects.requireNonNullElse(path.getParent(), path);
            String way = relative(parent, Path.of("").toAbsolutePath());
            starts.put(parent + File.separator, way.equals(".") ? "" : way + "/");
            return way;
        });
        if (!data.isEmpty()) {
            starts.put(data + File.separator, ConfigValue.DATA);
        }
        if (starts.isEmpty()) {
            return message;
        }
        String any = starts.keySet().stream().map(Pattern::quote).collect(Collectors.joining("|"));
        return Pattern.compile("(?<![^\\s'(])(?:" + any + ")")
                .matcher(message)
                .replaceAll(start -> Matcher.quoteReplacement(starts.getOrDefault(start.group(), "")));
    }

    /** The folder that a file is really in, after following links. Paths in the file are relative to that. */
    static Path folderOf(Path file) {
        try {
            return file.toRealPath().resolveSibling("");
        } catch (IOException aPipeIsNowhere) {
            return Path.of("");
        }
    }

    /** Reads in any network file that a tree names, and tags each value that might be a path with its folder. */
    static Map<String, Object> anchored(Map<?, ?> given, Path folder) {
        Map<String, Object> tree = new LinkedHashMap<>();
        given.forEach((key, value) -> {
            if (value instanceof String path && key.equals(Config.NETWORK)) {
                Path file = folder.resolve(path).normalize();
                tree.put(Config.NETWORK, anchored(Trees.readYaml(file), folderOf(file)));
            } else if (value instanceof Map<?, ?> section) {
                tree.put(key.toString(), anchored(section, folder));
            } else {
                // A folder may be named with a number.
                tree.put(
                        key.toString(),
                        ConfigTrees.changed(
                                value,
                                leaf -> leaf instanceof String || leaf instanceof Long
                                        ? new ConfigValue(leaf, folder)
                                        : leaf));
            }
        });
        return tree;
    }

    private static Map<String, Object> withPaths(Map<?, ?> settings, Function<Path, String> change) {
        return ConfigTrees.withLeaves(settings, leaf -> leaf instanceof Path path ? change.apply(path) : leaf);
    }

    private static String relative(Path path, Path base) {
        if (!Objects.equals(path.getRoot(), base.getRoot())) {
            return path.toString();
        }
        String way = FilenameUtils.separatorsToUnix(base.relativize(path).toString());
        if (way.isEmpty()) {
            return ".";
        }
        return way.startsWith(ConfigValue.DATA) ? "./" + way : way;
    }

    /** Follows the links in a path, whose last parts need not exist yet. */
    private static Path real(Path folder) {
        Path parent = folder.getParent();
        return Files.exists(folder) || parent == null
                ? Uncheck.get(() -> folder.toRealPath())
                : real(parent).resolve(folder.getFileName()).normalize();
    }
}
