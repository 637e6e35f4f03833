package org.tessera.network;

import org.tessera.core.Key;
import org.tessera.core.Parameters;
import org.tessera.spiking.Cell;
import org.tessera.spiking.Clock;
import org.tessera.spiking.LatencyCode;
import org.tessera.spiking.Receptor;

/**
 * How a network's cells carry a response: as one spike, which is the earlier the stronger the response is.
 */
public record SpikeCode(
        @Key(or = "0.2", in = "(0, )", means = "the simulation's time step. It is not used when learning from spikes")
        double stepMs,

        @Key(
                or = "0",
                in = "[0, 1000]",
                means = "the standard deviation of the noise on the time of each spike that drives F1")
        double jitterMs,

        @Key(or = "0", in = "[0, 1]", means = "the share of F1's input spikes that are lost")
        double loss) {
    /** When a response of 1 reaches F1, measured from the start of the stage's input window. */
    static final double ONSET_MS = 15;

    /** How much later the faintest response comes. */
    static final double SPAN_MS = 30;

    /** How long a stage takes input. A spike that jitter puts later is lost. */
    static final double WINDOW_MS = 50;

    static final double LONGEST_TRIAL_MS = 10_000;

    /** The cell of every layer. It stays refractory for the rest of the trial, so only its first spike counts. */
    static final Cell CELL = new Cell(20, 10, -70, -75, -54, LONGEST_TRIAL_MS);

    /** The steady current that would hold that cell just at its threshold. */
    static final double THRESHOLD_PA = CELL.leakNs() * (CELL.thresholdMv() - CELL.restMv());

    static final Receptor FAST = new Receptor.Current(CELL.tauMs());

    public static final SpikeCode NOISELESS = Parameters.defaults(SpikeCode.class);

    public SpikeCode {
        new Clock(stepMs).requireResolves("the membrane time constant", CELL.tauMs());
        Parameters.check(SpikeCode.class, stepMs, jitterMs, loss);
    }

    Clock clock() {
        return new Clock(stepMs);
    }

    int steps(double durationMs) {
        return clock().steps("a part of the sweep", durationMs);
    }

    LatencyCode latencies(double onsetMs) {
        return new LatencyCode(onsetMs, SPAN_MS, jitterMs, loss);
    }

    /** The weight of a {@link #FAST} synapse that fires a resting cell in the next step. */
    float triggerPa() {
        return (float) (1.25 * THRESHOLD_PA * CELL.tauMs() / stepMs);
    }

    /** The response, always above 0, that a spike encodes if it comes this much later than the strongest would. */
    float strength(double lateMs) {
        return (float) (1 - Math.max(0, Math.min(SPAN_MS - stepMs, lateMs)) / SPAN_MS);
    }
}
