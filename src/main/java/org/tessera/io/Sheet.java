package org.tessera.io;

import static org.tessera.core.InputException.require;

import java.io.IOException;
import java.io.Writer;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.input.BOMInputStream;
import org.tessera.core.Settings;
import org.tessera.io.CsvReader.CsvRow;
import org.tessera.io.CsvReader.Verbatim;
import org.tessera.io.CsvWriter.Dialect;

/**
 * A user's own table, to be given back with more columns. Its cells, separator and decimal mark are kept as they were,
 * so that the program that saved it can open it again.
 */
public final class Sheet {
    private static final Pattern DECIMAL_COMMA = Pattern.compile("[+\u2212-]?[0-9]+,[0-9]+");
    private static final Pattern DECIMAL_POINT = Pattern.compile("[+\u2212-]?[0-9]+\\.[0-9]+");
    private static final Pattern THOUSANDS = Pattern.compile("[+-]?[1-9][0-9]{0,2},[0-9]{3}");

    private final Table table;
    private final int[] lines;
    private final Dialect dialect;
    private final boolean marked;

    private Sheet(Table table, int[] lines, Dialect dialect, boolean marked) {
        this.table = table;
        this.lines = lines;
        this.dialect = dialect;
        this.marked = marked;
    }

    /** The table below the first row that {@code isHeader} accepts, if there is such a row. */
    public static Optional<Sheet> read(Path file, Charset charset, Predicate<List<String>> isHeader) {
        return Failure.reading(file, () -> {
            Optional<Verbatim> table = CsvReader.verbatim(file, charset, isHeader);
            // Excel reads a file as UTF-8 only if it starts with a byte-order mark.
            try (BOMInputStream start = BOMInputStream.builder().setPath(file).get()) {
                boolean marked = !charset.equals(StandardCharsets.UTF_8) || start.hasBOM();
                return table.map(found -> of(found, marked));
            }
        });
    }

    /** The header and the rows. Every cell that was read is text. */
    public Table table() {
        return table;
    }

    /** The line of the file on which a row starts. */
    public int line(int row) {
        return lines[row];
    }

    /** A cell, without any spaces round it. */
    public String text(int row, int column) {
        return CsvReader.tidy(table.rows().get(row).get(column).toString());
    }

    /** A number as it may be typed in this table, with a decimal point or a decimal comma. */
    public double number(String text) {
        String plain = text.replace('\u2212', '-');
        require(
                dialect.decimalComma() || !THOUSANDS.matcher(plain).matches(),
                "'%s' may be thousands or a fraction; write it without the comma",
                text);
        return Settings.asNumber(plain.matches("[^,.]*,[^,.]*") ? plain.replace(',', '.') : plain);
    }

    /** This table with the columns of another, which has as many rows, to its right. */
    public Sheet beside(Table more) {
        Table joined = new Table(
                Stream.concat(table.columns().stream(), more.columns().stream()).toList());
        for (int row = 0; row < lines.length; row++) {
            joined.add(Stream.concat(table.rows().get(row).stream(), more.rows().get(row).stream())
                    .toArray());
        }
        return new Sheet(joined, lines, dialect, marked);
    }

    /** Writes and flushes, leaving the writer open. */
    public void write(Writer out) throws IOException {
        CsvWriter.write(table, dialect, out);
    }

    /** Writes a file in UTF-8. */
    public void write(Path file) throws IOException {
        try (Writer out = Files.newBufferedWriter(file)) {
            out.write(marked ? "\uFEFF" : "");
            write(out);
        }
    }

    private static Sheet of(Verbatim found, boolean marked) {
        List<String> header = new ArrayList<>(found.header());
        if (hasRowNames(found)) {
            header.add(0, "");
        }
        // PsychoPy ends each line with a separator, which makes a last column with no name and nothing in it.
        int width = CsvReader.tidied(header).size();
        for (CsvRow row : found.rows()) {
            List<String> cells = CsvReader.tidied(row.cells());
            CsvReader.requireFits(row.line(), cells, header.size());
            width = Math.max(width, cells.size());
        }
        Limit.SHEET_CELLS.check((double) width * found.rows().size());
        Table table = new Table(header.subList(0, width));
        for (CsvRow row : found.rows()) {
            table.add(Stream.concat(row.cells().stream(), Collections.nCopies(width, "").stream())
                    .limit(width)
                    .toArray());
        }
        return new Sheet(table, found.rows().stream().mapToInt(CsvRow::line).toArray(), dialect(found), marked);
    }

    /** R's {@code write.table} starts each row with its number, and leaves that column out of the header. */
    private static boolean hasRowNames(Verbatim found) {
        int columns = found.header().size();
        return found.separator() != ','
                && found.rows().stream()
                        .allMatch(row -> row.cells().size() == columns + 1
                                && row.cells().get(0).matches("[0-9]+"))
                && found.rows().stream()
                        .anyMatch(row -> !row.cells().get(columns).isBlank());
    }

    /** Semicolons go with decimal commas, unless the table's own numbers say otherwise. */
    private static Dialect dialect(Verbatim found) {
        char separator = found.separator();
        return new Dialect(
                separator,
                separator != ','
                        && (holds(found, DECIMAL_COMMA) || (separator == ';' && !holds(found, DECIMAL_POINT))));
    }

    private static boolean holds(Verbatim found, Pattern form) {
        return found.rows().stream().flatMap(row -> row.cells().stream()).anyMatch(form.asMatchPredicate());
    }
}
