package org.tessera.report;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.Uncheck;
import org.tessera.core.InputException;
import org.tessera.core.Settings;
import org.tessera.io.Trees;
import org.tessera.plot.Figure;
import org.tessera.report.Contents.Recipe;
import org.tessera.report.Contents.SavedTable;

/** A result's {@code report.html}: one file, with no script, that loads nothing. */
public final class Page {
    private static final String TEMPLATE = "/org/tessera/report/report.html";
    private static final String STIMULI = "stimuli";

    /** The bytes of figures in one page, which should fit in an email. Any further ones are named. */
    private static final long MOST_BYTES = 6_000_000;

    /** Where a PNG file gives its width, and then its height. */
    private static final int PNG_SIZE = 16;

    private final Contents contents;
    private final Html byline;
    private final Html result;
    private final Html records;

    Page(ResultFolder folder) {
        contents = folder.contents();
        Path file = folder.file(ResultFolder.SUMMARY);
        Map<?, ?> summary = Trees.readJson(file);
        byline = InputException.at(file, () -> byline(summary));
        Map<?, ?> metrics = InputException.at(file, () -> Settings.asMap(summary.get("metrics")));
        result = result(folder, metrics);
        records = Html.of("{}{}{}", repeat(folder), tables(), metrics(metrics));
    }

    /** Writes the page, with the figures that have been drawn into a folder. */
    public void write(Path file, Path plots) throws IOException {
        List<Html> figures = new ArrayList<>();
        List<Html> stimuli = new ArrayList<>();
        List<String> leftOut = new ArrayList<>();
        long bytes = 0;
        for (Map.Entry<String, Recipe> figure : contents.figures().entrySet()) {
            String name = figure.getKey();
            Path png = plots.resolve(name + ".png");
            if (name.equals(STIMULI)) {
                stimuli.add(figure(name, "", figure.getValue(), Files.readAllBytes(png)));
            } else if (bytes + Files.size(png) <= MOST_BYTES) {
                bytes += Files.size(png);
                String number = "Figure " + (figures.size() + 1) + ". ";
                figures.add(figure(name, number, figure.getValue(), Files.readAllBytes(png)));
            } else {
                leftOut.add(name);
            }
        }
        figures.add(Html.unlessEmpty(
                "<p class=\"note\">To keep this page small, these are only in the folder of plots: {}.</p>\n",
                String.join(", ", leftOut)));
        String title = contents.preface().title();
        Html body = Html.of(
                "{}{}{}{}",
                result,
                contents.figures().size() == stimuli.size() ? Html.NOTHING : gallery("Figures", figures),
                stimuli.isEmpty() ? Html.NOTHING : gallery("Stimuli", stimuli),
                records);
        String template = IOUtils.resourceToString(TEMPLATE, StandardCharsets.UTF_8);
        Files.writeString(file, Html.of(template, title, title, byline, body).toString());
    }

    private static Html byline(Map<?, ?> summary) {
        Map<?, ?> versions = Settings.asMap(summary.get("versions"));
        return Html.of(
                "{} · tessera {} · Java {}",
                summary.get("seeds") instanceof List<?> seeds && seeds.size() > 1
                        ? seeds.size() + " seeds, from " + seeds.get(0) + " to " + seeds.get(seeds.size() - 1)
                        : "seed " + summary.get("seed"),
                String.valueOf(versions.get("tessera")),
                String.valueOf(versions.get("java")));
    }

    private Html result(ResultFolder folder, Map<?, ?> metrics) {
        Preface preface = contents.preface();
        Html table = folder.headline()
                .map(name -> new Headline(
                                folder.table(name),
                                Objects.requireNonNull(contents.tables().get(name))
                                        .schema()
                                        .numbers(),
                                preface.meanings())
                        .html())
                .orElse(Html.NOTHING);
        String chance = metrics.get("chance") instanceof Number share
                ? " Chance is " + Headline.percent(share.doubleValue()) + "%."
                : "";
        return section(
                "Result",
                Html.of(
                        "{}{}",
                        Html.unlessEmpty("<p class=\"lead\">{}</p>\n", (preface.about() + chance).strip()),
                        table));
    }

