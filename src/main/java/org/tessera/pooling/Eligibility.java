package org.tessera.pooling;

/**
 * The trace that a spike leaves at a synapse: {@code k(t) = (s·e^(1 − s))^8}, where {@code s = t / peak}. That is how a
 * chain of nine leaky stages answers an impulse. It rises late, so spikes that come together are not paired.
 */
final class Eligibility {
    private static final int ORDER = 8;
    /** After this many times its time to peak, a trace is under 2% and counts as gone. */
    private static final double PEAKS = 2.35;
    /** The curve is tabulated at this many points, since calling exp would take most of the learning time. */
    private static final int POINTS = 1024;

    private final float[] curve = new float[POINTS + 2];
    private final long spanUs;
    private final float pointsPerUs;

    Eligibility(double peakMs) {
        spanUs = Math.round(PEAKS * peakMs * SpikeTiming.US_PER_MS);
        pointsPerUs = (float) POINTS / spanUs;
        for (int k = 0; k < curve.length; k++) {
            double s = PEAKS * k / POINTS;
            curve[k] = (float) StrictMath.pow(s * StrictMath.exp(1 - s), ORDER);
        }
    }

    /** How long a trace lasts. */
    long spanUs() {
        return spanUs;
    }

    /** The trace of the earlier of two spikes at the time of the later. They must be within {@link #spanUs}. */
    float between(long oneUs, long otherUs) {
        float at = Math.abs(oneUs - otherUs) * pointsPerUs;
        int k = (int) at;
        return curve[k] + (at - k) * (curve[k + 1] - curve[k]);
    }
}
