package org.tessera.spiking;

import static org.tessera.core.InputException.require;
import static org.tessera.core.Interval.plain;

import org.tessera.core.Key;
import org.tessera.core.Parameters;

/**
 * A leaky integrate-and-fire cell: {@code C dV/dt = leak·(rest − V) + I}, where {@code I} is all that flows through
 * its {@link Receptor}s or is injected. Above the threshold it spikes, and is held at the reset while refractory.
 */
public record Cell(
        @Key(in = "[0.1, 1e6]", means = "the membrane's capacitance")
        double capacitancePf,

        @Key(in = "[0.001, 1e6]", means = "the membrane's conductance at rest")
        double leakNs,

        @Key(in = Limits.MV, means = "the potential at rest")
        double restMv,

        @Key(in = Limits.MV, means = "the potential after a spike")
        double resetMv,

        @Key(in = Limits.MV, means = "the potential above which a cell spikes")
        double thresholdMv,

        @Key(in = Limits.MS, means = "how long after a spike a cell stays at reset-mv")
        double refractoryMs) {
    public Cell {
        Parameters.check(Cell.class, capacitancePf, leakNs, restMv, resetMv, thresholdMv, refractoryMs);
        require(
                Math.max(restMv, resetMv) < thresholdMv,
                "threshold-mv (%s) must be above rest-mv (%s) and reset-mv (%s)",
                plain(thresholdMv),
                plain(restMv),
                plain(resetMv));
    }

    /** The membrane's time constant. */
    public double tauMs() {
        return capacitancePf / leakNs;
    }
}
