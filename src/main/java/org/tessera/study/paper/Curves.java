package org.tessera.study.paper;

import java.util.List;
import java.util.function.Predicate;
import org.tessera.ambiguity.Tally;
import org.tessera.experiment.Result;
import org.tessera.io.Table;
import org.tessera.plot.Chart;

/** A table of percentages against one variable, which is drawn as curves in panels. */
record Curves(Table table, String variable) {
    Curves(Result result, String name, String variable) {
        this(
                result.tableOf(name, "panel", "curve", variable, "percent", "low", "high", "patterns", "undecided"),
                variable);
    }

    void add(String panel, String curve, Number x, Tally tally) {
        table.add(panel, curve, x, tally.percent(), tally.patterns(), tally.undecided());
    }

    /** Adds the percentage of a sample that passes a test. */
    <T> void add(String panel, String curve, Number x, List<T> sample, Predicate<T> test) {
        add(
                panel,
                curve,
                x,
                new Tally(
                        sample.size(),
                        (int) sample.parallelStream().filter(test).count(),
                        0));
    }

    Chart chart(String title, String xLabel, String yLabel) {
        Chart axes = Chart.lines(title, table).x(variable, xLabel).y("percent", yLabel);
        return axes.panels("panel", "{}").curves("curve");
    }
}
