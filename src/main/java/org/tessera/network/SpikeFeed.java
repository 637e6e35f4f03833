package org.tessera.network;

import org.tessera.core.Key;
import org.tessera.core.Parameters;

/** A config's {@code training.spiking} section: how drift becomes spikes, and how long synapses remember them. */
public record SpikeFeed(
        @Key(placing = Key.Placing.INLINE, means = "how F1 spikes")
        SpikeCode code,

        @Key(or = "50", in = "[1, 1000]", means = "how long each frame of drift lasts. The rule sees only the spikes")
        double frameMs,

        @Key(
                or = "50",
                in = "[0.1, 1000]",
                means = "how long after a spike its trace peaks. Pools learn best if that is about a frame")
        double eligibilityMs) {
    public SpikeFeed {
        Parameters.check(SpikeFeed.class, code, frameMs, eligibilityMs);
    }

    /** Uses the default frame duration and eligibility. */
    public static SpikeFeed of(SpikeCode code) {
        SpikeFeed usual = Parameters.defaults(SpikeFeed.class);
        return new SpikeFeed(code, usual.frameMs, usual.eligibilityMs);
    }
}
