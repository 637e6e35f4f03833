package org.tessera.conjunction;

import java.util.Arrays;
import java.util.function.IntFunction;
import org.apache.commons.math3.util.FastMath;
import org.tessera.pooling.Code;

/**
 * How well a code fits a class. The delta rule learns only what tells the classes apart, so it is as sure of a stranger
 * as of a member. A code is typical if the class's examples often had its pools, and its fragments match as closely.
 */
final class ClassProfile {
    /** The frequency that is granted to a pool which no example had. */
    private static final double RARE = 0.005;

    /** A patch correlates fairly well with almost anything, so a small fall in activity says much. */
    private static final int SHARPNESS = 4;

    /** The fit is a half when a code is this typical, beside the median example. It is above 0.98 for that example. */
    private static final double HALF_FIT = 0.25;

    private static final int STEEPNESS = 3;

    /** Above 0, so that the units keep their order when they are scaled by it. */
    private static final double POOREST_FIT = 1e-6;

    private final float[] logFrequencies;
    private final int fewestPools;
    private final double median;

    /** From the codes of the examples with these numbers. */
    ClassProfile(int[] members, IntFunction<Code> codes) {
        float[] counts = new float[0];
        int fewest = Integer.MAX_VALUE;
        for (int member : members) {
            Code code = codes.apply(member);
            fewest = Math.min(fewest, code.size());
            int last = code.pool(code.size() - 1);
            counts = last < counts.length ? counts : Arrays.copyOf(counts, last + 1);
            for (int k = 0; k < code.size(); k++) {
                counts[code.pool(k)]++;
            }
        }
        fewestPools = fewest;
        logFrequencies = new float[counts.length];
        for (int pool = 0; pool < counts.length; pool++) {
            logFrequencies[pool] = (float) FastMath.log(RARE + counts[pool] / (double) members.length);
        }
        median = Arrays.stream(members)
                .mapToDouble(member -> logTypicality(codes.apply(member)))
                .sorted()
                .toArray()[(members.length - 1) / 2];
    }

    /** From 0 to 1, for a code that is not empty. */
    float fit(Code code) {
        double shortfall = FastMath.log(HALF_FIT) + median - logTypicality(code);
        return (float) Math.max(POOREST_FIT, 1 / (1 + FastMath.exp(STEEPNESS * shortfall)));
    }

    /** A part is not the whole: a code with fewer pools than any example is made up to that number with rare ones. */
    private double logTypicality(Code code) {
        double rare = FastMath.log(RARE);
        int counted = Math.max(code.size(), fewestPools);
        double logs = (counted - code.size()) * rare;
        double activity = 0;
        for (int k = 0; k < code.size(); k++) {
            logs += code.pool(k) < logFrequencies.length ? logFrequencies[code.pool(k)] : rare;
            activity += code.activity(k);
        }
        return logs / counted + SHARPNESS * FastMath.log(activity / code.size());
    }
}
