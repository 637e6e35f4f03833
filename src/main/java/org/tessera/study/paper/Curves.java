package org.tessera.study.paper;

import java.util.function.UnaryOperator;
import org.tessera.io.Table;
import org.tessera.measure.Estimate;
import org.tessera.plot.Chart;

/** Percentages against one variable: a tidy table, and a figure with a chart for each panel that it names. */
final class Curves {

    private final String variable;
    private final Table table;

    Curves(String variable) {
        this.variable = variable;
        table = Table.of("panel", "curve", variable, "percent", "low", "high", "patterns", "undecided");
    }

    void add(String panel, String curve, Number x, Estimate percent, int patterns, int undecided) {
        table.add(panel, curve, x, percent.value(), percent.low(), percent.high(), patterns, undecided);
    }

    /** Adds a count out of a sample, in which nothing is undecided. */
    void add(String panel, String curve, Number x, long count, int patterns) {
        add(panel, curve, x, Rates.percent(count, patterns), patterns, 0);
    }

    void addTo(Report report, String name, String title, String xLabel, String yLabel, UnaryOperator<Chart> finish) {
        Chart chart = Chart.lines(title, table)
                .x(variable, xLabel)
                .y("percent", yLabel)
                .panels("panel", "{}")
                .curves("curve");
        report.table(name, table);
        report.figure(name, finish.apply(chart));
    }
}
