package org.tessera.spiking;

import org.tessera.core.Settings;

/**
 * Pair STDP with soft bounds, as Evans and Stringer (2012) use it. Traces {@code C} and {@code D} decay exponentially.
 *
 * <pre>
 * a spike arrives:    w −= rate·w·D          C += preJump·(1 − C)
 * the target spikes:  w += rate·(1 − w)·C    D += postJump·(1 − D)
 * </pre>
 */
public record Stdp(double rate, double preTauMs, double postTauMs, double preJump, double postJump) {
    /** Evans and Stringer's values. */
    public static final Stdp PUBLISHED = new Stdp(0.1, 15, 25, 0.5, 0.5);

    public Stdp {
        Range.SHARE.check("rate", rate);
        Range.TIME_CONSTANT.check("pre-tau-ms", preTauMs);
        Range.TIME_CONSTANT.check("post-tau-ms", postTauMs);
        Range.SHARE.check("pre-jump", preJump);
        Range.SHARE.check("post-jump", postJump);
    }

    public static Stdp read(Settings settings) {
        return new Stdp(
                settings.number("rate", PUBLISHED.rate),
                settings.number("pre-tau-ms", PUBLISHED.preTauMs),
                settings.number("post-tau-ms", PUBLISHED.postTauMs),
                settings.number("pre-jump", PUBLISHED.preJump),
                settings.number("post-jump", PUBLISHED.postJump));
    }
}
