package org.tessera.io;

import static org.tessera.core.InputException.require;

import java.math.BigDecimal;
import java.math.MathContext;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.tessera.core.InputException;
import org.tessera.core.Settings;

/**
 * A table's columns, and which of them hold numbers. With it a saved table reads back as it was, so that a stimulus
 * named {@code 007} is still text, even after a spreadsheet, R or pandas has saved the file again.
 */
public record Schema(List<String> columns, List<String> numbers) {
    private static final Set<String> BLANK = Set.of("", "na", "nan", "#n/a");
    private static final Pattern NUMBER = Pattern.compile("[+-]?([0-9]+[.,]?[0-9]*|\\.[0-9]+)([eE][+-]?[0-9]{1,3})?");

    /** A number whose comma could as well separate thousands. */
    private static final Pattern GROUPED = Pattern.compile("[+-]?[1-9][0-9]{0,2},[0-9]{3}");

    public static Schema of(Table table) {
        List<String> numbers = IntStream.range(0, table.columns().size())
                .filter(column -> table.rows().stream()
                        .map(row -> row.get(column))
                        .allMatch(cell -> cell instanceof Number || cell.equals("")))
                .mapToObj(table.columns()::get)
                .toList();
        return new Schema(table.columns(), numbers);
    }

    public static Schema from(Settings settings) {
        return new Schema(
                settings.get("columns", names -> Settings.asList(names, Settings::asText)),
                settings.get("numbers", names -> Settings.asList(names, Settings::asText)));
    }

    /** What {@link #from} reads back as this. */
    public Map<String, Object> settings() {
        return Settings.map("columns", columns, "numbers", numbers);
    }

    /** Reads these columns of a file, in whatever order it has them, and passes over any others. */
    public Table read(Path file) {
        List<String> keys =
                columns.stream().map(name -> name.toLowerCase(Locale.ROOT)).toList();
        return Failure.reading(file, () -> {
            List<CsvReader.CsvRow> rows = CsvReader.read(file, keys);
            boolean commas = rows.stream()
                    .flatMap(row -> numbers.stream().map(name -> row.get(name.toLowerCase(Locale.ROOT))))
                    .anyMatch(cell -> cell.contains(",")
                            && NUMBER.matcher(cell).matches()
                            && !GROUPED.matcher(cell).matches());
            Table table = new Table(columns);
            for (CsvReader.CsvRow row : rows) {
                table.add(IntStream.range(0, keys.size())
                        .mapToObj(k -> cell(row, columns.get(k), row.get(keys.get(k)), commas))
                        .toArray());
            }
            return table;
        });
    }

    /** What {@link #read} would give for a table's file, which holds seven significant digits. */
    public Table asSaved(Table table) {
        Table saved = new Table(columns);
        for (List<Object> row : table.rows()) {
            saved.add(IntStream.range(0, row.size())
                    .mapToObj(k -> numbers.contains(columns.get(k))
                            ? rounded(row.get(k))
                            : row.get(k).toString())
                    .toArray());
        }
        return saved;
    }

    private Object cell(CsvReader.CsvRow row, String column, String text, boolean commas) {
        if (!numbers.contains(column)) {
            return text;
        }
        try {
            return number(text, commas);
        } catch (InputException e) {
            throw new InputException("line " + row.line() + ", column " + column + ": " + e.getMessage(), e);
        }
    }

    private static Number number(String text, boolean commas) {
        if (BLANK.contains(text.toLowerCase(Locale.ROOT))) {
            return Double.NaN;
        }
        require(NUMBER.matcher(text).matches(), "expected a plain number, such as 1234.5, not '%s'", text);
        require(
                !text.contains(commas ? "." : ","),
                "'%s' could be thousands or decimals; write every number with a decimal point alone, as in 1234.5",
                text);
        BigDecimal value = new BigDecimal(text.replace(',', '.'));
        require(Double.isFinite(value.doubleValue()), "'%s' is too large", text);
        return plain(value);
    }

    private static Number rounded(Object cell) {
        if (cell instanceof Double || cell instanceof Float) {
            double value = ((Number) cell).doubleValue();
            return Double.isFinite(value) ? plain(new BigDecimal(value, MathContext.DECIMAL32)) : Double.NaN;
        }
        return cell instanceof Number whole ? (Number) whole.longValue() : Double.NaN;
    }

    /** A whole number is a long, so that 2 and 2.0 name the same group of rows. */
    private static Number plain(BigDecimal value) {
        long whole = value.longValue();
        return value.compareTo(BigDecimal.valueOf(whole)) == 0 ? (Number) whole : (Number) value.doubleValue();
    }
}
