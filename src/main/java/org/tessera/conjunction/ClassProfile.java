package org.tessera.conjunction;

import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.math3.util.FastMath;
import org.tessera.core.Winner;
import org.tessera.pooling.Code;

/**
 * How well a code fits a class. The delta rule learns only what tells the classes apart, so it is as sure of a stranger
 * as of a member. A code is typical if the class's examples often had its pools, and its fragments match as closely.
 * A large class is divided into styles, such as the ways to write a 2, and a code is judged by the style that suits it.
 */
final class ClassProfile {
    /** The frequency that is granted to a pool which no example had. */
    private static final double RARE = 0.005;

    /** A patch correlates fairly well with almost anything, so a small fall in activity says much. */
    private static final int SHARPNESS = 2;

    /** A code that is this share as typical as the median example has a fit of 0.5. That example's is over 0.98. */
    private static final double HALF_FIT = 0.25;

    private static final int STEEPNESS = 3;

    /** Above 0, so that the units keep their order when they are scaled by it. */
    private static final double POOREST_FIT = 1e-6;

    private static final int EXAMPLES_TO_A_STYLE = 50;
    private static final int MOST_STYLES = 64;
    private static final int SORTINGS = 3;

    /** A style's frequencies are drawn towards the whole class's, as if by so many more examples. */
    private static final int PRIOR = 5;

    private final int styles;
    private final int fewestPools;
    private final double median;

    /** A row for each pool and a column for each style. */
    private float[][] logFrequencies;

    ClassProfile(List<Code> examples) {
        styles = Math.max(1, Math.min(MOST_STYLES, examples.size() / EXAMPLES_TO_A_STYLE));
        fewestPools = examples.stream().mapToInt(Code::size).min().orElseThrow();
        float[] overall = frequencies(examples);
        // Each style starts from one example, and then takes those that suit it best.
        List<Code> founders = IntStream.range(0, styles)
                .mapToObj(style -> examples.get(style * (examples.size() / styles)))
                .toList();
        logFrequencies = logFrequencies(founders, IntStream.range(0, styles).toArray(), overall);
        for (int sorting = 0; sorting < SORTINGS; sorting++) {
            int[] sorted = examples.stream()
                    .mapToInt(code -> Winner.of(logLikelihoods(code)))
                    .toArray();
            logFrequencies = logFrequencies(examples, sorted, overall);
        }
        median = examples.stream().mapToDouble(this::logTypicality).sorted().toArray()[(examples.size() - 1) / 2];
    }

    /** From 0 to 1, for a code that is not empty. */
    float fit(Code code) {
        double shortfall = FastMath.log(HALF_FIT) + median - logTypicality(code);
        return (float) Math.max(POOREST_FIT, 1 / (1 + FastMath.exp(STEEPNESS * shortfall)));
    }

    /** A code with fewer pools than any example is padded with rare pools, so that a mere part fits poorly. */
    private double logTypicality(Code code) {
        float[] logs = logLikelihoods(code);
        int known = 0;
        double activity = 0;
        for (int k = 0; k < code.size(); k++) {
            known += code.pool(k) < logFrequencies.length ? 1 : 0;
            activity += code.activity(k);
        }
        int counted = Math.max(code.size(), fewestPools);
        return (logs[Winner.of(logs)] + (counted - known) * FastMath.log(RARE)) / counted
                + SHARPNESS * FastMath.log(activity / code.size());
    }

    /** For each style, the sum over a code's pools. Those after the last that any example had are left out. */
    private float[] logLikelihoods(Code code) {
        float[] logs = new float[styles];
        for (int k = 0; k < code.size() && code.pool(k) < logFrequencies.length; k++) {
            Vectors.addScaled(logs, logFrequencies[code.pool(k)], 1);
        }
        return logs;
    }

    private float[][] logFrequencies(List<Code> examples, int[] styleOf, float[] overall) {
        float[][] table = new float[overall.length][styles];
        int[] sizes = new int[styles];
        for (int example = 0; example < styleOf.length; example++) {
            Code code = examples.get(example);
            sizes[styleOf[example]]++;
            for (int k = 0; k < code.size(); k++) {
                table[code.pool(k)][styleOf[example]]++;
            }
        }
        for (int pool = 0; pool < table.length; pool++) {
            for (int style = 0; style < styles; style++) {
                double frequency = (table[pool][style] + PRIOR * overall[pool]) / (sizes[style] + PRIOR);
                table[pool][style] = (float) FastMath.log(RARE + frequency);
            }
        }
        return table;
    }

    /** The share of the examples in which each pool is active. */
    private static float[] frequencies(List<Code> examples) {
        int last = examples.stream()
                .mapToInt(code -> code.pool(code.size() - 1))
                .max()
                .orElseThrow();
        float[] shares = new float[last + 1];
        for (Code code : examples) {
            for (int k = 0; k < code.size(); k++) {
                shares[code.pool(k)] += 1f / examples.size();
            }
        }
        return shares;
    }
}
