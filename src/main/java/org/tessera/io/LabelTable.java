package org.tessera.io;

import static org.tessera.core.InputException.require;

import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
import org.tessera.core.InputException;
import org.tessera.io.CsvReader.CsvRow;

/** Finds each stimulus's row in a table of labels, by the column that names them. */
final class LabelTable {
    static final String LABEL = "label";

    /** A column that may name the stimuli. {@code rows} has the row that matches each stimulus. */
    private record NameColumn(String column, List<String> cells, List<Integer> rows) {
        long matched() {
            return rows.stream().filter(row -> row != NameMatch.NONE).count();
        }

        boolean isNumbers() {
            return cells.stream().allMatch(StringUtils::isNumeric);
        }

        boolean countsFrom(int first) {
            return IntStream.range(0, cells.size()).allMatch(k -> cells.get(k).equals(Integer.toString(k + first)));
        }

        /** R and pandas write their own numbers for the rows, under no heading. */
        boolean isRowIndex() {
            return column.isEmpty() && isNumbers();
        }
    }

    private LabelTable() {}

    /**
     * The stimuli's labels, or nothing if no column is there to name the stimuli.
     *
     * @param numbered whether the stimuli are those of an array, which have an order but no names of their own
     */
    static Optional<List<String>> byName(List<CsvRow> rows, List<String> names, boolean numbered) {
        List<NameColumn> all = rows.stream()
                .limit(1)
                .flatMap(row -> row.header().stream())
                .filter(column -> !column.equals(LABEL))
                .map(column -> naming(column, rows, names))
                .filter(naming -> !numbered || (naming.matched() > 0 && !naming.countsFrom(1)))
                .toList();
        List<NameColumn> columns = all.stream()
                .filter(naming -> numbered || all.size() == 1 || !naming.isRowIndex())
                .toList();
        if (columns.isEmpty()) {
            return Optional.empty();
        }
        // Row numbers fit files called 1.png, 2.png and so on by accident, so a column of real names comes first.
        Comparator<NameColumn> fit = Comparator.<NameColumn, Boolean>comparing(
                        naming -> naming.matched() > 0 && !naming.isNumbers())
                .thenComparing(NameColumn::matched);
        NameColumn best = Collections.max(columns, fit);
        requireComplete(best, rows, names);
        for (NameColumn other : columns) {
            require(
                    numbered || !(best.countsFrom(0) || best.countsFrom(1)) || other.matched() == names.size(),
                    "the column '%s' only counts the rows, and '%s' does not name the stimuli, of which the first is"
                            + " '%s'; correct that column, or remove it",
                    best.column,
                    other.column,
                    names.get(0));
            require(
                    fit.compare(other, best) < 0 || labels(other, rows).equals(labels(best, rows)),
                    "the columns '%s' and '%s' both name the stimuli, in different orders; remove one",
                    best.column,
                    other.column);
        }
        return Optional.of(labels(best, rows));
    }

    private static NameColumn naming(String column, List<CsvRow> rows, List<String> names) {
        List<String> cells = rows.stream().map(row -> row.get(column)).toList();
        return new NameColumn(
                column, cells, Arrays.stream(NameMatch.of(names, cells)).boxed().toList());
    }

    private static void requireComplete(NameColumn naming, List<CsvRow> rows, List<String> names) {
        require(naming.matched() > 0, "no column names the stimuli, of which the first is '%s'", names.get(0));
        int lost = naming.rows.indexOf(NameMatch.NONE);
        if (lost >= 0) {
            throw new InputException(
                    "the column '" + naming.column + "' names '" + names.get(lost) + "' in no row, or in several");
        }
        Set<Integer> used = new HashSet<>(naming.rows);
        for (int k = 0; k < rows.size(); k++) {
            require(
                    used.contains(k),
                    "line %d: '%s' is not among the stimuli",
                    rows.get(k).line(),
                    naming.cells.get(k));
        }
    }

    private static List<String> labels(NameColumn naming, List<CsvRow> rows) {
        return naming.rows.stream().map(row -> rows.get(row).get(LABEL)).toList();
    }
}
