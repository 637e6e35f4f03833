package org.tessera.spiking;

import org.tessera.core.Key;
import org.tessera.core.Parameters;

/**
 * Spike-timing-dependent plasticity, as Evans and Stringer (2012) use it. A synapse strengthens if its source fires
 * just before its target, and weakens if just after. {@code C} and {@code D} are traces of the source's and the
 * target's recent spikes, which decay exponentially.
 *
 * <pre>
 * a spike arrives:    w −= rate·w·D          C += preJump·(1 − C)
 * the target spikes:  w += rate·(1 − w)·C    D += postJump·(1 − D)
 * </pre>
 */
public record Stdp(
        @Key(or = "0.1", in = "[0, 1]", means = "the learning rate")
        double rate,

        @Key(or = "15", in = Limits.TAU_MS, means = "the time constant of the trace left by a spike of the source cell")
        double preTauMs,

        @Key(or = "25", in = Limits.TAU_MS, means = "the time constant of the trace left by a spike of the target cell")
        double postTauMs,

        @Key(or = "0.5", in = "[0, 1]", means = "the share of the way to 1 that a source's spike raises its trace")
        double preJump,

        @Key(or = "0.5", in = "[0, 1]", means = "the share of the way to 1 that a target's spike raises its trace")
        double postJump) {
    /** Evans and Stringer's values. */
    public static final Stdp PUBLISHED = Parameters.defaults(Stdp.class);

    public Stdp {
        Parameters.check(Stdp.class, rate, preTauMs, postTauMs, preJump, postJump);
    }
}
