package org.tessera.network;

import java.util.Map;
import org.tessera.core.Settings;
import org.tessera.spiking.Cell;
import org.tessera.spiking.Clock;
import org.tessera.spiking.LatencyCode;
import org.tessera.spiking.Range;
import org.tessera.spiking.Receptor;

/**
 * How a network's cells carry a response: as one spike, which is the earlier the stronger the response is.
 *
 * @param jitterMs the standard deviation of the noise on the time of each spike that drives an F1 cell
 * @param loss the share of those spikes that never come
 */
public record SpikeCode(double stepMs, double jitterMs, double loss) {
    /** When a response of 1 reaches F1, from the start of its window. */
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

    private static final Range JITTER = new Range(0, 1000, " ms");
    private static final Range LOSS = new Range(0, 1, "");

    public static final SpikeCode NOISELESS = new SpikeCode(0.2, 0, 0);

    public SpikeCode {
        new Clock(stepMs).requireResolves("the membrane time constant", CELL.tauMs());
        JITTER.check("jitter-ms", jitterMs);
        LOSS.check("loss", loss);
    }

    /** Reads its keys of the {@code spiking} section. */
    public static SpikeCode from(Settings settings) {
        return new SpikeCode(
                settings.number("step-ms", NOISELESS.stepMs),
                settings.number("jitter-ms", NOISELESS.jitterMs),
                settings.number("loss", NOISELESS.loss));
    }

    /** What {@link #from} reads back as this. */
    Map<String, Object> settings() {
        return Settings.map("step-ms", stepMs, "jitter-ms", jitterMs, "loss", loss);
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

    /** The response that a spike stands for, if it is this much later than the strongest would be. It is never 0. */
    float strength(double lateMs) {
        return (float) (1 - Math.max(0, Math.min(SPAN_MS - stepMs, lateMs)) / SPAN_MS);
    }
}
