package org.tessera.measure;

import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.apache.commons.math3.util.MathArrays;
import org.tessera.core.InputException;

/**
 * The information that cells' responses carry about which stimulus was shown, as measured in the VisNet papers. A
 * transform is one way of showing a stimulus, such as one position.
 *
 * <p>The best of many cells looks good by luck, and a small sample looks informative. So cells are chosen on the even
 * transforms and measured on the odd ones, and the other way round, and the jackknife takes off the sample's bias.
 */
public final class Information {
    private static final int BINS = 3;
    private static final int BEST_CELLS = 5;
    private static final double TIE = 1e-9;

    /** A split of the transforms into even and odd: one half chooses the cells, and the other measures them. */
    private record Fold(int parity, int transforms) {
        int[] choosing() {
            return IntStream.range(0, transforms).filter(t -> t % 2 == parity).toArray();
        }

        int[] measuring() {
            return new Fold(1 - parity, transforms).choosing();
        }
    }

    /** A cell's bits about each stimulus in some trials. */
    private record Rating(int cell, List<Double> bits) {
        double best() {
            return Collections.max(bits);
        }

        int preferred() {
            return bits.indexOf(best());
        }
    }

    private final double[][][] responses;
    private final int stimuli;
    private final int transforms;

    /** For responses by cell, stimulus and transform. Every stimulus has the same number of transforms. */
    public Information(double[][][] responses) {
        this.responses = responses;
        stimuli = responses[0].length;
        transforms = responses[0][0].length;
    }

    /** The most bits that any measure can give. */
    public double maximum() {
        return log2(stimuli);
    }

    /**
     * For each cell, the largest {@code I(s) = Σ P(r|s) log2(P(r|s) / P(r))} of a stimulus that it prefers. This is the
     * published measure, with no correction, for comparing with published figures.
     */
    public double[] singleCell() {
        return ratings(IntStream.range(0, transforms).toArray()).stream()
                .mapToDouble(Rating::best)
                .toArray();
    }

    /** The corrected {@code I(s)} of the best cell, the next best, and so on, as ranked on other trials. */
    public double[] rankedCells() {
        double[] bits = new double[responses.length];
        for (Fold fold : folds()) {
            List<Rating> ranked = ratings(fold.choosing()).stream()
                    .sorted(Comparator.comparingDouble(rating -> -rating.best()))
                    .toList();
            for (int rank = 0; rank < bits.length; rank++) {
                Rating chosen = ranked.get(rank);
                bits[rank] += jackknifed(binned(chosen.cell, fold.measuring()), each -> each[chosen.preferred()]) / 2;
            }
        }
        return Arrays.stream(bits).map(this::possible).toArray();
    }

    /** The corrected information between the stimulus shown and the one decoded from the five best cells for each. */
    public double multipleCell() {
        double[][][] decoded = new double[transforms][stimuli][];
        for (Fold fold : folds()) {
            int[] cells = bestCells(fold.choosing());
            double[][] templates = IntStream.range(0, stimuli)
                    .mapToObj(s -> summed(cells, s, fold.choosing()))
                    .toArray(double[][]::new);
            for (int t : fold.measuring()) {
                for (int s = 0; s < stimuli; s++) {
                    decoded[t][s] = decode(summed(cells, s, t), templates);
                }
            }
        }
        return possible(
                jackknifed(decoded, each -> Arrays.stream(each).average().orElse(0)));
    }

    private List<Fold> folds() {
        InputException.require(transforms >= 2, "information needs at least two transforms of each stimulus");
        return List.of(new Fold(0, transforms), new Fold(1, transforms));
    }

    /** Each cell's bits about each stimulus. A stimulus that drives the cell less than average scores 0. */
    private List<Rating> ratings(int[] trials) {
        return IntStream.range(0, responses.length)
                .mapToObj(cell -> {
                    double[] bits = divergences(total(binned(cell, trials)), trials.length);
                    double[] sums = IntStream.range(0, stimuli)
                            .mapToDouble(s -> summed(new int[] {cell}, s, trials)[0])
                            .toArray();
                    double average = Arrays.stream(sums).average().orElse(0);
                    Arrays.setAll(bits, s -> sums[s] > average ? bits[s] : 0);
                    return new Rating(cell, Arrays.stream(bits).boxed().toList());
                })
                .toList();
    }

