package org.tessera.experiment.trials;

import static org.tessera.core.InputException.require;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tessera.core.InputException;
import org.tessera.core.Progress;
import org.tessera.core.Region;
import org.tessera.io.Sheet;
import org.tessera.io.StimulusIndex;
import org.tessera.io.Table;

/** An experimenter's own table, with a row for each trial. */
public final class TrialTable {
    /** The table with the subject's responses added, and warnings about anything that may have spoilt them. */
    public record Answered(Sheet sheet, List<String> warnings) {}

    private final Path file;
    private final Layout layout;
    private final Sheet sheet;
    private final StimulusIndex stimuli;

    private TrialTable(Path file, Layout layout) {
        this.file = file;
        this.layout = layout;
        sheet = Sheet.read(file, layout.encoding(), cells -> new Columns(cells, layout).isHeader())
                .orElseThrow(() -> new InputException(file + ": " + Columns.NEEDED));
        stimuli = layout.stimuli().map(StimulusIndex::of).orElseGet(() -> StimulusIndex.beside(file));
    }

    public static TrialTable read(Path file, Layout layout) {
        return new TrialTable(file, layout);
    }

    /** Checks every row, and then has the subject answer them all. */
    public Answered putTo(Subject subject, Progress progress) {
        return InputException.at(file, () -> {
            new Columns(sheet.table().columns(), layout).check();
            Questions questions = new Questions(sheet, layout, stimuli, subject.network());
            Table added = new Table(addedColumns(questions));
            Map<Integer, Question> asked = new TreeMap<>();
            IntStream.range(0, sheet.table().rows().size())
                    .forEach(row -> InputException.at("line " + sheet.line(row), () -> questions.in(row))
                            .ifPresent(question -> asked.put(row, question)));
            require(!asked.isEmpty(), "holds no trials");
            Map<Integer, Response> responses = answer(asked, subject, progress);
            for (int row = 0; row < sheet.table().rows().size(); row++) {
                Stream<Object> cells = Stream.ofNullable(responses.get(row)).flatMap(TrialTable::cells);
                added.add(Stream.concat(cells, Stream.generate(() -> ""))
                        .limit(added.columns().size())
                        .toArray());
            }
            Stream<String> unplaced = questions.unplaced().stream()
                    .map(name -> "Warning: no column gives the position of " + name + ", so it is always at --at.");
            return new Answered(
                    sheet.beside(added),
                    Stream.concat(unplaced, warnings(asked, responses, subject)).toList());
        });
    }

    private List<String> addedColumns(Questions questions) {
        List<String> names = Stream.concat(Stream.of("response", "evidence"), questions.feltColumns().stream())
                .map(name -> layout.prefix() + name)
                .toList();
        for (String own : sheet.table().columns()) {
            require(
                    names.stream().noneMatch(own.strip()::equalsIgnoreCase),
                    "has a column %s already; start the new ones with another --prefix",
                    own);
        }
        return names;
    }

    /**
     * Shows the trials in order of participant and trial number, so that each gets the same noise however the rows are
     * sorted. No other column affects the order, as it might hold the correct answer.
     */
    private Map<Integer, Response> answer(Map<Integer, Question> asked, Subject subject, Progress progress) {
        List<Integer> identifiers = new Columns(sheet.table().columns(), layout).identifiers();
        List<Integer> rows = new ArrayList<>(asked.keySet());
        Comparator<Integer> numbered = Comparator.comparing(
                row -> identifiers.stream()
                        .map(column -> sheet.text(row, column))
                        .toArray(String[]::new),
                Arrays::compare);
        rows.sort(numbered.thenComparing(row -> asked.get(row) instanceof Question.WhichLabel naming
                ? naming.labels().toString()
                : ""));
        List<Response> said = subject.answer(rows.stream().map(asked::get).toList(), progress);
        return IntStream.range(0, rows.size()).boxed().collect(Collectors.toMap(rows::get, said::get));
    }

    private static Stream<Object> cells(Response response) {
        return Stream.concat(Stream.of(response.answer(), response.evidence()), response.felt().stream());
    }

    private Stream<String> warnings(Map<Integer, Question> asked, Map<Integer, Response> responses, Subject subject) {
        Region retina = Region.of(subject.network().description().pyramid().retina());
        IntPredicate cut = row -> Stream.ofNullable(asked.get(row))
                .flatMap(question -> question.shown().stream())
                .map(subject.network().layers().lens()::image)
                .anyMatch(trial -> !retina.contains(
                        Region.of(trial.at(), trial.stimulus().pattern().size())));
        IntPredicate blind = row -> Stream.ofNullable(responses.get(row)).anyMatch(Response::blind);
        return Stream.of(
                        warning(cut, "a stimulus hangs over the retina's edge, and only a part is seen"),
                        warning(blind, "a stimulus drives no pool"),
                        warning(row -> !asked.containsKey(row), "no stimulus is named, so there is no response"))
                .flatMap(warning -> warning);
    }

    private Stream<String> warning(IntPredicate holds, String what) {
        int[] rows =
                IntStream.range(0, sheet.table().rows().size()).filter(holds).toArray();
        String more = rows.length > 1 ? String.format(Locale.ROOT, " and %,d more", rows.length - 1) : "";
        return Arrays.stream(rows)
                .limit(1)
                .mapToObj(row -> "Warning: on line " + sheet.line(row) + more + ", " + what + ".");
    }
}
