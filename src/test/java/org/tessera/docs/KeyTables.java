package org.tessera.docs;

import java.lang.reflect.RecordComponent;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.tessera.core.Interval;
import org.tessera.core.Key;
import org.tessera.core.Kind;
import org.tessera.core.Kinds;
import org.tessera.core.Names;
import org.tessera.core.Parameter;

/** The reference's tables of keys, made from their declarations. */
final class KeyTables {
    /** Sections that several others hold, and families of kinds, have tables of their own under these titles. */
    private final Map<Class<?>, String> titles;

    private record KeyRow(String key, String fallback, String allowed, String meaning) {
        String section() {
            return key.split("\\.", 2)[0];
        }

        List<KeyRow> sectionAmong(List<KeyRow> rows) {
            return rows.stream().filter(row -> row.section().equals(section())).toList();
        }
    }

    private final StringBuilder text = new StringBuilder();

    KeyTables(Map<Class<?>, String> titles) {
        this.titles = titles;
    }

    String markdown() {
        titles.forEach((type, title) -> {
            text.append("\n### " + title + "\n\n| key | default | allowed | meaning |\n|---|---|---|---|\n");
            if (type.isInterface()) {
                writeKinds(type);
            } else {
                rows(type).forEach(this::write);
            }
        });
        return text.toString();
    }

    /** A key that several kinds share is written out for the first of them, and only named for the others. */
    private void writeKinds(Class<?> family) {
        Map<KeyRow, String> firstKind = new HashMap<>();
        Kinds.of(family).forEach((name, kind) -> {
            if (!hasAnotherTable(kind, family)) {
                List<KeyRow> rows = rows(kind);
                String shared = sharedKeys(family, kind, rows, firstKind);
                writeCells(
                        "**" + name + "**",
                        "",
                        "",
                        "**" + kind.getAnnotation(Kind.class).means() + "**" + shared);
                rows.stream()
                        .filter(row -> firstKind.putIfAbsent(row, name) == null)
                        .forEach(this::write);
            }
        });
    }

    private boolean hasAnotherTable(Class<?> kind, Class<?> family) {
        return titles.keySet().stream()
                .anyMatch(other -> other != family && family.isAssignableFrom(other) && other.isAssignableFrom(kind));
    }

    private String sharedKeys(Class<?> family, Class<?> kind, List<KeyRow> rows, Map<KeyRow, String> firstKind) {
        List<String> phrases = new ArrayList<>();
        Parameter.allOf(kind).stream()
                .filter(one -> isInline(one) && titles.containsKey(held(one)))
                .forEach(one -> phrases.add("those of " + link(held(one))));
        Map<String, Set<String>> keysByKind = new LinkedHashMap<>();
        for (KeyRow row : rows) {
            String source = firstKind.get(row);
            if (source != null) {
                List<KeyRow> theirs = rows(Kinds.named(family, source));
                boolean wholeSection = row.sectionAmong(rows).equals(row.sectionAmong(theirs));
                keysByKind
                        .computeIfAbsent(source, any -> new LinkedHashSet<>())
                        .add(code(wholeSection ? row.section() : row.key()));
            }
        }
        keysByKind.forEach((source, keys) -> phrases.add(String.join(", ", keys) + " as for " + code(source)));
        return phrases.isEmpty() ? "" : "<br>Shared keys: " + String.join("; ", phrases);
    }

    private List<KeyRow> rows(Class<?> section) {
        return rows(section, "", Map.of(), new HashMap<>());
    }

    /** @param opened the key under which each type of section has been written out, so that it is not repeated */
    private List<KeyRow> rows(
            Class<?> section, String prefix, Map<String, String> defaults, Map<Class<?>, String> opened) {
        List<KeyRow> rows = new ArrayList<>();
        for (Parameter one : Parameter.allOf(section)) {
            Class<?> held = held(one);
            String key = prefix + one.key();
            String fallback = defaults.getOrDefault(one.key(), one.declared().or());
            String meaning = one.declared().means();
            if (isInline(one)) {
                rows.addAll(titles.containsKey(held) ? List.of() : rows(held, prefix, defaults, opened));
            } else if (opened.containsKey(held)) {
                rows.add(new KeyRow(key, fallback, "the keys of " + code(opened.get(held)), meaning));
            } else if (Parameter.isSection(held) && !titles.containsKey(held)) {
                if (one.optional() || isMany(one)) {
                    rows.add(new KeyRow(key, "", "", meaning));
                }
                String path = key + (isMany(one) ? ".NAME" : "");
                opened.put(held, path);
                rows.addAll(rows(held, path + ".", one.defaultsWithin(), opened));
            } else if (one.declared().placing() != Key.Placing.HEADING) {
                rows.add(new KeyRow(key, fallback, allowed(one, held), meaning));
            }
        }
        return rows;
    }

    private String allowed(Parameter one, Class<?> type) {
        if (titles.containsKey(type)) {
            return link(type);
        } else if (type.isInterface() && type != Path.class && type != Map.class && type != List.class) {
            throw new IllegalStateException(type + " needs a table in the reference");
        } else if (type.isEnum()) {
            return Arrays.stream(type.getEnumConstants())
                    .map(constant -> code(Names.of((Enum<?>) constant)))
                    .collect(Collectors.joining(", "));
        } else if (type.isRecord() && !Parameter.isSection(type)) {
            return code(Arrays.stream(type.getRecordComponents())
                    .map(RecordComponent::getName)
                    .toList()
                    .toString());
        }
        return type == Path.class
                ? "a path"
                : one.range().map(Interval::toString).orElse("");
    }

    private String link(Class<?> type) {
        String title = titles.get(type);
        return "[" + title.toLowerCase(Locale.ROOT) + "](#"
                + title.toLowerCase(Locale.ROOT).replace(' ', '-') + ")";
    }

    private void write(KeyRow row) {
        writeCells(code(row.key()), code(row.fallback()), row.allowed(), row.meaning());
    }

    private void writeCells(String... cells) {
        text.append(("| " + String.join(" | ", cells) + " |\n").replace("  ", " "));
    }

    private static String code(String word) {
        return word.isEmpty() ? "" : "`" + word + "`";
    }

    private static boolean isMany(Parameter one) {
        Class<?> type = Parameter.classOf(one.type());
        return type == List.class || type == Map.class;
    }

    /** The type of a key's value, or of each of its values. */
    private static Class<?> held(Parameter one) {
        return Parameter.classOf(isMany(one) ? Parameter.heldBy(one.type()) : one.type());
    }

    private static boolean isInline(Parameter one) {
        return one.declared().placing() == Key.Placing.INLINE && !held(one).isInterface();
    }
}
