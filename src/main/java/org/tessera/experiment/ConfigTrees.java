package org.tessera.experiment;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Changes to a config's tree of keys. Each gives a new tree. */
final class ConfigTrees {
    private ConfigTrees() {}

    static Map<String, Object> merge(Map<?, ?> base, Map<?, ?> changes) {
        Map<String, Object> merged = new LinkedHashMap<>();
        base.forEach((key, value) -> merged.put(key.toString(), value));
        changes.forEach((key, value) -> merged.put(
                key.toString(),
                base.get(key) instanceof Map<?, ?> old && value instanceof Map<?, ?> change && !replaces(change, old)
                        ? merge(old, change)
                        : value));
        return merged;
    }

    static Map<String, @Nullable Object> nested(List<String> path, @Nullable Object value) {
        Map<String, @Nullable Object> map = new LinkedHashMap<>();
        map.put(path.get(0), path.size() == 1 ? value : nested(path.subList(1, path.size()), value));
        return map;
    }

    /** Removes a key, given by its path, from every section that is this many levels down. */
    static Map<Object, Object> dropped(Map<?, ?> tree, int levels, List<String> path) {
        Map<Object, Object> rest = new LinkedHashMap<>(tree);
        if (levels > 0) {
            rest.replaceAll((key, value) -> value instanceof Map<?, ?> map ? dropped(map, levels - 1, path) : value);
        } else if (path.size() == 1) {
            rest.remove(path.get(0));
        } else if (rest.get(path.get(0)) instanceof Map<?, ?> map) {
            rest.put(path.get(0), dropped(map, 0, path.subList(1, path.size())));
        }
        return rest;
    }

    /** A tree with each single value changed, in lists too. */
    static Map<String, Object> withLeaves(Map<?, ?> tree, UnaryOperator<Object> change) {
        Map<String, Object> changed = new LinkedHashMap<>();
        tree.forEach((key, value) -> changed.put(String.valueOf(key), changed(value, change)));
        return changed;
    }

    static @Nullable Object changed(@Nullable Object value, UnaryOperator<Object> change) {
        if (value instanceof Map<?, ?> section) {
            return withLeaves(section, change);
        } else if (value instanceof List<?> list) {
            return list.stream().map(item -> changed(item, change)).toList();
        }
        return value == null ? null : change.apply(value);
    }

    static Stream<Object> leaves(@Nullable Object value) {
        if (value instanceof Map<?, ?> section) {
            return section.values().stream().flatMap(ConfigTrees::leaves);
        }
        return value instanceof List<?> list ? list.stream().flatMap(ConfigTrees::leaves) : Stream.ofNullable(value);
    }

    static boolean isNetwork(Map<?, ?> tree) {
        return tree.containsKey("retina") && tree.containsKey("stages");
    }

    /** Sections merge key by key, unless the new one is a whole network, or is of a kind with other keys. */
    private static boolean replaces(Map<?, ?> change, Map<?, ?> old) {
        Object kind = change.get("kind");
        return kind == null ? isNetwork(change) : !kind.toString().equalsIgnoreCase(String.valueOf(old.get("kind")));
    }
}
