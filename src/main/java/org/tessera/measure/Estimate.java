package org.tessera.measure;

import java.util.List;
import java.util.function.ToDoubleFunction;
import org.apache.commons.math3.distribution.TDistribution;
import org.apache.commons.math3.stat.descriptive.DescriptiveStatistics;

/** A measured value with its 95% confidence interval. If {@code high} is infinite, the value is a lower bound. */
public record Estimate(double value, double low, double high) {
    static final double Z = 1.959963984540054;
    private static final double ROUNDING = 1e-9;

    /** A proportion with Wilson's score interval, for a number of independent observations. */
    public static Estimate proportion(double share, long observations) {
        double spread = Z * Z / observations;
        double centre = (share + spread / 2) / (1 + spread);
        double half = Math.sqrt(spread * share * (1 - share) + spread * spread / 4) / (1 + spread);
        return new Estimate(share, share == 0 ? 0 : centre - half, share == 1 ? 1 : centre + half);
    }

    /** The proportion that a count is of a number of independent observations. */
    public static Estimate ofCount(long count, long observations) {
        return proportion((double) count / observations, observations);
    }

    /** The mean of one measure of each item. */
    public static <T> Estimate mean(List<T> items, ToDoubleFunction<T> measure) {
        return mean(items.stream().mapToDouble(measure).toArray());
    }

    /** A mean with Student's interval. The interval is NaN if there is one value, or if all are equal. */
    public static Estimate mean(double... values) {
        DescriptiveStatistics sample = new DescriptiveStatistics(values);
        double half = sample.getMax() - sample.getMin() > ROUNDING * Math.abs(sample.getMean())
                ? new TDistribution(null, values.length - 1.0).inverseCumulativeProbability(0.975)
                        * Math.sqrt(sample.getVariance() / values.length)
                : Double.NaN;
        return new Estimate(sample.getMean(), sample.getMean() - half, sample.getMean() + half);
    }

    /** Borrows another's interval if this has none, as when every seed gave the same value. */
    public Estimate orIntervalOf(Estimate other) {
        return Double.isNaN(low) ? new Estimate(value, other.low, other.high) : this;
    }

    /** With the interval cut to the range of possible values. */
    public Estimate within(double least, double most) {
        return new Estimate(value, Math.max(least, low), Math.min(most, high));
    }
}
