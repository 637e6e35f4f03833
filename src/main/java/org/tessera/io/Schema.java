package org.tessera.io;

import static org.tessera.core.InputException.require;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.apache.commons.lang3.math.NumberUtils;
import org.tessera.core.InputException;
import org.tessera.core.Key;
import org.tessera.core.Settings;

/**
 * A table's columns, and which of them hold numbers. With it a saved table reads back as it was, so that a stimulus
 * named {@code 007} is still text, even after a spreadsheet, R or pandas has saved the file again.
 */
public record Schema(
        @Key(means = "the columns' names") List<String> columns,
        @Key(means = "the columns that hold numbers") List<String> numbers) {
    private static final Set<String> BLANK = Set.of("", "na", "nan", "#n/a");

    public static Schema of(Table table) {
        List<String> numbers = IntStream.range(0, table.columns().size())
                .filter(column -> table.rows().stream()
                        .map(row -> row.get(column))
                        .allMatch(cell -> cell instanceof Number || cell.equals("")))
                .mapToObj(table.columns()::get)
                .toList();
        return new Schema(table.columns(), numbers);
    }

    /** Reads these columns of a file, in whatever order it has them, and passes over any others. */
    public Table read(Path file) {
        List<String> keys =
                columns.stream().map(name -> name.toLowerCase(Locale.ROOT)).toList();
        return Failure.reading(file, () -> {
            Table table = new Table(columns);
            for (CsvReader.CsvRow row : CsvReader.read(file, keys)) {
                table.add(typed("line " + row.line() + ", ", k -> row.get(keys.get(k))));
            }
            return table;
        });
    }

    /** What {@link #read} would give for a table's file, which holds seven significant digits. */
    public Table asSaved(Table table) {
        Table saved = new Table(columns);
        table.rows().forEach(row -> saved.add(typed("", k -> CsvWriter.plain(row.get(k)))));
        return saved;
    }

    private Object[] typed(String line, IntFunction<String> texts) {
        return IntStream.range(0, columns.size())
                .mapToObj(k -> numbers.contains(columns.get(k))
                        ? InputException.at(line + "column " + columns.get(k), () -> number(texts.apply(k)))
                        : texts.apply(k))
                .toArray();
    }

    /** A whole number is a long, so that 2 and 2.0 name the same group of rows. */
    private static Object number(String text) {
        if (BLANK.contains(text.toLowerCase(Locale.ROOT))) {
            return Double.NaN;
        }
        require(!text.contains(","), "write '%s' with no comma, as in 1234.5", text);
        Double value = Settings.asNumber(text);
        Long whole = NumberUtils.toLong(text, value.longValue());
        return whole.doubleValue() == value ? (Object) whole : value;
    }
}
