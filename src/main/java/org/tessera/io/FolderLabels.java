package org.tessera.io;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toSet;
import static org.tessera.core.InputException.require;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/**
 * Labels images by their folders. The label is the first folder in the path that names a class, which skips a single
 * folder that holds everything, and splits such as {@code train} and {@code test}.
 */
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

    /** Whether most labels come from file names such as {@code 1.png}, which only number the pictures. */
    static boolean areFileNumbers(List<String> names) {
        long numbers = fromClasses(names).stream()
                .filter(path -> !path.contains("/") && StringUtils.isNumeric(label(path)))
                .count();
        return 2 * numbers > names.size();
    }

    /** Refuses a layout in which either the first or the second level of folders could be the classes. */
    static void requireClear(List<String> names) {
        List<String> paths = fromClasses(names);
        List<String> outer = folders(paths);
        Map<String, Set<String>> parents = paths.stream()
                .map(path -> List.of(StringUtils.split(path, '/')))
                .filter(parts -> parts.size() > 2 && !isSplit(parts.get(1)))
                .collect(groupingBy(parts -> parts.get(1), mapping(parts -> parts.get(0), toSet())));
        List<String> rivals = parents.entrySet().stream()
                .filter(inner -> outer.size() == 1 || inner.getValue().size() > 1)
                .map(Map.Entry::getKey)
                .sorted()
                .toList();
        if (rivals.size() < 2) {
            return;
        }
        // Each class may number or letter its members in the same way, as in cup/object1 and car/object1.
        long words = rivals.stream()
                .map(inner -> inner.replaceAll("^.$|[0-9]", ""))
                .distinct()
                .count();
        long splits = outer.stream().filter(FolderLabels::isSplit).count();
        require(
                words == 1 && outer.size() > 1 && 2 * splits < outer.size(),
                "the classes may be folders such as '%s', or those inside, such as '%s' and '%s'; give the inner"
                        + " folder that holds the classes, or give teach --labels",
                outer.get(0),
                rivals.get(0),
                rivals.get(1));
    }

    private static boolean isSplit(String folder) {
        return SPLIT.matcher(folder.toLowerCase(Locale.ROOT)).matches();
    }

    /** The first folder, or else the name without its extension. */
    private static String label(String path) {
        return CsvReader.tidy(
                path.contains("/")
                        ? StringUtils.substringBefore(path, '/')
                        : StringUtils.substringBeforeLast(path, "."));
    }

    /** Whether one folder holds everything. If it has images directly inside, it is a class, not a wrapper. */
    private static boolean isWrapped(List<String> paths) {
        return folders(paths).size() == 1 && paths.stream().noneMatch(path -> StringUtils.countMatches(path, '/') == 1);
    }

    /** Whether the top folders are splits. At least two must be named so, since "train" alone may be a class. */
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
