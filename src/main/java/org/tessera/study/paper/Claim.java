package org.tessera.study.paper;

import org.tessera.ambiguity.Tally;
import org.tessera.measure.Estimate;

/**
 * A figure that the paper reports.
 *
 * @param source where it is, such as {@code Table 3}
 * @param figure with the paper's own interval, or else the range of values that round to it
 */
record Claim(String source, String quantity, Estimate figure) {
    static Claim of(String source, String quantity, double value, double margin) {
        return new Claim(source, quantity, new Estimate(value, value - margin, value + margin));
    }

    /** The claim that no pattern in a sample was ambiguous. Its interval still allows a small percentage. */
    static Claim none(String source, String quantity, int sample) {
        return new Claim(source, quantity, new Tally(sample, 0, 0).percent());
    }

    /** The claim that something is above zero, with no number given. */
    static Claim positive(String source, String quantity) {
        return new Claim(source, quantity, new Estimate(Double.NaN, 0, Double.POSITIVE_INFINITY));
    }

    boolean agreesWith(Estimate ours) {
        if (Double.isNaN(figure.value())) {
            return ours.low() > figure.low();
        }
        return ours.low() <= figure.high() && figure.low() <= ours.high();
    }
}
