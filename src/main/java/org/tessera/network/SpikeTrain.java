package org.tessera.network;

import static org.tessera.pooling.SpikeTiming.US_PER_MS;

import java.util.Arrays;
import java.util.List;
import java.util.OptionalDouble;
import java.util.SplittableRandom;
import org.tessera.fragment.F1;
import org.tessera.fragment.Frame;
import org.tessera.spiking.LatencyCode;

/** Turns the frames of a sweep into F1 spikes, sorted by time. Jitter may carry a spike into another frame's time. */
final class SpikeTrain {
    @FunctionalInterface
    interface SpikeSink {
        void spike(int unit, long timeUs);
    }

    /** A spike is packed into a long, with its time above its unit, so that spikes sort by time. */
    private static final int UNIT_BITS = Integer.SIZE - Integer.numberOfLeadingZeros(F1.MAX_UNITS);
    /** Spikes are delayed by this many standard deviations of jitter, so that none is clipped at its frame's start. */
    private static final int DEVIATIONS = 8;

    private final LatencyCode latencies;
    private final double frameMs;
    private long[] spikes = new long[0];

    SpikeTrain(SpikeFeed feed) {
        latencies = feed.code().latencies(DEVIATIONS * feed.code().jitterMs());
        frameMs = feed.frameMs();
    }

    /** Sends a sweep's spikes to the sink. Returns the time of the last spike, or the start time if there is none. */
    long play(List<Frame> sweep, long startUs, SplittableRandom noise, SpikeSink sink) {
        int count = 0;
        for (int t = 0; t < sweep.size(); t++) {
            Frame frame = sweep.get(t);
            if (count + frame.size() > spikes.length) {
                spikes = Arrays.copyOf(spikes, 2 * (count + frame.size()));
            }
            for (int k = 0; k < frame.size(); k++) {
                OptionalDouble latencyMs = latencies.latencyMs(Math.min(1, frame.strength(k)), noise);
                if (latencyMs.isPresent()) {
                    long timeUs = Math.round((t * frameMs + latencyMs.getAsDouble()) * US_PER_MS);
                    spikes[count++] = timeUs << UNIT_BITS | frame.unit(k);
                }
            }
        }
        Arrays.sort(spikes, 0, count);
        long timeUs = startUs;
        for (int k = 0; k < count; k++) {
            timeUs = startUs + (spikes[k] >> UNIT_BITS);
            sink.spike((int) (spikes[k] & ((1 << UNIT_BITS) - 1)), timeUs);
        }
        return timeUs;
    }
}
