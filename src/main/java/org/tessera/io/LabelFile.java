package org.tessera.io;

import static org.tessera.core.InputException.require;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.tessera.core.InputException;
import org.tessera.io.CsvReader.Row;

/** The labels of stimuli, from a file of their own: one on each line, a table with a label column, IDX or NumPy. */
final class LabelFile {
    private static final String LABEL = "label";
    private static final Pattern HEADER = Pattern.compile("(?i)(.*[,;\t|])?[\" ]*label[\" ]*([,;\t|].*)?");
    private static final Pattern SEVERAL_CELLS = Pattern.compile("(\"[^\"]*\"|[^\"]+)[,;\t|].+");
    private static final Pattern EXTENSION = Pattern.compile("\\.[^./]*$");
    private static final Pattern FLOAT = Pattern.compile("(?i)-?[0-9]+(\\.[0-9]+(e[+-][0-9]+)?|e[+-][0-9]+)");

    private LabelFile() {}

    /** A label for each of the stimuli with these names. */
    static List<String> read(Path file, List<String> names) throws IOException {
        List<String> labels = switch (FileKind.of(file)) {
            case NPY -> Npy.labels(file);
            case IDX, GZIP -> Idx.read(file, NumberArray::requireLabels).labels();
            case TEXT -> withWholeNumbers(text(file, names));
            default -> throw new InputException("labels must be text, IDX or .npy");
        };
        require(labels.size() == names.size(), "has %,d labels for %,d stimuli", labels.size(), names.size());
        require(!labels.contains(""), "label %d is empty", labels.indexOf(""));
        return labels;
    }

    private static List<String> text(Path file, List<String> names) throws IOException {
        Limit.TABLE_BYTES.check(Files.size(file));
        List<String> lines = Files.readString(file)
                .replace("\uFEFF", "")
                .lines()
                .map(CsvReader::tidy)
                .filter(line -> !line.isEmpty())
                .limit(Limit.TABLE_ROWS.most() + 1)
                .toList();
        Limit.TABLE_ROWS.check(lines.size());
        if (lines.stream().anyMatch(HEADER.asMatchPredicate())) {
            List<Row> rows = CsvReader.read(file, List.of(LABEL));
            rows.forEach(row -> require(!row.get(LABEL).isEmpty(), "line %d: has no label", row.line()));
            return inOrderOf(names, rows).stream().map(row -> row.get(LABEL)).toList();
        }
        require(
                lines.isEmpty() || !lines.stream().allMatch(SEVERAL_CELLS.asMatchPredicate()),
                "has several columns, so it needs a header that names one of them 'label'");
        return lines.stream()
                .map(line -> CsvWriter.unguarded(StringUtils.unwrap(line, '"')))
                .toList();
    }

    /** Where a column names every stimulus, with or without its extension, that says which row is whose. */
    private static List<Row> inOrderOf(List<String> names, List<Row> rows) {
        List<String> whole = names.stream().map(CsvReader::tidy).toList();
        List<String> bare = whole.stream()
                .map(name -> EXTENSION.matcher(name).replaceFirst(""))
                .toList();
        List<String> columns = rows.isEmpty() ? List.of() : rows.get(0).header();
        for (String column :
                columns.stream().filter(name -> !name.equals(LABEL)).toList()) {
            Map<String, Row> byName = new HashMap<>();
            rows.forEach(row -> byName.put(row.get(column), row));
            for (List<String> keys : List.of(whole, bare)) {
                if (byName.size() == rows.size() && byName.keySet().equals(new HashSet<>(keys))) {
                    return keys.stream().map(byName::get).toList();
                }
            }
        }
        return rows;
    }

    /** NumPy and pandas save the class 7 as 7.000e+00 or 7.0, and it is the same class as in an array. */
    private static List<String> withWholeNumbers(List<String> labels) {
        boolean whole = labels.stream()
                .allMatch(label ->
                        FLOAT.matcher(label).matches() && Double.parseDouble(label) == (int) Double.parseDouble(label));
        return whole
                ? labels.stream()
                        .map(label -> Integer.toString((int) Double.parseDouble(label)))
                        .toList()
                : labels;
    }
}
