package org.tessera.report;

import static org.tessera.core.InputException.require;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.tessera.core.Names;
import org.tessera.core.Settings;
import org.tessera.io.Schema;
import org.tessera.plot.Chart;
import org.tessera.plot.ChartKind;

/**
 * A result folder's {@code report.json}: its tables, and how each of its figures is drawn from them.
 *
 * @param tables by name, the headline first
 */
record Contents(Preface preface, Source source, Map<String, Saved> tables, Map<String, Recipe> figures) {
    private static final int FORMAT = 1;

    /** A table as it was written. */
    record Saved(Schema schema, int rows) {
        static Saved from(Settings settings) {
            // Stored folders may have this key, which nothing uses.
            settings.optional("sha256", Settings::asText);
            return new Saved(Schema.from(settings), settings.get("rows", Settings::asInt));
        }

        Map<String, Object> settings() {
            Map<String, Object> settings = schema.settings();
            settings.put("rows", rows);
            return settings;
        }
    }

    /** A chart with its tables by name or, if it has no kind, a picture that is kept. */
    record Recipe(String caption, Optional<ChartKind> kind, List<String> tables, Map<String, Object> keys) {
        static Recipe picture(String caption) {
            return new Recipe(caption, Optional.empty(), List.of(), Map.of());
        }

        static Recipe from(Settings settings) {
            Map<String, Object> keys = new LinkedHashMap<>();
            settings.get("settings", Map.of(), Settings::asMap)
                    .forEach((key, value) -> keys.put(key.toString(), value));
            // Stored folders may name a chart where they now hold its kind and all its settings.
            Optional<Chart> chart = settings.optional("kind", name -> Chart.named(Settings.asText(name), keys));
            return new Recipe(
                    settings.get("caption", Settings::asText),
                    chart.map(Chart::kind),
                    settings.get("tables", List.of(), names -> Settings.asList(names, Settings::asText)),
                    chart.map(Chart::settings).orElse(keys));
        }

        Map<String, Object> settings() {
            return kind.map(chart -> Settings.map(
                            "caption", caption, "kind", Names.of(chart), "tables", tables, "settings", keys))
                    .orElse(Map.of("caption", caption));
        }
    }

    Contents {
        figures.forEach((name, recipe) -> require(
                tables.keySet().containsAll(recipe.tables()), "figures.%s: names a table that is not listed", name));
    }

    static Contents from(Settings settings) {
        int format = settings.get("format", Settings::asInt);
        require(format == FORMAT, "has format %d; this tessera reads %d", format, FORMAT);
        Preface preface = Preface.from(settings);
        return new Contents(
                preface,
                Source.from(settings, preface),
                settings.section("tables", all -> byName(all, Saved::from)),
                settings.section("figures", all -> byName(all, Recipe::from)));
    }

    Map<String, Object> settings() {
        Map<String, Object> settings = Settings.map("format", FORMAT);
        settings.putAll(preface.settings());
        settings.put("figures", written(figures, Recipe::settings));
        settings.put("tables", written(tables, Saved::settings));
        settings.putAll(source.settings());
        return settings;
    }

    /** The names become those of files, so none may lead out of the folder. */
    private static <T> Map<String, T> byName(Settings all, Function<Settings, T> reader) {
        Map<String, T> entries = new LinkedHashMap<>();
        for (String name : all.keys()) {
            require(name.matches("[^/\\\\:\\p{Cntrl}]+"), "'%s' cannot name a file", name);
            entries.put(name, all.section(name, reader));
        }
        return entries;
    }

    private static <T> Map<String, Object> written(Map<String, T> entries, Function<T, Object> writer) {
        Map<String, Object> tree = new LinkedHashMap<>();
        entries.forEach((name, entry) -> tree.put(name, writer.apply(entry)));
        return tree;
    }
}
