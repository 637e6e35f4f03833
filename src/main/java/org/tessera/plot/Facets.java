package org.tessera.plot;

import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.tessera.core.Settings;
import org.tessera.io.Table;

/**
 * How a table is split into panels, and what they are called.
 *
 * @param column one panel for each of its values; with none, there is one panel
 * @param template a title, in which the value takes the place of <code>{}</code>
 * @param titles other titles, for some of the values
 */
record Facets(Optional<String> column, String template, Map<?, ?> titles) {
    static final String VALUE = "{}";

    static Facets from(Settings keys) {
        return new Facets(
                keys.optional("panels", Settings::asText),
                keys.get("panel-title", VALUE, Settings::asText),
                keys.get("panel-titles", Map.of(), Settings::asMap));
    }

    /** The rows that have all of some values, each in the column that it is listed under. */
    static Table where(Table table, Map<?, ?> values) {
        Table kept = table;
        for (Map.Entry<?, ?> wanted : values.entrySet()) {
            kept = kept.where(wanted.getKey().toString(), String.valueOf(wanted.getValue()));
        }
        return kept;
    }

    /** The rows of each panel, by their value. */
    Map<String, Table> split(Table table) {
        return column.map(table::groupBy).orElseGet(() -> Map.of("", table));
    }

    String title(String value) {
        return Objects.toString(titles.get(value), template.replace(VALUE, value));
    }
}
