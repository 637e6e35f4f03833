package org.tessera.study.paper;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import java.util.function.Supplier;
import org.tessera.ambiguity.Budget;
import org.tessera.ambiguity.Coding;
import org.tessera.ambiguity.LineCoding;
import org.tessera.ambiguity.Patch;
import org.tessera.ambiguity.PatchCoding;
import org.tessera.ambiguity.PatchParts;
import org.tessera.ambiguity.Reconstruction;
import org.tessera.core.InputException;
import org.tessera.core.Progress;
import org.tessera.core.Size;
import org.tessera.io.CsvWriter;
import org.tessera.io.ShapeTable;
import org.tessera.io.Table;
import org.tessera.plot.Drawing;
import org.tessera.plot.Panel;
import org.tessera.plot.Rows;
import org.tessera.stimulus.LaplacianOfGaussian;
import org.tessera.stimulus.LineShape;
import org.tessera.stimulus.Pattern;
import org.tessera.stimulus.Picture;
import org.tessera.stimulus.Stimulus;

/** The patterns that share a code with each of a user's stimuli. */
public final class Reconstructions {
    private static final int RIVALS_KEPT = 9;
    private static final int ROWS_PER_SHEET = 12;
    private static final int MOST_SHEETS = 20;

    /**
     * How to search.
     *
     * @param lines the coding of line shapes; its treatment of repeats holds for pictures too
     * @param parts the sizes of the parts of a picture
     * @param filter makes grey pictures binary
     * @param steps the budget of each search, in place of its coding's own
     */
    public record Method(LineCoding lines, List<Size> parts, Optional<LaplacianOfGaussian> filter, OptionalLong steps) {
        public Method {
            parts = List.copyOf(parts);
            steps.ifPresent(Budget::requireSteps);
        }
    }

    /** One stimulus as it was searched for, its first few rivals, and how many patterns were found in all. */
    private record Searched(String name, Pattern pattern, List<Pattern> rivals, long found, boolean complete) {
        /**
         * A lower bound on the count. It includes the stimulus itself, even if the search stopped before finding it.
         */
        long atLeast() {
            return Math.max(found, rivals.size() + 1L);
        }
    }

    private final Method method;
    private final Map<Size, PatchCoding> codings = new ConcurrentHashMap<>();
    private final List<Searched> rows;

    /** Checks every stimulus, and only then searches, on all cores. */
    public Reconstructions(List<Stimulus> stimuli, Method method, Progress progress) {
        this.method = method;
        List<Supplier<Searched>> searches = stimuli.stream()
                .map(stimulus -> InputException.at("'" + stimulus.name() + "'", () -> prepare(stimulus)))
                .toList();
        AtomicLong done = new AtomicLong();
        rows = searches.parallelStream()
                .map(search -> {
                    Searched row = search.get();
                    progress.report("Searching", done.incrementAndGet(), searches.size());
                    return row;
                })
                .toList();
    }

    private Supplier<Searched> prepare(Stimulus stimulus) {
        if (stimulus.pattern() instanceof LineShape shape) {
            return prepare(stimulus.name(), shape, method.lines(), rival -> rival);
        }
        Picture picture = (Picture) stimulus.pattern();
        PatchCoding coding = codings.computeIfAbsent(
                picture.size(),
                size -> new PatchCoding(
                        PatchParts.all(size, method.parts()), method.lines().repeats()));
        Patch patch =
                Patch.of(method.filter().map(filter -> filter.sign(picture)).orElse(picture));
        return prepare(stimulus.name(), patch, coding, Patch::picture);
    }

    private <P> Supplier<Searched> prepare(String name, P pattern, Coding<P, ?> coding, Function<P, Pattern> shown) {
        coding.requireSearchable(pattern);
        return () -> {
            Budget budget = Budget.toCount(method.steps().orElse(coding.defaultSteps()), RIVALS_KEPT + 1);
            Reconstruction<P> search = coding.patternsLike(pattern, budget);
            List<Pattern> rivals = search.rivalsOf(pattern).stream()
                    .limit(RIVALS_KEPT)
                    .map(shown)
                    .toList();
            return new Searched(name, shown.apply(pattern), rivals, search.found(), search.complete());
        };
    }

    /** How many patterns have each stimulus's code, itself included, or {@code undecided}. */
    public Table counts() {
        Table table = Table.of("stimulus", "patterns");
        rows.forEach(row -> table.add(row.name, row.complete ? (Object) row.found : "undecided"));
        return table;
    }

    /** A sentence on each search that did not finish. */
    public List<String> warnings() {
        return rows.stream()
                .filter(row -> !row.complete)
                .map(row -> String.format(
                        Locale.ROOT,
                        "'%s' is undecided: the search stopped early, and the count is %,d or more",
                        row.name,
                        row.atLeast()))
                .toList();
    }

    /** Writes the counts, the rivals of line shapes as stimuli, and sheets on which ambiguous stimuli come first. */
    public void save(Path folder) throws IOException {
        Table bounds = Table.of("stimulus", "at_least", "complete");
        List<Stimulus> rivals = new ArrayList<>();
        for (Searched row : rows) {
            bounds.add(row.name, row.atLeast(), row.complete);
            for (int k = 0; k < row.rivals.size(); k++) {
                rivals.add(new Stimulus(row.name + "/" + (k + 1), row.name, row.rivals.get(k)));
            }
        }
        CsvWriter.write(bounds, folder.resolve("patterns.csv"));
        if (rows.stream().anyMatch(row -> row.pattern instanceof LineShape)) {
            CsvWriter.write(ShapeTable.of(rivals), folder.resolve("rivals.csv"));
        }
        List<Searched> drawn = rows.stream()
                .sorted(Comparator.comparing(row -> row.rivals.isEmpty()))
                .limit((long) MOST_SHEETS * ROWS_PER_SHEET)
                .toList();
        for (int first = 0; first < drawn.size(); first += ROWS_PER_SHEET) {
            List<Searched> page = drawn.subList(first, Math.min(drawn.size(), first + ROWS_PER_SHEET));
            Rows sheet = new Rows(
                    1 + page.stream().mapToInt(row -> row.rivals.size()).max().orElseThrow());
            page.forEach(row -> sheet.add(drawings(row)));
            sheet.figure("Patterns with the same code").save(folder, "patterns-" + (first / ROWS_PER_SHEET + 1));
        }
    }

    private static List<Panel> drawings(Searched row) {
        List<Panel> drawings = new ArrayList<>(List.of(Drawing.of(row.pattern, row.name)));
        for (Pattern rival : row.rivals) {
            drawings.add(Drawing.of(rival, (drawings.size() + 1) + " of " + row.atLeast() + (row.complete ? "" : "+")));
        }
        return drawings;
    }
}
