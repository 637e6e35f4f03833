package org.tessera.io;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.tessera.core.Position;
import org.tessera.measure.Estimate;

/** A tidy table of results: named columns, and rows of text and numbers. It is saved as CSV, and figures draw it. */
public final class Table {
    private final List<String> columns;
    private final List<List<Object>> rows = new ArrayList<>();

    public Table(List<String> columns) {
        this.columns = List.copyOf(columns);
    }

    public static Table of(String... columns) {
        return new Table(List.of(columns));
    }

    /** Adds a row. An {@link Estimate} fills three columns (value, low and high), and a position two (x and y). */
    public void add(Object... cells) {
        List<Object> row = cells.length == columns.size()
                ? List.of(cells)
                : Stream.of(cells).flatMap(Table::spread).toList();
        if (row.size() != columns.size()) {
            throw new IllegalArgumentException(row + " does not fit the columns " + columns);
        }
        rows.add(row);
    }

    private static Stream<Object> spread(Object cell) {
        if (cell instanceof Estimate estimate) {
            return Stream.of(estimate.value(), estimate.low(), estimate.high());
        }
        return cell instanceof Position at ? Stream.of(at.x(), at.y()) : Stream.of(cell);
    }

    public List<String> columns() {
        return columns;
    }

    public List<List<Object>> rows() {
        return Collections.unmodifiableList(rows);
    }

    public List<String> texts(String column) {
        int index = indexOf(column);
        return rows.stream().map(row -> row.get(index).toString()).toList();
    }

    public double[] numbers(String column) {
        int index = indexOf(column);
        return rows.stream()
                .mapToDouble(row -> ((Number) row.get(index)).doubleValue())
                .toArray();
    }

    /** The rows for each value of a column, in the order in which the values first appear. */
    public Map<String, Table> groupBy(String column) {
        int index = indexOf(column);
        Map<String, Table> groups = new LinkedHashMap<>();
        for (List<Object> row : rows) {
            groups.computeIfAbsent(row.get(index).toString(), value -> new Table(columns))
                    .rows
                    .add(row);
        }
        return groups;
    }

    /** The rows that have a value in a column. */
    public Table where(String column, String value) {
        return groupBy(column).getOrDefault(value, new Table(columns));
    }

    private int indexOf(String column) {
        int index = columns.indexOf(column);
        if (index < 0) {
            throw new IllegalArgumentException("no column " + column + " among " + columns);
        }
        return index;
    }
}
