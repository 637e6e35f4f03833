package org.tessera.report;

import static org.tessera.core.InputException.require;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.collections4.SetUtils;
import org.tessera.core.Key;
import org.tessera.core.Parameters;
import org.tessera.core.Settings;
import org.tessera.io.Schema;

/** A result folder's {@code report.json}: its tables, and how each of its figures is drawn from them. */
record Contents(
        @Key(means = "the format's number") int format,

        @Key(means = "what the report says", placing = Key.Placing.INLINE)
        Preface preface,

        @Key(means = "by name") Map<String, Recipe> figures,
        @Key(means = "by name, the headline first") Map<String, SavedTable> tables,

        @Key(means = "which of the config and the network beside it are the result's own")
        Optional<List<String>> files,

        @Key(means = "the resolved config as the report shows it, in YAML")
        Optional<String> config) {
    static final int FORMAT = 1;

    /** A table as it was written. */
    record SavedTable(
            @Key(means = "its columns", placing = Key.Placing.INLINE)
            Schema schema,

            @Key(means = "how many it had") int rows,

            @Key(means = "a digest that older folders have, and that is ignored")
            Optional<String> sha256) {}

    /** How a figure is drawn. */
    record Recipe(
            @Key(means = "the text under it") String caption,

            @Key(means = "a kind of chart, or a name in charts.yaml; with none, it is in pictures.zip")
            Optional<String> kind,

            @Key(means = "the tables that it is drawn from", or = "[]")
            List<String> tables,

            @Key(means = "the chart's settings") Map<String, Object> settings) {}

    Contents {
        // The names are used as file names, so they must not be paths.
        for (String name : SetUtils.union(figures.keySet(), tables.keySet())) {
            require(name.matches("[^/\\\\:\\p{Cntrl}]+"), "'%s' cannot name a file", name);
        }
        figures.forEach((name, recipe) -> require(
                tables.keySet().containsAll(recipe.tables()), "figures.%s: names a table that is not listed", name));
    }

    /** Checks the format before anything else, as a later format may have different keys. */
    static Contents from(Settings settings) {
        int format = settings.get("format", Settings::asInt);
        require(format == FORMAT, "has format %d; this tessera reads %d", format, FORMAT);
        return Parameters.read(settings, Contents.class);
    }

    /**
     * Which of {@code config.yaml} and {@code network.tessera} tessera wrote. If the file does not say, a run has both.
     */
    List<String> own() {
        return Stream.of(ResultFolder.CONFIG, ResultFolder.NETWORK)
                .filter(name -> files.map(listed -> listed.contains(name))
                        .orElse(preface.verb().equals("run")))
                .toList();
    }
}
