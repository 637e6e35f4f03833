package org.tessera.io;

import static org.tessera.core.InputException.require;
import static org.tessera.io.LabelTable.LABEL;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.tessera.core.InputException;
import org.tessera.io.CsvReader.CsvRow;

/** The labels of stimuli, from a file of their own: one on each line, a table with a label column, IDX or NumPy. */
final class LabelFile {
    private static final Pattern HEADER = Pattern.compile("(?i)(.*[,;\t|])?[\" ]*label[\" ]*([,;\t|].*)?");
    private static final Pattern SEVERAL_CELLS = Pattern.compile("(\"[^\"]*\"|[^\"]+)[,;\t|].+");
    private static final Pattern FLOAT = Pattern.compile("(?i)-?[0-9]+(\\.[0-9]+(e[+-][0-9]+)?|e[+-][0-9]+)");

    /** The ways in which other programs sort file names: as they are, ignoring case, and ignoring punctuation. */
    private static final List<UnaryOperator<String>> SORTINGS = List.of(
            name -> name,
            name -> name.toLowerCase(Locale.ROOT),
            name -> name.toLowerCase(Locale.ROOT).replaceAll("[\\p{Punct} ]", ""));

    private LabelFile() {}

    /** Reads a label for each of the stimuli with these names. {@code source} is what they were read from. */
    static List<String> read(Path file, List<String> names, FileKind source) throws IOException {
        return filled(
                switch (FileKind.of(file)) {
                    case NPY -> inOrder(Npy.labels(file), names, source);
                    case IDX -> inOrder(Idx.array(file).labels(), names, source);
                    case TEXT -> withWholeNumbers(text(file, names, source));
                    default -> throw new InputException("labels must be text, IDX or .npy");
                });
    }

    /** The same, from a list of labels in order. */
    static List<String> of(List<String> labels, List<String> names, FileKind source) {
        return filled(inOrder(labels, names, source));
    }

    private static List<String> filled(List<String> labels) {
        require(!labels.contains(""), "label %d is empty", labels.indexOf(""));
        return labels;
    }

    /** Accepts a list of labels without names only if every program would put the stimuli in the same order. */
    private static List<String> inOrder(List<String> labels, List<String> names, FileKind source) {
        require(labels.size() == names.size(), "has %,d labels for %,d stimuli", labels.size(), names.size());
        for (int k = 1; (source == FileKind.FOLDER || source == FileKind.ZIP) && k < names.size(); k++) {
            for (UnaryOperator<String> key : SORTINGS) {
                require(
                        key.apply(names.get(k - 1)).compareTo(key.apply(names.get(k))) <= 0,
                        "lists labels without names, but programs differ on whether '%s' or '%s' comes first; give a"
                                + " CSV with the columns file,label",
                        names.get(k - 1),
                        names.get(k));
            }
        }
        return labels;
    }

    private static List<String> text(Path file, List<String> names, FileKind source) throws IOException {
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
            List<CsvRow> rows = CsvReader.read(file, List.of(LABEL));
            rows.forEach(row -> require(!row.get(LABEL).isEmpty(), "line %d: has no label", row.line()));
            return LabelTable.byName(rows, names, source.isArray())
                    .orElseGet(() ->
                            inOrder(rows.stream().map(row -> row.get(LABEL)).toList(), names, source));
        }
        require(
                lines.isEmpty() || !lines.stream().allMatch(LabelFile::hasSeveralCells),
                "has several columns, so it needs a header that names one of them 'label'");
        return inOrder(
                lines.stream()
                        .map(line -> CsvWriter.unguarded(StringUtils.unwrap(line, '"')))
                        .toList(),
                names,
                source);
    }

    /** Whether a line has several columns. A space parts columns only after an image's name. */
    private static boolean hasSeveralCells(String line) {
        return SEVERAL_CELLS.matcher(line).matches()
                || (line.contains(" ") && ImageFile.isNamedLikeOne(StringUtils.substringBefore(line, ' ')));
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
