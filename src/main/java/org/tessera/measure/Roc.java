package org.tessera.measure;

import static org.tessera.core.InputException.require;

import java.util.Arrays;
import org.apache.commons.math3.stat.descriptive.DescriptiveStatistics;

/** The receiver operating characteristic: how well a score tells a class from other things, at every criterion. */
public final class Roc {
    private final double[] present;
    private final double[] absent;

    public Roc(double[] present, double[] absent) {
        require(present.length > 0 && absent.length > 0, "the test needs examples of the class, and others too");
        this.present = Arrays.stream(present).sorted().toArray();
        this.absent = Arrays.stream(absent).sorted().toArray();
    }

    /** The chance that an example of the class outranks another, a tie counting half, with DeLong's interval. */
    public Estimate area() {
        DescriptiveStatistics ofPresent = placements(present, absent);
        double variance = ofPresent.getVariance() / present.length
                + placements(absent, present).getVariance() / absent.length;
        if (variance == 0) {
            // The groups are fully separated, so the interval is that of a proportion of the smaller group.
            return Estimate.proportion(ofPresent.getMean(), Math.min(present.length, absent.length));
        }
        double half = Estimate.Z * Math.sqrt(variance);
        return new Estimate(ofPresent.getMean(), ofPresent.getMean() - half, ofPresent.getMean() + half).within(0, 1);
    }

    /** The share of the class that is above a criterion which lets through at most this share of the others. */
    public double hitRate(double falseAlarms) {
        int allowed = (int) (falseAlarms * absent.length);
        if (allowed >= absent.length) {
            return 1;
        }
        double criterion = absent[absent.length - 1 - allowed];
        return Arrays.stream(present).filter(value -> value > criterion).count() / (double) present.length;
    }

    /** For each value, the share of the others that it outranks. Both are in rising order. */
    private static DescriptiveStatistics placements(double[] values, double[] others) {
        double[] shares = new double[values.length];
        int below = 0;
        int notAbove = 0;
        for (int k = 0; k < values.length; k++) {
            while (below < others.length && others[below] < values[k]) {
                below++;
            }
            while (notAbove < others.length && others[notAbove] <= values[k]) {
                notAbove++;
            }
            shares[k] = (below + notAbove) / 2.0 / others.length;
        }
        return new DescriptiveStatistics(shares);
    }
}
