package org.tessera.experiment;

import java.util.Arrays;
import java.util.stream.Stream;
import org.apache.commons.lang3.ArrayUtils;
import org.tessera.io.Table;
import org.tessera.measure.Estimate;

/** One table of a result's scores. An {@link Estimate} fills three columns: its value, {@code low} and {@code high}. */
public final class Scoreboard {
    private final Result result;
    private final Table table;

    /** Adds an empty table to a result. The first that a result is given is its headline. */
    public Scoreboard(Result result, String name, String... columns) {
        this.result = result;
        table = Table.of(columns);
        result.table(name, table);
    }

    /** Adds a row. */
    public void add(Object... cells) {
        table.add(spread(cells));
    }

    /** The cells of a row, with three for each estimate. */
    public static Object[] spread(Object... cells) {
        return Arrays.stream(cells)
                .flatMap(cell -> cell instanceof Estimate estimate
                        ? Stream.of(estimate.value(), estimate.low(), estimate.high())
                        : Stream.of(cell))
                .toArray();
    }

    /** Adds a condition's row, and records the first estimate in it as that condition's metric of this name. */
    public void score(String metric, String condition, Object... cells) {
        add(ArrayUtils.insert(0, cells, condition));
        Arrays.stream(cells)
                .filter(Estimate.class::isInstance)
                .findFirst()
                .ifPresent(score -> result.metric(Result.prefix(condition) + metric, (Estimate) score));
    }

    /** The rows so far, for a chart. */
    public Table table() {
        return table;
    }
}
