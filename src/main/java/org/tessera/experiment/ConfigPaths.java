package org.tessera.experiment;

import java.io.File;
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

/** A resolved config's paths are absolute. Here they are made relative again, for whatever is written down. */
public final class ConfigPaths {
    private ConfigPaths() {}

    /** Resolved settings as the text of a config file in a folder, which need not exist yet. */
    public static String yaml(Map<?, ?> settings, Path folder) {
        Path base = real(folder.toAbsolutePath());
        return Trees.yaml(withPaths(settings, path -> relative(path, base)));
    }

    /**
     * A message about a config's files, with their paths from the working directory.
     *
     * @param data the absolute path of the folder of outside data, or empty
     */
    public static String shortened(String message, Map<?, ?> settings, String data) {
        Map<String, String> starts = new TreeMap<>(Comparator.<String>reverseOrder());
        // By their folders, as a message may name a file beside one, such as its labels.
        withPaths(settings, path -> {
            Path parent = Objects.requireNonNullElse(path.getParent(), path);
            String way = relative(parent, Path.of("").toAbsolutePath());
            starts.put(parent + File.separator, way.equals(".") ? "" : way + "/");
            return way;
        });
        if (!data.isEmpty()) {
            starts.put(data + File.separator, Config.DATA);
        }
        if (starts.isEmpty()) {
            return message;
        }
        String any = starts.keySet().stream().map(Pattern::quote).collect(Collectors.joining("|"));
        return Pattern.compile("(?<![^\\s'(])(?:" + any + ")")
                .matcher(message)
                .replaceAll(start -> Matcher.quoteReplacement(starts.getOrDefault(start.group(), "")));
    }

    private static Map<Object, Object> withPaths(Map<?, ?> settings, Function<Path, String> change) {
        Map<Object, Object> changed = new LinkedHashMap<>(settings);
        changed.replaceAll((key, value) -> {
            if (value instanceof Map<?, ?> section) {
                return withPaths(section, change);
            }
            return Config.PATH_KEYS.contains(key) && value instanceof String path && !path.startsWith(Config.DATA)
                    ? change.apply(Path.of(path))
                    : value;
        });
        return changed;
    }

    private static String relative(Path path, Path base) {
        if (!Objects.equals(path.getRoot(), base.getRoot())) {
            return path.toString();
        }
        String way = FilenameUtils.separatorsToUnix(base.relativize(path).toString());
        if (way.isEmpty()) {
            return ".";
        }
        return way.startsWith(Config.DATA) ? "./" + way : way;
    }

    /** A config's paths are read from where it really is, not from any link to it. */
    private static Path real(Path folder) {
        Path parent = folder.getParent();
        return Files.exists(folder) || parent == null
                ? Uncheck.get(() -> folder.toRealPath())
                : real(parent).resolve(folder.getFileName()).normalize();
    }
}