    private Html repeat(ResultFolder folder) {
        List<String> command = contents.preface().command();
        Html typed = Html.unlessEmpty(
                "<p>From the folder in which it was first given:</p>\n<pre class=\"command\">{}</pre>\n",
                ShellWords.join(command));
        Path file = folder.file(ResultFolder.CONFIG);
        boolean saved = contents.own().contains(ResultFolder.CONFIG) && Files.exists(file);
        String config = contents.config().orElseGet(() -> saved ? Uncheck.get(() -> Files.readString(file)) : "");
        if (config.isEmpty()) {
            return command.isEmpty() ? Html.NOTHING : section("To repeat it", typed);
        }
        String lead = saved
                ? "Or run <code>config.yaml</code>, which has every default and the network filled in"
                : "The config of the first run, with every default and the network filled in";
        return section(
                "To repeat it",
                Html.of(
                        "{}<p>" + lead + ". Any paths here are from the folder of the command.</p>\n"
                                + "<pre class=\"config\">{}</pre>\n",
                        typed,
                        config));
    }

    private Html tables() {
        List<Html> rows = new ArrayList<>();
        for (Map.Entry<String, SavedTable> table : contents.tables().entrySet()) {
            rows.add(Html.of(
                    "<tr><td><code>{}.csv</code></td><td class=\"number\">{}</td><td class=\"columns\">{}</td></tr>\n",
                    table.getKey(),
                    Headline.number(table.getValue().rows()),
                    String.join(", ", table.getValue().schema().columns())));
        }
        return section(
                "Tables",
                Html.of(
                        "<div class=\"scroll\"><table>\n<thead><tr><th>file</th><th"
                                + " class=\"number\">rows written</th><th>columns</th>"
                                + "</tr></thead>\n<tbody>\n{}</tbody></table></div>\n",
                        rows));
    }

    private static Html metrics(Map<?, ?> metrics) {
        List<Html> entries = new ArrayList<>();
        metrics.forEach((name, value) -> entries.add(Html.of(
                "<div><dt>{}</dt><dd>{}</dd></div>\n",
                name,
                value instanceof Number number ? Headline.number(number) : String.valueOf(value))));
        return entries.isEmpty()
                ? Html.NOTHING
                : Html.of(
                        "<details><summary>All {} metrics of"
                                + " <code>summary.json</code></summary>\n<dl>\n{}</dl></details>\n",
                        entries.size(),
                        entries);
    }

    private static Html figure(String name, String number, Recipe recipe, byte[] png) {
        ByteBuffer header = ByteBuffer.wrap(png);
        int width = header.getInt(PNG_SIZE) / Figure.PIXELS_PER_POINT;
        int height = header.getInt(PNG_SIZE + Integer.BYTES) / Figure.PIXELS_PER_POINT;
        String tables = String.join(
                ", ", recipe.tables().stream().map(table -> table + ".csv").toList());
        return Html.of(
                """
                <figure><img alt="{}" width="{}" height="{}" src="data:image/png;base64,{}">
                <figcaption><b>{}</b>{} <small>plots/{}.svg{}</small></figcaption></figure>
                """,
                name.replace('-', ' '),
                width,
                height,
                Base64.getEncoder().encodeToString(png),
                number,
                recipe.caption(),
                name,
                Html.unlessEmpty(", from {}", tables));
    }

    private static Html gallery(String heading, List<Html> figures) {
        return section(heading, Html.of("{}", figures));
    }

    private static Html section(String heading, Html body) {
        return Html.of("<section>\n<h2>{}</h2>\n{}</section>\n", heading, body);
    }
}
