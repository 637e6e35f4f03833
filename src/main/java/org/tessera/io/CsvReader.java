package org.tessera.io;

import static org.tessera.core.InputException.require;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.dataformat.csv.CsvFactory;
import com.fasterxml.jackson.dataformat.csv.CsvSchema;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.apache.commons.collections4.map.LRUMap;
import org.apache.commons.lang3.StringUtils;
import org.tessera.core.InputException;
import org.tessera.core.Settings;

/**
 * Reads CSV as spreadsheets save it. The header is the first row that has the needed columns, in any letter case and
 * with any usual separator; titles above it and empty rows are passed over.
 */
final class CsvReader {
    /** A row under the header. */
    record CsvRow(int line, List<String> header, List<String> cells) {
        /** The text in a column, named in lower case; empty if there is none. */
        String get(String column) {
            int index = header.indexOf(column);
            return index >= 0 && index < cells.size() ? cells.get(index) : "";
        }

        /** The whole number in a column. */
        int whole(String column) {
            String text = get(column);
            if (text.length() < SHORT_NUMBER && StringUtils.isNumeric(text)) {
                return Integer.parseInt(text);
            }
            // A spreadsheet may show 2 as 2,00. Three zeros could be thousands, so those are refused.
            return InputException.at(
                    "column " + column,
                    () -> Settings.asInt(text.replace('\u2212', '-').replaceFirst(",00?$", "")));
        }
    }

    /** A header and the rows under it, with every cell as it was typed. */
    record Verbatim(char separator, List<String> header, List<CsvRow> rows) {}

    private static final List<Character> SEPARATORS = List.of(',', ';', '\t', '|', ' ');
    private static final int LINES_ABOVE_HEADER = 100;
    private static final int TEXTS_SHARED = 4096;

    /** Fewer digits than this always fit an int. Nearly every number in a table is so short. */
    private static final int SHORT_NUMBER = 10;

    private static final Pattern TOTAL = Pattern.compile("(?i)(grand )?(totals?|sum):?");
    private static final CsvFactory FACTORY = new CsvFactory();

    private CsvReader() {}

    static List<CsvRow> read(Path file, List<String> needed) throws IOException {
        List<String> missing = new ArrayList<>(needed);
        Verbatim table = verbatim(file, StandardCharsets.UTF_8, cells -> {
                    List<String> absent = new ArrayList<>(needed);
                    absent.removeAll(names(cells));
                    if (absent.size() < missing.size()) {
                        missing.clear();
                        missing.addAll(absent);
                    }
                    return absent.isEmpty();
                })
                .orElseThrow(() -> new InputException("the header must name the columns " + String.join(",", needed)
                        + (missing.equals(needed) ? "" : ", but lacks " + String.join(",", missing))));
        List<String> header = names(table.header());
        for (String name : needed) {
            require(Collections.frequency(header, name) == 1, "the header has two columns named %s", name);
        }
        table.rows().replaceAll(row -> {
            List<String> cells = tidied(row.cells());
            requireFits(row.line(), cells, header.size());
            return new CsvRow(row.line(), header, cells);
        });
        refuseTotals(table.rows());
        return table.rows();
    }

    /** The table below the first row that {@code isHeader} accepts, if there is such a row. */
    static Optional<Verbatim> verbatim(Path file, Charset charset, Predicate<List<String>> isHeader)
            throws IOException {
        require(
                FileKind.of(file) == FileKind.TEXT,
                "is not a table in text; if it is a workbook, save it as CSV UTF-8");
        Limit.TABLE_BYTES.check(Files.size(file));
        for (char separator : SEPARATORS) {
            // The parser handles a byte-order mark only if it is given bytes.
            try (JsonParser csv = charset.equals(StandardCharsets.UTF_8)
                    ? FACTORY.createParser(Files.newInputStream(file))
                    : FACTORY.createParser(Files.newBufferedReader(file, charset))) {
                csv.setSchema(CsvSchema.emptySchema().withColumnSeparator(separator));
                Optional<List<String>> header = header(csv, isHeader);
                if (header.isPresent()) {
                    return Optional.of(new Verbatim(separator, header.get(), rows(csv, header.get())));
                }
            }
        }
        return Optional.empty();
    }

