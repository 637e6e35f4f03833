package org.tessera.io;

import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.tessera.io.CsvReader.Row;

/** The row of totals that a spreadsheet puts under a table. */
final class Totals {
    private static final Pattern WORD = Pattern.compile("(?i)(grand )?(totals?|sum):?");
    private static final Pattern NUMBER = Pattern.compile("[+-]?[0-9]{1,20}([.,][0-9]{1,20})?([eE][+-]?[0-9]{1,2})?");

    /** The rows above may have been rounded since they were added up. */
    private static final double SLACK = 1e-6;

    private Totals() {}

    /** Whether the last row says that it is one, and its numbers are their columns' sums: data may be named Total. */
    static boolean end(List<Row> rows) {
        if (rows.size() < 2) {
            return false;
        }
        List<String> last = rows.get(rows.size() - 1).cells();
        List<Row> above = rows.subList(0, rows.size() - 1);
        return last.stream().anyMatch(WORD.asMatchPredicate())
                && last.stream().flatMap(cell -> number(cell).stream()).anyMatch(total -> total.signum() != 0)
                && IntStream.range(0, last.size())
                        .filter(k -> !last.get(k).isEmpty()
                                && !WORD.matcher(last.get(k)).matches())
                        .allMatch(k -> number(last.get(k))
                                .filter(total -> isSum(total, above, k))
                                .isPresent());
    }

    private static boolean isSum(BigDecimal total, List<Row> rows, int column) {
        double sum = rows.stream()
                .filter(row -> column < row.cells().size())
                .flatMap(row -> number(row.cells().get(column)).stream())
                .mapToDouble(BigDecimal::doubleValue)
                .sum();
        return Math.abs(sum - total.doubleValue()) <= total.ulp().doubleValue() / 2 + SLACK * Math.abs(sum);
    }

    private static Optional<BigDecimal> number(String cell) {
        return Optional.of(cell.replace('\u2212', '-'))
                .filter(NUMBER.asMatchPredicate())
                .map(text -> new BigDecimal(text.replace(',', '.')));
    }
}
