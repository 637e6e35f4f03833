package org.tessera.measure;

import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.tessera.pooling.Code;

/** Arithmetic on the responses of a whole layer, which takes time only for the units that are active. */
public final class PopulationCodes {
    private PopulationCodes() {}

    /** The units that are active in any of some codes, in rising order. */
    public static int[] active(List<Code> codes) {
        BitSet active = new BitSet();
        codes.forEach(code -> IntStream.range(0, code.size()).map(code::pool).forEach(active::set));
        return active.stream().toArray();
    }

    /** Each unit's mean response. */
    public static Code mean(List<Code> codes) {
        int[] units = active(codes);
        float[] means = new float[units.length];
        for (int k = 0; k < units.length; k++) {
            double sum = 0;
            for (Code code : codes) {
                sum += code.responseOf(units[k]);
            }
            means[k] = (float) (sum / codes.size());
        }
        return new Code(units, means);
    }

    /** Pearson's correlation over all of a layer's units, the silent ones too. It is NaN if either code is silent. */
    public static double correlation(Code one, Code other, int units) {
        return covariance(one, other, units) / Math.sqrt(covariance(one, one, units) * covariance(other, other, units));
    }

    /** The dot product of two codes. */
    public static double dot(Code one, Code other) {
        return IntStream.range(0, one.size())
                .mapToDouble(k -> (double) one.activity(k) * other.responseOf(one.pool(k)))
                .sum();
    }

    private static double covariance(Code one, Code other, int units) {
        return dot(one, other) - sum(one) * sum(other) / units;
    }

    private static double sum(Code code) {
        return IntStream.range(0, code.size()).mapToDouble(code::activity).sum();
    }
}
