package org.tessera;

import java.lang.reflect.RecordComponent;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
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

    private final StringBuilder text = new StringBuilder();

    KeyTables(Map<Class<?>, String> titles) {
        this.titles = titles;
    }

    String markdown() {
        titles.forEach((type, title) -> {
            text.append("\n### " + title + "\n\n| key | default | allowed | meaning |\n|---|---|---|---|\n");
            if (type.isInterface()) {
                kinds(type);
            } else {
                rows(type, "");
            }
        });
        return text.toString();
    }

    private void kinds(Class<?> family) {
        Kinds.of(family).forEach((name, kind) -> {
            if (titles.keySet().stream()
                    .noneMatch(other ->
                            other != family && family.isAssignableFrom(other) && other.isAssignableFrom(kind))) {
                row(
                        "**" + name + "**",
                        "",
                        "",
                        "**" + kind.getAnnotation(Kind.class).means() + "**");
                rows(kind, "");
            }
        });
    }

    private void rows(Class<?> section, String prefix) {
        for (Parameter one : Parameter.allOf(section)) {
            Class<?> type = Parameter.classOf(one.type());
            boolean many = type == List.class || type == Map.class;
            Class<?> held = many ? Parameter.classOf(Parameter.heldBy(one.type())) : type;
            boolean inline = one.declared().placing() == Key.Placing.INLINE && !held.isInterface();
            String key = prefix + one.key();
            if (inline && titles.containsKey(held)) {
                row("", "", link(held), "the keys of that table");
            } else if (inline) {
                rows(held, prefix);
            } else if (one.declared().placing() != Key.Placing.HEADING) {
                boolean opened = Parameter.isSection(held) && !titles.containsKey(held);
                if (isListed(one, opened, many)) {
                    row(
                            code(key),
                            code(one.declared().or()),
                            allowed(one, held),
                            one.declared().means());
                }
                if (opened) {
                    rows(held, key + (many ? ".NAME." : "."));
                }
            }
        }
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

    private void row(String... cells) {
        text.append(("| " + String.join(" | ", cells) + " |\n").replace("  ", " "));
    }

    private static String code(String word) {
        return word.isEmpty() ? "" : "`" + word + "`";
    }

    private static boolean isListed(Parameter one, boolean opened, boolean many) {
        return !opened || one.optional() || many;
    }
}
