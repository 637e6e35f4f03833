package org.tessera.study.twolayer;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.commons.lang3.ArrayUtils;
import org.apache.commons.math3.stat.StatUtils;
import org.apache.commons.math3.util.MathArrays;
import org.tessera.experiment.Result;
import org.tessera.io.Table;
import org.tessera.measure.Information;
import org.tessera.study.twolayer.Bands.Transform;

/** Measures how well the output cells tell the stimuli apart, from their spike counts for every transform. */
final class Tuning {
    private static final double ROUNDING = 1e-9;

    private final Bands stimuli;
    private final double[][][] counts;

    /** For counts by cell, stimulus and transform. */
    Tuning(Bands stimuli, double[][][] counts) {
        this.stimuli = stimuli;
        this.counts = counts;
    }

    /** Records the measures of one network, with a row for it, for each of its cells and for each trial. */
    void report(String condition, long seed, Result run) {
        Information information = new Information(counts);
        Map<String, Number> measures = new LinkedHashMap<>();
        measures.put("cells_at_maximum", cellsAtMaximum());
        measures.put("exclusive_cells", exclusiveCells());
        measures.put("multiple_cell_bits", information.multipleCell());
        measures.put("accuracy", accuracy());
        measures.forEach(run::metric);
        run.metric("maximum_bits", information.maximum());
        run.tableOf("runs", ArrayUtils.insert(0, measures.keySet().toArray(String[]::new), "condition", "seed"))
                .add(ArrayUtils.insert(0, measures.values().toArray(), condition, seed));
        Table cells = run.tableOf("cells", "condition", "seed", "unit", "bits");
        double[] bits = information.singleCell();
        IntStream.range(0, bits.length).forEach(cell -> cells.add(condition, seed, cell, bits[cell]));
        Table trials = run.tableOf("trials", "condition", "seed", "stimulus", "transform", "output_spikes", "correct");
        for (Transform shown : stimuli.all()) {
            // The first transform is the example, so it is not scored.
            double credit = shown.index() == 0 ? Double.NaN : credit(shown);
            trials.add(condition, seed, shown.stimulus(), shown.index(), (long) StatUtils.sum(response(shown)), credit);
        }
    }

    /** How many cells carry the most information possible, so that each alone tells which stimulus is shown. */
    long cellsAtMaximum() {
        Information information = new Information(counts);
        return Arrays.stream(information.singleCell())
                .filter(bits -> bits > information.maximum() - ROUNDING)
                .count();
    }

    /** The cells that fire to every transform of one stimulus, and never to another. This needs no binning. */
    long exclusiveCells() {
        return Arrays.stream(counts)
                .map(cell -> Arrays.stream(cell)
                        .filter(stimulus -> Arrays.stream(stimulus).sum() > 0)
                        .toList())
                .filter(answered ->
                        answered.size() == 1 && Arrays.stream(answered.get(0)).allMatch(count -> count > 0))
                .count();
    }

    /** How much more a cell fires to the first stimulus than to the others, from −1 to 1. */
    double preference(int cell) {
        double first = Arrays.stream(counts[cell][0]).sum();
        double all = Arrays.stream(counts[cell]).flatMapToDouble(Arrays::stream).sum();
        return all == 0 ? 0 : 2 * first / all - 1;
    }

    int busiestCell(Transform shown) {
        double[] response = response(shown);
        return ArrayUtils.indexOf(response, Arrays.stream(response).max().orElseThrow());
    }

    /** The share of transforms that are named correctly, given each stimulus's first transform as the example. */
    double accuracy() {
        return Arrays.stream(stimuli.all())
                .filter(shown -> shown.index() > 0)
                .mapToDouble(this::credit)
                .average()
                .orElseThrow();
    }

    /** 1 if the response is most like that to its own stimulus's first transform. A tie shares the credit. */
    private double credit(Transform shown) {
        double[] response = response(shown);
        double[] likeness = IntStream.range(0, stimuli.count())
                .mapToDouble(stimulus -> projection(response, response(new Transform(stimulus, 0))))
                .toArray();
        double enough = Arrays.stream(likeness).max().orElseThrow() - ROUNDING;
        long winners = Arrays.stream(likeness).filter(value -> value > enough).count();
        return likeness[shown.stimulus()] > enough ? 1.0 / winners : 0;
    }

    private double[] response(Transform shown) {
        return Arrays.stream(counts)
                .mapToDouble(cell -> cell[shown.stimulus()][shown.index()])
                .toArray();
    }

    private static double projection(double[] response, double[] example) {
        double length = MathArrays.safeNorm(example);
        return length == 0 ? 0 : MathArrays.linearCombination(response, example) / length;
    }
}
