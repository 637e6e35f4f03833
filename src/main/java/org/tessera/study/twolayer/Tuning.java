package org.tessera.study.twolayer;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.apache.commons.lang3.ArrayUtils;
import org.apache.commons.math3.util.MathArrays;
import org.tessera.measure.Information;
import org.tessera.study.twolayer.Bands.Transform;

/** The output cells' spike counts for every transform of every stimulus, and what they tell. */
final class Tuning {
    private static final double ROUNDING = 1e-9;

    private final Bands stimuli;
    private final double[][][] counts;

    /** For counts by cell, stimulus and transform. */
    Tuning(Bands stimuli, double[][][] counts) {
        this.stimuli = stimuli;
        this.counts = counts;
    }

    double maximumBits() {
        return new Information(counts).maximum();
    }

    double[] bitsByCell() {
        return new Information(counts).singleCell();
    }

    double multipleCellBits() {
        return new Information(counts).multipleCell();
    }

    /** The cells that carry all the information that there is to carry. */
    long cellsAtMaximum() {
        double maximum = maximumBits();
        return Arrays.stream(bitsByCell())
                .filter(bits -> bits > maximum - ROUNDING)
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

    long spikes(Transform shown) {
        return (long) Arrays.stream(response(shown)).sum();
    }

    /** The share of later transforms that are named from one example, each stimulus's first transform. */
    double accuracy() {
        return Arrays.stream(stimuli.all())
                .filter(shown -> shown.index() > 0)
                .mapToDouble(this::credit)
                .average()
                .orElseThrow();
    }

    /** 1 if the response is most like that to its own stimulus's first transform. A tie shares the credit. */
    double credit(Transform shown) {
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