    /** By trial, stimulus and bin, 1 where the response fell. Three equal bins span all of the cell's responses. */
    private double[][][] binned(int cell, int[] trials) {
        DoubleSummaryStatistics all =
                Arrays.stream(responses[cell]).flatMapToDouble(Arrays::stream).summaryStatistics();
        double range = all.getMax() - all.getMin();
        double[][][] outcomes = new double[trials.length][stimuli][BINS];
        for (int k = 0; k < trials.length; k++) {
            for (int s = 0; s < stimuli; s++) {
                int bin = range == 0 ? 0 : (int) (BINS * (responses[cell][s][trials[k]] - all.getMin()) / range);
                outcomes[k][s][Math.min(bin, BINS - 1)] = 1;
            }
        }
        return outcomes;
    }

    private int[] bestCells(int[] trials) {
        List<Rating> ratings = ratings(trials);
        return IntStream.range(0, stimuli)
                .flatMap(s -> ratings.stream()
                        .sorted(Comparator.comparingDouble(rating -> -rating.bits.get(s)))
                        .limit(BEST_CELLS)
                        .mapToInt(Rating::cell))
                .distinct()
                .toArray();
    }

    /** Each cell's response to a stimulus, summed over some trials. */
    private double[] summed(int[] cells, int stimulus, int... trials) {
        return Arrays.stream(cells)
                .mapToDouble(cell -> Arrays.stream(trials)
                        .mapToDouble(t -> responses[cell][stimulus][t])
                        .sum())
                .toArray();
    }

    /** Decodes a response as the template with the highest cosine. Templates that tie share the vote. */
    private static double[] decode(double[] response, double[][] templates) {
        double[] likeness = Arrays.stream(templates)
                .mapToDouble(template ->
                        MathArrays.linearCombination(response, template) / Math.max(TIE, MathArrays.safeNorm(template)))
                .toArray();
        double best = Arrays.stream(likeness).max().orElse(0);
        return MathArrays.normalizeArray(
                Arrays.stream(likeness).map(each -> each >= best - TIE ? 1 : 0).toArray(), 1);
    }

    /** A summary of each stimulus's bits, less the bias that leaving out one trial at a time reveals. */
    private static double jackknifed(double[][][] outcomes, ToDoubleFunction<double[]> summary) {
        int trials = outcomes.length;
        double[][] all = total(outcomes);
        double whole = summary.applyAsDouble(divergences(all, trials));
        if (trials == 1) {
            return whole;
        }
        double without = 0;
        for (double[][] leftOut : outcomes) {
            double[][] rest = new double[all.length][];
            Arrays.setAll(rest, s -> MathArrays.ebeSubtract(all[s], leftOut[s]));
            without += summary.applyAsDouble(divergences(rest, trials - 1)) / trials;
        }
        return whole - (trials - 1) * (without - whole);
    }

    private static double[][] total(double[][][] outcomes) {
        double[][] counts = new double[outcomes[0].length][outcomes[0][0].length];
        for (double[][] trial : outcomes) {
            Arrays.setAll(counts, s -> MathArrays.ebeAdd(counts[s], trial[s]));
        }
        return counts;
    }

    /** For each stimulus's counts of outcomes, their divergence in bits from the mean over stimuli. */
    private static double[] divergences(double[][] counts, int trials) {
        double[] bits = new double[counts.length];
        for (int outcome = 0; outcome < counts[0].length; outcome++) {
            double overall = 0;
            for (double[] row : counts) {
                overall += row[outcome] / counts.length;
            }
            for (int s = 0; s < counts.length; s++) {
                double count = counts[s][outcome];
                bits[s] += count > TIE ? count / trials * log2(count / overall) : 0;
            }
        }
        return Arrays.stream(bits).map(value -> value < TIE ? 0 : value).toArray();
    }

    /** Clips to the possible range, as the correction for bias may overshoot. */
    private double possible(double bits) {
        return bits < TIE ? 0 : Math.min(bits, maximum());
    }

    private static double log2(double value) {
        return StrictMath.log(value) / StrictMath.log(2);
    }
}
