package org.tessera.io;

import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;

/** Pairs the names of stimuli with those in a table, whatever their folder, extension or letter case. */
final class NameMatch {
    static final int NONE = -1;

    private static final Pattern EXTENSION = Pattern.compile("(?i)(?<=[^/])\\.[a-z]{2}[a-z0-9]{0,2}$");

    private static final Pattern PADDING = Pattern.compile("(?<![^/])0+(?=[0-9]+$)");

    /** From the strictest to the loosest. */
    private static final List<UnaryOperator<String>> SPELLINGS =
            List.of(name -> name, NameMatch::bare, NameMatch::lower, name -> lower(bare(name)), NameMatch::unpadded);

    private NameMatch() {}

    /** For each name, the index of its cell, or {@link #NONE}. Exact matches go first, and a tie is no match. */
    static int[] of(List<String> names, List<String> cells) {
        int[] found = new int[names.size()];
        Arrays.fill(found, NONE);
        BitSet taken = new BitSet();
        int deepest = names.stream().mapToInt(name -> parts(name).size()).max().orElse(0);
        for (int depth = deepest; depth > 0; depth--) {
            for (UnaryOperator<String> spelling : SPELLINGS) {
                Map<String, Integer> offered = unique(cells, k -> !taken.get(k), depth, spelling);
                unique(names, k -> found[k] == NONE, depth, spelling).forEach((key, name) -> {
                    int cell = offered.getOrDefault(key, NONE);
                    if (name != NONE && cell != NONE) {
                        found[name] = cell;
                        taken.set(cell);
                    }
                });
            }
        }
        return found;
    }

    /** Maps the last {@code depth} parts of each unmatched path to its index, or to {@link #NONE} if not unique. */
    private static Map<String, Integer> unique(
            List<String> paths, IntPredicate free, int depth, UnaryOperator<String> spelling) {
        Map<String, Integer> indices = new HashMap<>();
        IntStream.range(0, paths.size()).filter(free).forEach(k -> {
            List<String> parts = parts(paths.get(k));
            String end = String.join("/", parts.subList(Math.max(0, parts.size() - depth), parts.size()));
            indices.merge(spelling.apply(end), k, (one, other) -> NONE);
        });
        return indices;
    }

    private static List<String> parts(String path) {
        return List.of(StringUtils.split(CsvReader.tidy(path), "/\\"));
    }

    private static String bare(String name) {
        return EXTENSION.matcher(name).replaceFirst("");
    }

    /** Drops leading zeros, so that {@code 007.png} matches {@code 7}. */
    private static String unpadded(String name) {
        return PADDING.matcher(lower(bare(name))).replaceFirst("");
    }

    private static String lower(String name) {
        return name.toLowerCase(Locale.ROOT);
    }
}
