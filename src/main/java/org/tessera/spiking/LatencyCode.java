package org.tessera.spiking;

import java.util.OptionalDouble;
import java.util.SplittableRandom;

/**
 * Codes a strength from 0 to 1 by the time of one spike, {@code onset + (1 − strength)·span}, so stronger is sooner.
 * A strength of 0 gives no spike.
 *
 * @param jitterMs the standard deviation of Gaussian noise on that time, which never goes below 0
 * @param loss the share of spikes that never happen
 */
public record LatencyCode(double onsetMs, double spanMs, double jitterMs, double loss) {
    public LatencyCode {
        Limits.DURATION.check("onset-ms", onsetMs);
        Limits.DURATION.check("span-ms", spanMs);
        Limits.DURATION.check("jitter-ms", jitterMs);
        Limits.SHARE.check("loss", loss);
    }

    /** When the spike comes, if it does. */
    public OptionalDouble latencyMs(double strength, SplittableRandom random) {
        Limits.SHARE.check("a latency code's strength", strength);
        // Both are always drawn, so that more loss leaves the surviving spikes where they were.
        boolean lost = random.nextDouble() < loss;
        double noiseMs = jitterMs * random.nextGaussian();
        return lost || strength == 0
                ? OptionalDouble.empty()
                : OptionalDouble.of(Math.max(0, onsetMs + (1 - strength) * spanMs + noiseMs));
    }
}
