package org.tessera.report;

import static java.util.stream.Collectors.joining;
import static org.tessera.core.InputException.require;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.io.function.IOConsumer;
import org.jspecify.annotations.Nullable;
import org.tessera.core.InputException;
import org.tessera.core.Names;
import org.tessera.core.Parameters;
import org.tessera.core.Progress;
import org.tessera.core.Settings;
import org.tessera.io.Archive;
import org.tessera.io.CsvWriter;
import org.tessera.io.Schema;
import org.tessera.io.Table;
import org.tessera.io.Trees;
import org.tessera.plot.Chart;
import org.tessera.plot.Figure;
import org.tessera.plot.Print;
import org.tessera.report.Contents.Recipe;
import org.tessera.report.Contents.SavedTable;

/**
 * A saved result. A run draws its figures and its page from one of these, just as {@code tessera plot} does later, so
 * the two cannot differ.
 */
public final class ResultFolder {
    public static final String PLOTS = "plots";
    public static final String PAGE = "report.html";
    public static final String SUMMARY = "summary.json";
    public static final String CONFIG = "config.yaml";
    public static final String NETWORK = "network.tessera";
    private static final String CONTENTS = "report.json";
    private static final int PAGE_MM = 250;

    private final Path folder;
    private final Contents contents;
    private final Map<String, Table> written;
    private final Map<String, Table> tables = new HashMap<>();
    private @Nullable KeptPictures pictures;

    /** {@code written} has the tables that are still in memory. They may be too large to read back from CSV. */
    private ResultFolder(Path folder, Map<String, Table> written) {
        this.folder = folder;
        this.written = written;
        Path file = folder.resolve(CONTENTS);
        Map<?, ?> json = Trees.readJson(file);
        contents = InputException.at(file, () -> Settings.read(json, Contents::from));
    }

    public static ResultFolder open(Path folder) {
        require(Files.exists(folder), "%s: no such folder", folder);
        require(
                Files.exists(folder.resolve(CONTENTS)),
                "%s: is not a folder of results, as it has no %s",
                folder,
                CONTENTS);
        return new ResultFolder(folder, Map.of());
    }

    /**
     * Writes all that the figures are drawn from: the tables, the pictures and {@code report.json}.
     *
     * @param config the YAML that the report shows, or nothing
     * @param files which of {@code config.yaml} and {@code network.tessera} were written for this result
     */
    public static ResultFolder write(
            Path folder,
            Preface preface,
            String config,
            List<String> files,
            Map<String, Table> named,
            Map<String, Exhibit> figures)
            throws IOException {
        Map<String, Table> tables = new LinkedHashMap<>(named);
        Map<String, Recipe> recipes = new LinkedHashMap<>();
        try (Archive pictures = new Archive(Files.newOutputStream(folder.resolve(KeptPictures.FILE)))) {
            for (Map.Entry<String, Exhibit> figure : figures.entrySet()) {
                String name = figure.getKey();
                if (figure.getValue() instanceof Exhibit.Charted charted) {
                    recipes.put(name, recipe(name, charted.chart(), tables));
                } else {
                    Exhibit.Pictured kept = (Exhibit.Pictured) figure.getValue();
                    KeptPictures.add(pictures, name, kept);
                    recipes.put(name, new Recipe(kept.picture().caption(), Optional.empty(), List.of(), Map.of()));
                }
            }
        }
        if (recipes.values().stream().allMatch(recipe -> recipe.kind().isPresent())) {
            Files.delete(folder.resolve(KeptPictures.FILE));
        }
        Map<String, SavedTable> saved = new LinkedHashMap<>();
        for (Map.Entry<String, Table> entry : tables.entrySet()) {
            Table table = entry.getValue();
            CsvWriter.write(table, folder.resolve(entry.getKey() + ".csv"));
            saved.put(
                    entry.getKey(),
                    new SavedTable(Schema.of(table), table.rows().size(), Optional.empty()));
        }
        Optional<String> shown = Optional.of(config).filter(text -> !text.isEmpty());
        Contents contents = new Contents(Contents.FORMAT, preface, recipes, saved, Optional.of(files), shown);
        Files.writeString(folder.resolve(CONTENTS), Trees.json(Parameters.write(contents)));
        return new ResultFolder(folder, tables);
    }

    /** The files of the result in a folder, relative to it. There are none if it holds no readable result. */
    public static List<Path> filesIn(Path folder) {
        try {
            return new ResultFolder(folder, Map.of())
                    .ownFiles().stream()
                            .map(Path::of)
                            .filter(file -> Files.isRegularFile(folder.resolve(file)))
                            .toList();
        } catch (InputException | InvalidPathException notAResult) {
            return List.of();
        }
    }

    /** The same, but none unless this command made the result. */
    public static List<Path> filesIn(Path folder, String command) {
        List<Path> files = filesIn(folder);
        return files.isEmpty() || open(folder).contents.preface().verb().equals(command) ? files : List.of();
    }

    /** Reads every file that the page needs, so that a fault in one is found before anything is replaced. */
    public Page page() {
        return new Page(this);
    }

