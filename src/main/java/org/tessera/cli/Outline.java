package org.tessera.cli;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** A tree of maps and lists as aligned text, for a person to read. */
final class Outline {
    private static final int LONGEST_MAP = 84;
    private static final int MOST_ITEMS = 20;

    private Outline() {}

    static List<String> lines(Map<?, ?> tree) {
        int width = tree.keySet().stream()
                .mapToInt(key -> inline(key).length())
                .max()
                .orElse(0);
        List<String> lines = new ArrayList<>();
        tree.forEach((key, value) -> {
            Map<?, ?> section = section(value);
            if (section.isEmpty()) {
                lines.add(StringUtils.rightPad(inline(key), width + 2) + inline(value));
            } else {
                lines.add(inline(key));
                lines(section).forEach(line -> lines.add("  " + line));
            }
        });
        return lines;
    }

    /** What goes on lines of its own under a key: a long map, or a list of maps by number. Else it is empty. */
    private static Map<?, ?> section(@Nullable Object value) {
        if (value instanceof List<?> list && list.stream().allMatch(Map.class::isInstance)) {
            Map<String, Object> numbered = new LinkedHashMap<>();
            list.forEach(item -> numbered.put(numbered.size() + 1 + ".", item));
            return numbered;
        }
        return value instanceof Map<?, ?> map && inline(map).length() > LONGEST_MAP ? map : Map.of();
    }

    private static String inline(@Nullable Object value) {
        if (value instanceof Map<?, ?> map) {
            return map.isEmpty()
                    ? "none"
                    : map.entrySet().stream()
                            .map(entry -> inline(entry.getKey()) + " " + inline(entry.getValue()))
                            .collect(joining(", "));
        }
        if (value instanceof List<?> list) {
            String rest = list.size() > MOST_ITEMS ? ", and " + (list.size() - MOST_ITEMS) + " more]" : "]";
            return list.isEmpty()
                    ? "none"
                    : list.stream().limit(MOST_ITEMS).map(Outline::inline).collect(joining(", ", "[", rest));
        }
        // A label is the user's text, and a terminal would obey the control characters in it.
        return String.valueOf(value)
                .codePoints()
                .mapToObj(c ->
                        Character.isISOControl(c) ? String.format(Locale.ROOT, "\\x%02x", c) : Character.toString(c))
                .collect(joining());
    }
}
