package org.tessera.measure;

import java.util.Arrays;
import java.util.Comparator;
import java.util.stream.IntStream;
import org.apache.commons.math3.stat.inference.TTest;

/**
 * The mean difference between two conditions that were measured on the same seeds.
 *
 * @param p from the two-sided paired t test; NaN if the differences do not vary, as when there is only one
 */
public record PairedDifference(int pairs, Estimate difference, double p) {
    /** The values minus the baseline, leaving out pairs in which either is missing. */
    public static PairedDifference of(double[] values, double[] baseline) {
        double[] differences = IntStream.range(0, values.length)
                .mapToDouble(k -> values[k] - baseline[k])
                .filter(Double::isFinite)
                .toArray();
        Estimate mean = Estimate.mean(differences);
        boolean varies = !Double.isNaN(mean.low());
        return new PairedDifference(differences.length, mean, varies ? new TTest().tTest(0, differences) : Double.NaN);
    }

    /** Holm's correction of a family of p values. Those that are NaN stay so, and do not count. */
    public static double[] holm(double... p) {
        int[] order = IntStream.range(0, p.length)
                .filter(k -> !Double.isNaN(p[k]))
                .boxed()
                .sorted(Comparator.comparingDouble(k -> p[k]))
                .mapToInt(k -> k)
                .toArray();
        double[] corrected = Arrays.copyOf(p, p.length);
        double least = 0;
        for (int rank = 0; rank < order.length; rank++) {
            least = Math.max(least, Math.min(1, (order.length - rank) * p[order[rank]]));
            corrected[order[rank]] = least;
        }
        return corrected;
    }
}
