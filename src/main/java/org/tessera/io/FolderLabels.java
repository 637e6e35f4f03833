package org.tessera.io;

import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/** The labels that images have by where they lie: the first folder that neither wraps them all nor is a split. */
final class FolderLabels {
    private static final Pattern SPLIT = Pattern.compile("(?:.*[^a-z])?(train|test|val|dev|eval|h[eo]ld[-_ ]?out|"
            + "(?:fold|split)[-_ ]?[0-9]+)(?:ing|id|idation|uation)?(?:set|data|images)?(?:[^a-z].*)?");

    private FolderLabels() {}

    static List<String> of(List<String> names) {
        return fromClasses(names).stream().map(FolderLabels::label).toList();
    }

    /** The paths without the folders that lie above the classes. */
    static List<String> fromClasses(List<String> names) {
        List<String> paths = names;
        while (isWrapped(paths) || areSplits(paths)) {
            paths = paths.stream()
                    .map(path -> path.substring(path.indexOf('/') + 1))
                    .toList();
        }
        return paths;
    }

    /** The first folder, or else the name without its extension. */
    private static String label(String path) {
        return CsvReader.tidy(
                path.contains("/")
                        ? StringUtils.substringBefore(path, '/')
                        : StringUtils.substringBeforeLast(path, "."));
    }

    /** A folder with images of its own is a class, even if it is the only one. */
    private static boolean isWrapped(List<String> paths) {
        return folders(paths).size() == 1 && paths.stream().noneMatch(path -> StringUtils.countMatches(path, '/') == 1);
    }

    /** It takes two, since a train may be a class. */
    private static boolean areSplits(List<String> paths) {
        List<String> folders = folders(paths);
        long roles = folders.stream()
                .map(folder -> SPLIT.matcher(folder.toLowerCase(Locale.ROOT)))
                .filter(Matcher::matches)
                .map(split -> split.group(1))
                .distinct()
                .count();
        return roles >= 2 && 2 * roles >= folders.size();
    }

    private static List<String> folders(List<String> paths) {
        return paths.stream()
                .filter(path -> path.contains("/"))
                .map(path -> StringUtils.substringBefore(path, '/'))
                .distinct()
                .toList();
    }
}
