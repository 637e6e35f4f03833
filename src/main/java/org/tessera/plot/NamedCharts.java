package org.tessera.plot;

import static org.tessera.core.InputException.require;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.apache.commons.io.IOUtils;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import org.tessera.core.Names;
import org.tessera.core.Settings;
import org.tessera.io.Table;
import org.tessera.io.Trees;

/** The charts that {@code charts.yaml} describes, each as the settings of a general kind. */
final class NamedCharts {
    private static final Map<?, ?> ALL = read();

    private final Map<String, ?> values;
    private final Set<String> used = new HashSet<>();

    private NamedCharts(Map<String, ?> values) {
        this.values = values;
    }

    /** See {@link Chart#named}. */
    static Chart of(String name, Map<String, ?> values, List<Table> tables) {
        NamedCharts filler = new NamedCharts(values);
        Map<String, Object> settings = filler.section(ALL.containsKey(name) ? ALL.get(name) : Map.of("kind", name));
        ChartKind kind = Names.constant(String.valueOf(settings.remove("kind")), ChartKind.class);
        String caption = Objects.toString(settings.remove("caption"), "");
        settings.putAll(values);
        settings.keySet().removeAll(filler.used);
        return new Chart(kind, tables, settings, caption);
    }

    private Map<String, Object> section(@Nullable Object tree) {
        Map<String, Object> filled = new LinkedHashMap<>();
        Settings.asMap(tree).forEach((key, value) -> filled.put(filled(key).toString(), filled(value)));
        return filled;
    }

    private Object filled(Object tree) {
        if (!(tree instanceof String text)) {
            return tree instanceof Map
                    ? section(tree)
                    : tree instanceof List ? Settings.asList(tree, this::filled) : tree;
        }
        String name = StringUtils.substringBetween(text, "${", "}");
        if (name == null) {
            return text;
        }
        require(values.containsKey(name), "%s: this key is needed", name);
        used.add(name);
        Object value = Objects.requireNonNull(values.get(name));
        String mark = "${" + name + "}";
        return text.equals(mark) ? value : text.replace(mark, value.toString());
    }

    private static Map<?, ?> read() {
        try {
            return Settings.asMap(Trees.parseYaml(
                    IOUtils.toString(Chart.class.getResource("/org/tessera/charts.yaml"), StandardCharsets.UTF_8)));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
