package org.tessera.spiking;

import org.tessera.core.Key;
import org.tessera.core.Parameters;

/**
 * Pair STDP with soft bounds, as Evans and Stringer (2012) use it. Traces {@code C} and {@code D} decay exponentially.
 *
 * <pre>
 * a spike arrives:    w −= rate·w·D          C += preJump·(1 − C)
 * the target spikes:  w += rate·(1 − w)·C    D += postJump·(1 − D)
 * </pre>
 */
public record Stdp(
        @Key(or = "0.1", in = "[0, 1]", means = "the learning rate")
        double rate,

        @Key(or = "15", in = Limits.TAU_MS, means = "how slowly the trace of arriving spikes fades")
        double preTauMs,

        @Key(or = "25", in = Limits.TAU_MS, means = "how slowly the trace of the target's spikes fades")
        double postTauMs,

        @Key(or = "0.5", in = "[0, 1]", means = "how far an arriving spike lifts its trace towards 1")
        double preJump,

        @Key(or = "0.5", in = "[0, 1]", means = "how far the target's spike lifts its trace towards 1")
        double postJump) {
    /** Evans and Stringer's values. */
    public static final Stdp PUBLISHED = Parameters.defaults(Stdp.class);

    public Stdp {
        Parameters.check(Stdp.class, rate, preTauMs, postTauMs, preJump, postJump);
    }
}
