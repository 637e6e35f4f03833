package org.tessera.python;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.tessera.conjunction.Recognition;
import org.tessera.experiment.Result;
import org.tessera.io.Table;
import org.tessera.io.Trees;

/** Answers and tables as JSON, which crosses to Python in one call however long it is. */
public final class Json {
    private Json() {}

    /** A result's metrics and seconds, and its tables by column. */
    public static String of(Result result) {
        Map<String, Object> tables = new LinkedHashMap<>();
        result.tables().forEach((name, table) -> tables.put(name, columns(table)));
        return Trees.json(Map.of("metrics", result.metrics(), "seconds", result.seconds(), "tables", tables));
    }

    static String of(List<Recognition> answers) {
        return Trees.json(Map.of(
                "labels", answers.stream().map(Recognition::label).toList(),
                "scores", answers.stream().map(Recognition::score).toList(),
                "ties", answers.stream().map(Recognition::ties).toList()));
    }

    private static Map<String, Object> columns(Table table) {
        Map<String, Object> columns = new LinkedHashMap<>();
        for (String name : table.columns()) {
            int column = table.columns().indexOf(name);
            List<@Nullable Object> cells = new ArrayList<>();
            table.rows().forEach(row -> cells.add(cell(row.get(column))));
            columns.put(name, cells);
        }
        return columns;
    }

    private static @Nullable Object cell(Object value) {
        if (value instanceof Number number) {
            return Double.isFinite(number.doubleValue()) ? number : null;
        }
        return value.toString();
    }
}
