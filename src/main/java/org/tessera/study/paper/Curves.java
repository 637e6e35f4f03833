package org.tessera.study.paper;

import java.util.function.UnaryOperator;
import org.tessera.ambiguity.Tally;
import org.tessera.experiment.Result;
import org.tessera.io.Table;
import org.tessera.plot.Chart;

/** Percentages against one variable: a tidy table, and a figure with a chart for each panel that it names. */
final class Curves {
    private final String variable;
    private final Table table;

    Curves(String variable) {
        this.variable = variable;
        table = Table.of("panel", "curve", variable, "percent", "low", "high", "patterns", "undecided");
    }

    /** Adds a count out of a sample, and widens its interval by what is undecided. */
    void add(String panel, String curve, Number x, Tally tally) {
        table.add(panel, curve, x, tally.percent(), tally.patterns(), tally.undecided());
    }

    /** Adds a count out of a sample, in which nothing is undecided. */
    void add(String panel, String curve, Number x, long count, int patterns) {
        add(panel, curve, x, new Tally(patterns, Math.toIntExact(count), 0));
    }

    void addTo(Result result, String name, String title, String xLabel, String yLabel, UnaryOperator<Chart> finish) {
        Chart chart = Chart.lines(title, table)
                .x(variable, xLabel)
                .y("percent", yLabel)
                .panels("panel", "{}")
                .curves("curve");
        result.table(name, table);
        result.figure(name, finish.apply(chart));
    }
}
