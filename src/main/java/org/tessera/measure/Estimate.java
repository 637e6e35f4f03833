package org.tessera.measure;

import org.apache.commons.math3.distribution.TDistribution;
import org.apache.commons.math3.stat.descriptive.DescriptiveStatistics;

/**
 * A measured value with its 95% confidence interval. If that has no top, the value is only a lower bound.
 */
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

    /** A mean with Student's interval. Values that all agree, as one alone does, give none: its ends are NaN. */
    public static Estimate mean(double... values) {
        DescriptiveStatistics sample = new DescriptiveStatistics(values);
        double half = sample.getMax() - sample.getMin() > ROUNDING * Math.abs(sample.getMean())
                ? new TDistribution(null, values.length - 1.0).inverseCumulativeProbability(0.975)
                        * Math.sqrt(sample.getVariance() / values.length)
                : Double.NaN;
        return new Estimate(sample.getMean(), sample.getMean() - half, sample.getMean() + half);
    }

    /** With another's interval if it has none. Runs that agree are still as unsure as their trials leave them. */
    public Estimate orIntervalOf(Estimate other) {
        return Double.isNaN(low) ? new Estimate(value, other.low, other.high) : this;
    }

    /** With the interval cut to the range of possible values. */
    public Estimate within(double least, double most) {
        return new Estimate(value, Math.max(least, low), Math.min(most, high));
    }
}
