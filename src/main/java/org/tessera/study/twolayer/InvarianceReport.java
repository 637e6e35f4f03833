package org.tessera.study.twolayer;

import java.util.Arrays;
import java.util.List;
import org.tessera.experiment.Factorial.Replicates;
import org.tessera.experiment.Result;
import org.tessera.io.Table;
import org.tessera.measure.Estimate;
import org.tessera.plot.Chart;
import org.tessera.study.twolayer.Bands.Transform;
import org.tessera.study.twolayer.EvansStringer.Tested;

/** The metrics, tables and information curves of Evans and Stringer's experiment. Intervals are over seeds. */
final class InvarianceReport {
    private static final double ANY = Double.POSITIVE_INFINITY;

    private InvarianceReport() {}

    static void write(List<Replicates<Tested>> conditions, Bands stimuli, Result result) {
        Table summary = Table.of(
                "condition", "cells_at_maximum", "low", "high", "exclusive_cells", "multiple_cell_bits", "accuracy");
        double mostBits = conditions.get(0).results().get(0).tuning().maximumBits();
        Table curves = Table.of("condition", "rank", "bits", "low", "high");
        conditions.forEach(own -> {
            String name = own.name();
            String prefix = name.equals(EvansStringer.TRAINED) ? "" : name + "_";
            Estimate cells = own.mean(run -> run.tuning().cellsAtMaximum()).within(0, ANY);
            Estimate exclusive = own.mean(run -> run.tuning().exclusiveCells()).within(0, ANY);
            Estimate bits = own.mean(run -> run.tuning().multipleCellBits()).within(0, mostBits);
            Estimate accuracy = own.mean(run -> run.tuning().accuracy()).within(0, 1);
            result.metric(prefix + "cells_at_maximum", cells);
            result.metric(prefix + "exclusive_cells", exclusive);
            result.metric(prefix + "multiple_cell_bits", bits);
            result.metric(prefix + "accuracy", accuracy);
            summary.add(
                    name, cells.value(), cells.low(), cells.high(), exclusive.value(), bits.value(), accuracy.value());
            addRanked(own, mostBits, curves);
        });
        result.table("conditions", summary);
        tabulate(conditions, stimuli, result);
        result.figure(
                "information",
                Chart.lines("Single-cell information about the stimulus", curves)
                        .x("rank", "output cell, by rank")
                        .y("bits", "information (bits)")
                        .yRange(0, mostBits)
                        .curves("condition")
                        .captioned(
                                "A cell at the top of the axis tells which stimulus is shown, whatever its transform."
                                        + " The measure is the published one, with no"
                                        + " correction for the small sample, so"
                                        + " compare it with the controls. Intervals are over seeds."));
    }

    /** The information of each seed's best cell, its second best, and so on. */
    private static void addRanked(Replicates<Tested> condition, double mostBits, Table curves) {
        List<double[]> ascending = condition.results().stream()
                .map(run -> Arrays.stream(run.tuning().bitsByCell()).sorted().toArray())
                .toList();
        int cells = ascending.get(0).length;
        for (int rank = 1; rank <= cells; rank++) {
            int place = cells - rank;
            Estimate bits = Estimate.mean(
                            ascending.stream().mapToDouble(seed -> seed[place]).toArray())
                    .within(0, mostBits);
            curves.add(condition.name(), rank, bits.value(), bits.low(), bits.high());
        }
    }

    private static void tabulate(List<Replicates<Tested>> conditions, Bands stimuli, Result result) {
        Table bySeed =
                Table.of("condition", "seed", "cells_at_maximum", "exclusive_cells", "multiple_cell_bits", "accuracy");
        Table cells = Table.of("condition", "seed", "unit", "bits");
        Table trials = Table.of("condition", "seed", "stimulus", "transform", "output_spikes", "correct");
        for (Replicates<Tested> condition : conditions) {
            for (Tested run : condition.results()) {
                Tuning tuning = run.tuning();
                String name = condition.name();
                long seed = run.seed().value();
                bySeed.add(
                        name,
                        seed,
                        tuning.cellsAtMaximum(),
                        tuning.exclusiveCells(),
                        tuning.multipleCellBits(),
                        tuning.accuracy());
                double[] bits = tuning.bitsByCell();
                for (int cell = 0; cell < bits.length; cell++) {
                    cells.add(name, seed, cell, bits[cell]);
                }
                for (Transform shown : stimuli.all()) {
                    // The first transform is the example, so it is not scored.
                    double credit = shown.index() == 0 ? Double.NaN : tuning.credit(shown);
                    trials.add(name, seed, shown.stimulus(), shown.index(), tuning.spikes(shown), credit);
                }
            }
        }
        result.table("runs", bySeed);
        result.table("cells", cells);
        result.table("trials", trials);
    }
}
