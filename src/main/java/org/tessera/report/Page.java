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
import java.util.function.Function;
import java.util.stream.Collectors;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.file.PathUtils;
import org.apache.commons.io.function.Uncheck;
import org.tessera.core.InputException;
import org.tessera.core.Settings;
import org.tessera.io.Schema;
import org.tessera.io.Trees;
import org.tessera.plot.Figure;
import org.tessera.report.Contents.Recipe;

/** A result's {@code report.html}: one file, with no script, that loads nothing. Its template escapes every value. */
public final class Page {
    private static final String TEMPLATE = "/org/tessera/report/report.html";
    private static final String STIMULI = "stimuli";

    /** Mustache's own HTML escapes include "=", which would make commands unreadable in the page's source. */
    private static final String[][] ESCAPES = {
        {"&", "&amp;"}, {"<", "&lt;"}, {">", "&gt;"}, {"\"", "&quot;"}, {"'", "&#39;"}
    };

    /** The most bytes of figures in a page, so that it fits in an email. Further figures are only named. */
    private static final long MOST_BYTES = 6_000_000;

    /** Where a PNG file gives its width, and then its height. */
    private static final int PNG_SIZE = 16;

    // What the template shows. It finds their components by name.
    private record Metric(String name, String value) {}

    private record TableFile(String name, String rows, String columns) {}

    private record Plate(String name, String alt, int width, int height, String image, String caption, String from) {}

    private record FigureSection(String heading, boolean numbered, List<Plate> figures, String leftOut) {}

    private final Contents contents;
    private final Map<String, Object> values = new HashMap<>();

    Page(ResultFolder folder) {
        contents = folder.contents();
        Path file = folder.file(ResultFolder.SUMMARY);
        Map<?, ?> summary = Trees.readJson(file);
        putSummary(summary, key -> InputException.at(file, () -> Settings.asMap(summary.get(key))));
        values.put("title", contents.preface().title());
        List<Headline> headline = new ArrayList<>();
        List<TableFile> tables = new ArrayList<>();
        contents.tables().forEach((name, saved) -> {
            Schema schema = saved.schema();
            if (headline.isEmpty()) {
                headline.add(new Headline(
                        folder.table(name), schema.numbers(), contents.preface().meanings()));
            }
            tables.add(new TableFile(name, Headline.number(saved.rows()), String.join(", ", schema.columns())));
        });
        values.put("headline", headline.stream().map(Headline::values).toList());
        values.put("tables", tables);
        putRepeat(folder.file(ResultFolder.CONFIG));
    }

    /** Writes the page, with the figures that have been drawn into a folder. */
    public void write(Path file, Path plots) throws IOException {
        List<Plate> figures = new ArrayList<>();
        List<FigureSection> galleries = new ArrayList<>();
        List<String> leftOut = new ArrayList<>();
        long bytes = 0;
        for (Map.Entry<String, Recipe> figure : contents.figures().entrySet()) {
            String name = figure.getKey();
            Path png = plots.resolve(name + ".png");
            Path gif = plots.resolve(name + ".gif");
            Path shown = Files.exists(gif) ? gif : png;
            if (name.equals(STIMULI)) {
                galleries.add(
                        new FigureSection("Stimuli", false, List.of(plate(name, figure.getValue(), png, shown)), ""));
            } else if (bytes + Files.size(shown) <= MOST_BYTES) {
                bytes += Files.size(shown);
                figures.add(plate(name, figure.getValue(), png, shown));
            } else {
                leftOut.add(name);
            }
        }
        if (contents.figures().size() > galleries.size()) {
            galleries.add(0, new FigureSection("Figures", true, figures, String.join(", ", leftOut)));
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

    private void putSummary(Map<?, ?> summary, Function<String, Map<?, ?>> section) {
        Map<?, ?> metrics = section.apply("metrics");
        String chance = metrics.get("chance") instanceof Number share
                ? " Chance is " + Headline.percent(share.doubleValue()) + "%."
                : "";
        List<Metric> listed = new ArrayList<>();
        metrics.forEach((name, value) -> listed.add(new Metric(
                name.toString(), value instanceof Number number ? Headline.number(number) : String.valueOf(value))));
        String seeds = summary.get("seeds") instanceof List<?> all && all.size() > 1
                ? all.size() + " seeds, from " + all.get(0) + " to " + all.get(all.size() - 1)
                : "seed " + summary.get("seed");
        values.put("seeds", seeds);
        values.put("tessera", String.valueOf(section.apply("versions").get("tessera")));
        values.put("java", String.valueOf(section.apply("versions").get("java")));
        values.put("lead", (contents.preface().about() + chance).strip());
        values.put("metrics", listed);
        values.put("metricCount", listed.size());
    }

    private void putRepeat(Path file) {
        String command = contents.preface().commandLine();
        boolean saved = contents.own().contains(ResultFolder.CONFIG) && Files.exists(file);
        String config = contents.config().orElseGet(() -> saved ? Uncheck.get(() -> Files.readString(file)) : "");
        values.putAll(Map.of("command", command, "saved", saved, "config", config));
        values.put("repeatable", !(command + config).isEmpty());
    }

    /** A figure, with the size of its PNG file. The file that is shown is that one, or an animation. */
    private static Plate plate(String name, Recipe recipe, Path png, Path shown) throws IOException {
        ByteBuffer header = ByteBuffer.wrap(Files.readAllBytes(png));
        int width = header.getInt(PNG_SIZE) / Figure.PIXELS_PER_POINT;
        int height = header.getInt(PNG_SIZE + Integer.BYTES) / Figure.PIXELS_PER_POINT;
        String image = PathUtils.getExtension(shown) + ";base64,"
                + Base64.getEncoder().encodeToString(Files.readAllBytes(shown));
        String from = recipe.tables().stream().map(table -> table + ".csv").collect(Collectors.joining(", "));
        return new Plate(name, name.replace('-', ' '), width, height, image, recipe.caption(), from);
    }
}
