package org.tessera.report;

import com.samskivert.mustache.Escapers;
import com.samskivert.mustache.Mustache;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.Uncheck;
import org.tessera.core.InputException;
import org.tessera.core.Settings;
import org.tessera.io.Trees;
import org.tessera.plot.Figure;
import org.tessera.report.Contents.Recipe;
import org.tessera.report.Contents.SavedTable;

/** A result's {@code report.html}: one file, with no script, that loads nothing. Its template escapes every value. */
public final class Page {
    private static final String TEMPLATE = "/org/tessera/report/report.html";
    private static final String STIMULI = "stimuli";

    /** The library's own escapes would make a command's equals signs unreadable in the page's source. */
    private static final String[][] ESCAPES = {
        {"&", "&amp;"}, {"<", "&lt;"}, {">", "&gt;"}, {"\"", "&quot;"}, {"'", "&#39;"}
    };

    /** The bytes of figures in one page, which should fit in an email. Any further ones are named. */
    private static final long MOST_BYTES = 6_000_000;

    /** Where a PNG file gives its width, and then its height. */
    private static final int PNG_SIZE = 16;

    private final Contents contents;
    private final Map<String, Object> values = new HashMap<>();

    Page(ResultFolder folder) {
        contents = folder.contents();
        Path file = folder.file(ResultFolder.SUMMARY);
        Map<?, ?> summary = Trees.readJson(file);
        values.putAll(InputException.at(file, () -> summary(summary)));
        values.put("title", contents.preface().title());
        values.put(
                "headline",
                contents.tables().entrySet().stream()
                        .limit(1)
                        .map(first -> new Headline(
                                        folder.table(first.getKey()),
                                        first.getValue().schema().numbers(),
                                        contents.preface().meanings())
                                .values())
                        .toList());
        values.put(
                "tables",
                contents.tables().entrySet().stream()
                        .map(table -> table(table.getKey(), table.getValue()))
                        .toList());
        values.putAll(repeat(folder.file(ResultFolder.CONFIG)));
    }

    /** Writes the page, with the figures that have been drawn into a folder. */
    public void write(Path file, Path plots) throws IOException {
        List<Object> figures = new ArrayList<>();
        List<Object> galleries = new ArrayList<>();
        List<String> leftOut = new ArrayList<>();
        long bytes = 0;
        for (Map.Entry<String, Recipe> figure : contents.figures().entrySet()) {
            String name = figure.getKey();
            Path png = plots.resolve(name + ".png");
            if (name.equals(STIMULI)) {
                galleries.add(Map.of(
                        "heading", "Stimuli", "figures", List.of(figure(name, figure.getValue(), png)), "leftOut", ""));
            } else if (bytes + Files.size(shown(png)) <= MOST_BYTES) {
                bytes += Files.size(shown(png));
                figures.add(figure(name, figure.getValue(), png));
            } else {
                leftOut.add(name);
            }
        }
        if (contents.figures().size() > galleries.size()) {
            galleries.add(0, Map.of("heading", "Figures", "figures", figures, "leftOut", String.join(", ", leftOut)));
        }
        values.put("galleries", galleries);
        String page = Mustache.compiler()
                .emptyStringIsFalse(true)
                .zeroIsFalse(true)
                .withEscaper(Escapers.simple(ESCAPES))
                .compile(IOUtils.resourceToString(TEMPLATE, StandardCharsets.UTF_8))
                .execute(values);
        Files.writeString(file, page);
    }

    private Map<String, Object> summary(Map<?, ?> summary) {
        Map<?, ?> versions = Settings.asMap(summary.get("versions"));
        Map<?, ?> metrics = Settings.asMap(summary.get("metrics"));
        String chance = metrics.get("chance") instanceof Number share
                ? " Chance is " + Headline.percent(share.doubleValue()) + "%."
                : "";
        List<Object> listed = new ArrayList<>();
        metrics.forEach((name, value) -> listed.add(Map.of(
                "name",
                name,
                "value",
                value instanceof Number number ? Headline.number(number) : String.valueOf(value))));
        String seeds = summary.get("seeds") instanceof List<?> all && all.size() > 1
                ? all.size() + " seeds, from " + all.get(0) + " to " + all.get(all.size() - 1)
                : "seed " + summary.get("seed");
        return Map.of(
                "seeds",
                seeds,
                "tessera",
                String.valueOf(versions.get("tessera")),
                "java",
                String.valueOf(versions.get("java")),
                "lead",
                (contents.preface().about() + chance).strip(),
                "metrics",
                listed,
                "metricCount",
                listed.size());
    }

    private Map<String, Object> repeat(Path file) {
        String command = ShellWords.join(contents.preface().command());
        boolean saved = contents.own().contains(ResultFolder.CONFIG) && Files.exists(file);
        String config = contents.config().orElseGet(() -> saved ? Uncheck.get(() -> Files.readString(file)) : "");
        return Map.of(
                "repeatable", !(command + config).isEmpty(), "command", command, "saved", saved, "config", config);
    }

    private static Map<String, Object> table(String name, SavedTable table) {
        return Map.of(
                "name",
                name,
                "rows",
                Headline.number(table.rows()),
                "columns",
                String.join(", ", table.schema().columns()));
    }

    private static Map<String, Object> figure(String name, Recipe recipe, Path file) throws IOException {
        ByteBuffer png = ByteBuffer.wrap(Files.readAllBytes(file));
        return Map.of(
                "name",
                name,
                "alt",
                name.replace('-', ' '),
                "width",
                png.getInt(PNG_SIZE) / Figure.PIXELS_PER_POINT,
                "height",
                png.getInt(PNG_SIZE + Integer.BYTES) / Figure.PIXELS_PER_POINT,
                "image",
                FilenameUtils.getExtension(shown(file).toString()) + ";base64,"
                        + Base64.getEncoder().encodeToString(Files.readAllBytes(shown(file))),
                "numbered",
                !name.equals(STIMULI),
                "caption",
                recipe.caption(),
                "from",
                recipe.tables().stream().map(table -> table + ".csv").collect(Collectors.joining(", ")));
    }

    /** An animation is shown in place of its picture. */
    private static Path shown(Path png) {
        Path gif = Path.of(FilenameUtils.removeExtension(png.toString()) + ".gif");
        return Files.exists(gif) ? gif : png;
    }
}
