package org.tessera.spiking;

import org.tessera.core.Key;
import org.tessera.core.Parameters;

/** What a spike does to the cell that it reaches: a level jumps by the synapse's weight, then decays exponentially. */
public sealed interface Receptor {
    double tauMs();

    /** The level is a current. Weights are in pA, and negative ones inhibit. */
    record Current(
            @Key(in = Limits.TAU_MS, means = "the time constant with which a spike's effect decays")
            double tauMs) implements Receptor {
        public Current {
            Parameters.check(Current.class, tauMs);
        }
    }

    /** The level is a current, in pA, that does not decay. It lasts until the circuit is reset. */
    record Sustained() implements Receptor {
        @Override
        public double tauMs() {
            return Double.POSITIVE_INFINITY;
        }
    }

    /** The level is a conductance {@code g}, which passes {@code g·(reversal − V)}. Weights are in nS. */
    record Conductance(
            @Key(in = Limits.TAU_MS, means = "the time constant with which a spike's effect decays")
            double tauMs,

            @Key(in = Limits.MV, means = "the reversal potential, towards which the synapse pulls the cell")
            double reversalMv)
            implements Receptor {
        public Conductance {
            Parameters.check(Conductance.class, tauMs, reversalMv);
        }
    }
}
