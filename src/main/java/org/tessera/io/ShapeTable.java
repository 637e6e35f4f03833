package org.tessera.io;

import static org.tessera.core.InputException.require;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.math3.util.ArithmeticUtils;
import org.tessera.core.InputException;
import org.tessera.core.Position;
import org.tessera.io.CsvReader.CsvRow;
import org.tessera.stimulus.LineShape;
import org.tessera.stimulus.Piece;
import org.tessera.stimulus.Segment;
import org.tessera.stimulus.Stimulus;

/** Line shapes as CSV, with a row for each segment. */
public final class ShapeTable {
    private static final List<String> COLUMNS = List.of("shape", "x1", "y1", "x2", "y2");

    private ShapeTable() {}

    /** The table that {@link StimulusFiles} reads back as the line shapes among these stimuli. */
    public static Table of(List<Stimulus> stimuli) {
        Table table = Table.of("shape", "label", "x1", "y1", "x2", "y2");
        for (Stimulus stimulus : stimuli) {
            if (stimulus.pattern() instanceof LineShape shape) {
                for (Segment line : shape.segments()) {
                    table.add(stimulus.name(), stimulus.label(), line.x1(), line.y1(), line.x2(), line.y2());
                }
            }
        }
        return table;
    }

    /** Where each shape was drawn: its least x and least y, by its name. */
    static Map<String, Position> corners(Path file) throws IOException {
        Map<String, Position> corners = new HashMap<>();
        rowsByShape(file)
                .forEach((name, rows) -> corners.put(
                        name,
                        Piece.of(rows.stream().map(ShapeTable::segment).toList())
                                .at()));
        return corners;
    }

    private static Map<String, List<CsvRow>> rowsByShape(Path file) throws IOException {
        Map<String, List<CsvRow>> shapes = new LinkedHashMap<>();
        long pieces = 0;
        for (CsvRow row : CsvReader.read(file, COLUMNS)) {
            require(!row.get("shape").isEmpty(), "line %d: the shape has no name", row.line());
            // A short row may stand for thousands of segments.
            Segment line = segment(row);
            pieces += ArithmeticUtils.gcd(line.dx(), line.dy());
            Limit.SEGMENTS.check(pieces);
            shapes.computeIfAbsent(row.get("shape"), name -> new ArrayList<>()).add(row);
        }
        return shapes;
    }

    static List<Stimulus> read(Path file) throws IOException {
        List<Stimulus> stimuli = new ArrayList<>();
        rowsByShape(file).forEach((name, rows) -> {
            List<Segment> lines = rows.stream().map(ShapeTable::segment).toList();
            LineShape shape = InputException.at("shape '" + name + "'", () -> LineShape.of(lines));
            stimuli.add(new Stimulus(name, label(name, rows), shape));
        });
        return stimuli;
    }

    /** The label may be on any of a shape's rows, or on all. */
    private static String label(String name, List<CsvRow> rows) {
        String label = "";
        for (CsvRow row : rows) {
            String given = row.get("label");
            require(
                    given.isEmpty() || label.isEmpty() || given.equals(label),
                    "line %d: shape '%s' is labelled both '%s' and '%s'",
                    row.line(),
                    name,
                    label,
                    given);
            label = given.isEmpty() ? label : given;
        }
        return label.isEmpty() ? name : label;
    }

    private static Segment segment(CsvRow row) {
        return InputException.at(
                "line " + row.line(),
                () -> new Segment(row.whole("x1"), row.whole("y1"), row.whole("x2"), row.whole("y2")));
    }
}
