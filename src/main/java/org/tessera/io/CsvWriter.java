package org.tessera.io;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.dataformat.csv.CsvFactory;
import com.fasterxml.jackson.dataformat.csv.CsvGenerator;
import com.fasterxml.jackson.dataformat.csv.CsvSchema;
import java.io.IOException;
import java.io.Writer;
import java.math.BigDecimal;
import java.math.MathContext;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;

/** Writes tables as CSV: commas, decimal points, and seven significant digits, in every locale. */
public final class CsvWriter {
    /** The separator and the decimal mark. Only a user's own {@link Sheet} is written with unusual ones. */
    record Dialect(char separator, boolean decimalComma) {
        static final Dialect USUAL = new Dialect(',', false);
    }

    /**
     * Text that a spreadsheet would run as a formula, and so is written after an apostrophe. Signs and signed numbers
     * are safe. Such text that already starts with apostrophes gets one more, so that reading it back restores it.
     */
    private static final Pattern FORMULA = Pattern.compile(
            "'*+\\p{javaWhitespace}*+(?![+-]([0-9.,]++([eE][+-]?[0-9]++)?|[iI]nf)? *+\\z)[=+@-].*", Pattern.DOTALL);

    private CsvWriter() {}

    public static void write(Table table, Path file) throws IOException {
        try (Writer out = Files.newBufferedWriter(file)) {
            write(table, out);
        }
    }

    /** Writes and flushes, leaving the writer open. */
    public static void write(Table table, Writer out) throws IOException {
        write(table, Dialect.USUAL, out);
    }

    static void write(Table table, Dialect dialect, Writer out) throws IOException {
        // With spaces as separators, an empty cell must be quoted, or R would skip it.
        boolean spaces = dialect.separator() == ' ';
        CsvFactory factory = CsvFactory.builder()
                .configure(CsvGenerator.Feature.STRICT_CHECK_FOR_QUOTING, !spaces)
                .configure(CsvGenerator.Feature.ALWAYS_QUOTE_EMPTY_STRINGS, spaces)
                .build();
        try (JsonGenerator csv = factory.createGenerator(out).disable(JsonGenerator.Feature.AUTO_CLOSE_TARGET)) {
            csv.setSchema(CsvSchema.emptySchema().withColumnSeparator(dialect.separator()));
            writeRow(csv, table.columns(), dialect);
            for (List<Object> row : table.rows()) {
                writeRow(csv, row, dialect);
            }
        }
        out.flush();
    }

    /** A cell without the apostrophe that was written before it to keep it from being a formula. */
    static String unguarded(String cell) {
        return cell.startsWith("'") && FORMULA.matcher(cell.substring(1)).matches() ? cell.substring(1) : cell;
    }

    private static void writeRow(JsonGenerator csv, List<?> row, Dialect dialect) throws IOException {
        csv.writeStartArray();
        for (Object cell : row) {
            csv.writeString(text(cell, dialect));
        }
        csv.writeEndArray();
    }

    /** A cell as text, with nothing for a number that is not finite. */
    static String plain(Object cell) {
        if (cell instanceof Double || cell instanceof Float) {
            double value = ((Number) cell).doubleValue();
            if (value == (short) value) {
                // Most scores are 0 or 1, and rounding is slow.
                return Integer.toString((int) value);
            }
            return Double.isFinite(value)
                    ? new BigDecimal(value, MathContext.DECIMAL32)
                            .stripTrailingZeros()
                            .toPlainString()
                    : "";
        }
        return cell.toString();
    }

    private static String text(Object cell, Dialect dialect) {
        String text = plain(cell);
        if (cell instanceof Number) {
            return dialect.decimalComma() ? text.replace('.', ',') : text;
        }
        return FORMULA.matcher(text).matches() ? "'" + text : text;
    }
}