    /** Writes each figure into a folder, as PNG and SVG. */
    public void draw(Path plots, Progress progress) throws IOException {
        Files.createDirectories(plots);
        int done = 0;
        for (Map.Entry<String, Recipe> figure : contents.figures().entrySet()) {
            String name = figure.getKey();
            use(name, figure.getValue(), drawn -> drawn.save(plots, name));
            if (figure.getValue().kind().isEmpty()) {
                pictures().unpack(name, plots);
            }
            progress.report("Drawing", ++done, contents.figures().size());
        }
    }

    /**
     * Writes each figure into a folder for print, as PDF, SVG and PNG.
     *
     * @return what the user should know of any that are left out or too tall
     */
    public List<String> print(Path into, Print print, Progress progress) throws IOException {
        Files.createDirectories(into);
        List<String> notes = new ArrayList<>();
        int done = 0;
        for (Map.Entry<String, Recipe> figure : contents.figures().entrySet()) {
            String name = figure.getKey();
            boolean drawn = use(name, figure.getValue(), one -> {
                double heightMm = print.save(one, into, name);
                if (heightMm > PAGE_MM) {
                    notes.add(name + " is " + Math.round(heightMm) + " mm tall, which is more than most pages hold.");
                }
            });
            if (!drawn) {
                notes.add(name + " is left out: this result holds only a picture of it, which cannot be laid out"
                        + " again. Run its config again to print it.");
            }
            progress.report("Drawing", ++done, contents.figures().size());
        }
        return notes;
    }

    Contents contents() {
        return contents;
    }

    Path file(String name) {
        return folder.resolve(name);
    }

    Table table(String table) {
        return tables.computeIfAbsent(table, name -> {
            Schema schema = Objects.requireNonNull(contents.tables().get(name)).schema();
            Table own = written.get(name);
            return own == null ? schema.read(file(name + ".csv")) : schema.asSaved(own);
        });
    }

    private Set<String> ownFiles() {
        Set<String> names = new LinkedHashSet<>(List.of(CONTENTS, PAGE, SUMMARY));
        names.addAll(contents.own());
        contents.tables().keySet().forEach(table -> names.add(table + ".csv"));
        contents.figures().forEach((name, recipe) -> {
            Stream.of(".png", ".svg", ".gif").forEach(ending -> names.add(PLOTS + "/" + name + ending));
            if (recipe.kind().isEmpty()) {
                names.add(KeptPictures.FILE);
            }
        });
        return names;
    }

    private KeptPictures pictures() {
        if (pictures == null) {
            pictures = new KeptPictures(file(KeptPictures.FILE), Archive.read(file(KeptPictures.FILE)));
        }
        return pictures;
    }

    /** Builds a figure and passes it to {@code work}. It gives false if the figure was kept only as an image. */
    private boolean use(String name, Recipe recipe, IOConsumer<Figure> work) throws IOException {
        Table[] sources = recipe.tables().stream().map(this::table).toArray(Table[]::new);
        Optional<Figure> kept = recipe.kind().isEmpty() ? pictures().figure(name) : Optional.empty();
        try {
            Optional<Figure> figure = recipe.kind()
                    .map(kind -> Chart.named(kind, recipe.settings(), sources).draw())
                    .or(() -> kept.map(one -> one.titled(Settings.read(
                            recipe.settings(), keys -> keys.get("title", one.title(), Settings::asText)))));
            if (figure.isPresent()) {
                work.accept(figure.get());
            }
            return figure.isPresent();
        } catch (InputException | IllegalArgumentException e) {
            // An IllegalArgumentException means a missing column, or values that no axis can show.
            throw undrawable(name, recipe, String.valueOf(e.getMessage()), e);
        } catch (ClassCastException | IndexOutOfBoundsException e) {
            throw undrawable(name, recipe, "those are not the tables and columns that it needs", e);
        }
    }

    private InputException undrawable(String name, Recipe recipe, String why, RuntimeException cause) {
        String sources =
                recipe.tables().stream().map(table -> table + ".csv and ").collect(joining()) + CONTENTS;
        return new InputException(folder + ": cannot draw " + name + " from " + sources + ": " + why, cause);
    }

    private static Recipe recipe(String figure, Chart chart, Map<String, Table> tables) {
        List<String> names = chart.tables().stream()
                .map(table -> nameOf(table, figure, tables))
                .toList();
        return new Recipe(chart.caption(), Optional.of(Names.of(chart.kind())), names, chart.settings());
    }

    /**
     * The name under which a chart's table is saved. A table that is not yet listed is added under the figure's name.
     */
    private static String nameOf(Table table, String figure, Map<String, Table> tables) {
        // An equal table counts as the same, so that editing its CSV file changes the figure.
        Optional<String> known = tables.entrySet().stream()
                .filter(other -> other.getValue().columns().equals(table.columns())
                        && other.getValue().rows().equals(table.rows()))
                .min(Comparator.comparing(other -> !other.getValue().equals(table)))
                .map(Map.Entry::getKey);
        if (known.isPresent()) {
            return known.get();
        }
        String name = figure;
        for (int k = 2; tables.putIfAbsent(name, table) != null; k++) {
            name = figure + "-" + k;
        }
        return name;
    }
}