    /** Removes invisible differences from text: spaces round it, and the two ways of encoding an accent. */
    static String tidy(String text) {
        return Normalizer.normalize(text.replace('\u00a0', ' ').strip(), Normalizer.Form.NFC);
    }

    /** The cells made tidy, without the empty ones at the end. */
    static List<String> tidied(List<String> cells) {
        List<String> tidy = new ArrayList<>(cells.size());
        int end = 0;
        for (String cell : cells) {
            tidy.add(tidy(cell));
            end = tidy.get(tidy.size() - 1).isEmpty() ? end : tidy.size();
        }
        return List.copyOf(tidy.subList(0, end));
    }

    static void requireFits(int line, List<String> cells, int columns) {
        require(cells.size() <= columns, "line %d: has more cells than the header has columns", line);
    }

    /** A last row named "Total" may be a spreadsheet's sums or real data, so the user is asked to decide. */
    private static void refuseTotals(List<CsvRow> rows) {
        if (rows.size() > 1) {
            CsvRow last = rows.get(rows.size() - 1);
            String name = last.cells().stream()
                    .filter(cell -> cell.chars().anyMatch(Character::isLetter))
                    .findFirst()
                    .orElse("");
            require(
                    last.cells().size() == 1
                            || !TOTAL.matcher(name).matches()
                            || rows.stream()
                                            .filter(row -> row.cells().contains(name))
                                            .count()
                                    > 1,
                    "line %d: may be a row of totals; delete it or, if it is data, give it another name",
                    last.line());
        }
    }

    private static Optional<List<String>> header(JsonParser csv, Predicate<List<String>> isHeader) throws IOException {
        try {
            for (int k = 0; k < LINES_ABOVE_HEADER && csv.nextToken() != null; k++) {
                List<String> cells = cells(csv, new LRUMap<>());
                if (isHeader.test(cells)) {
                    return Optional.of(cells);
                }
            }
            return Optional.empty();
        } catch (JsonProcessingException quotesThatDoNotFitThisSeparator) {
            return Optional.empty();
        }
    }

    private static List<CsvRow> rows(JsonParser csv, List<String> header) throws IOException {
        List<String> names = names(header);
        Map<String, String> shared = new LRUMap<>(TEXTS_SHARED);
        List<CsvRow> rows = new ArrayList<>();
        while (csv.nextToken() != null) {
            int line = csv.currentLocation().getLineNr();
            List<String> cells = cells(csv, shared);
            if (isData(cells, names)) {
                Limit.TABLE_ROWS.check(rows.size() + 1);
                rows.add(new CsvRow(line, names, cells));
            }
        }
        return rows;
    }

    /** Whether a row is neither empty nor the header again, as it is in files that were joined end to end. */
    private static boolean isData(List<String> cells, List<String> names) {
        // The first cell nearly always settles it, which saves tidying the others.
        String first = cells.isEmpty() ? "" : name(cells.get(0));
        if (!first.isEmpty() && names.indexOf(first) != 0) {
            return true;
        }
        List<String> words = names(cells);
        return !words.isEmpty() && !words.equals(names);
    }

    /** The rest of the row. Most cells repeat a recent one, and sharing their text saves most of the memory. */
    private static List<String> cells(JsonParser csv, Map<String, String> shared) throws IOException {
        List<String> cells = new ArrayList<>();
        while (csv.nextToken() == JsonToken.VALUE_STRING) {
            Limit.TABLE_COLUMNS.check(cells.size() + 1);
            cells.add(shared.computeIfAbsent(csv.getText(), CsvWriter::unguarded));
        }
        return List.copyOf(cells);
    }

    private static List<String> names(List<String> cells) {
        return tidied(cells).stream().map(CsvReader::name).toList();
    }

    /** A column's name in lower case. Files that were joined end to end have a byte-order mark before each header. */
    private static String name(String cell) {
        return tidy(cell).replace("\uFEFF", "").toLowerCase(Locale.ROOT);
    }
}
