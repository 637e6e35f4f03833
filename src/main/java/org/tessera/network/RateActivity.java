package org.tessera.network;

import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import org.tessera.conjunction.Recognition;
import org.tessera.core.Seed;
import org.tessera.fragment.Frame;
import org.tessera.pooling.Code;

/**
 * The responses in one trial on rate units. Any noise is added to every conjunction unit, and to the F1 units and pools
 * that are active; the others are far below threshold. The noise is not passed to the next layer, nor clipped.
 */
public final class RateActivity implements Activity {
    private final Network network;
    private final List<Frame> frames;
    private final Code drive;
    private final double noise;
    private final Seed seed;

    RateActivity(Network network, List<Frame> frames, double noise, Seed seed) {
        this.network = network;
        this.frames = frames;
        this.noise = noise;
        this.seed = seed;
        drive = network.layers().code(frames);
    }

    /** The response of all the F1 units, which are numbered through the stages as pools are. */
    public Code detectors() {
        long[] active = new long[frames.stream().mapToInt(Frame::size).sum()];
        for (int stage = 0, first = 0, next = 0; stage < frames.size(); stage++) {
            Frame frame = frames.get(stage);
            for (int k = 0; k < frame.size(); k++) {
                active[next++] =
                        (long) (first + frame.unit(k)) << Integer.SIZE | Float.floatToIntBits(frame.strength(k));
            }
            first += network.layers().stages().get(stage).f1().units();
        }
        Arrays.sort(active);
        int[] units = new int[active.length];
        float[] strengths = new float[active.length];
        for (int k = 0; k < active.length; k++) {
            units[k] = (int) (active[k] >> Integer.SIZE);
            strengths[k] = Float.intBitsToFloat((int) active[k]);
        }
        return new Code(units, noisy(strengths, "F1"));
    }

    @Override
    public Code code() {
        if (noise == 0) {
            return drive;
        }
        int[] pools = new int[drive.size()];
        float[] activities = new float[drive.size()];
        for (int k = 0; k < pools.length; k++) {
            pools[k] = drive.pool(k);
            activities[k] = drive.activity(k);
        }
        return new Code(pools, noisy(activities, "F2")).seeing(drive.seen());
    }

    /** Each conjunction unit's response, in the order of the labels. */
    public float[] conjunctions() {
        return noisy(network.layers().conjunctions().respond(drive), "conjunctions");
    }

    @Override
    public double responseOf(Unit unit) {
        if (unit instanceof Unit.Local detector) {
            int number = network.layers().numberOf(detector);
            return noise == 0 ? frames.get(0).responseOf(number) : detectors().responseOf(number);
        }
        if (unit instanceof Unit.Pool pool) {
            return code().responseOf(pool.number());
        }
        return conjunctions()[network.layers().conjunctions().unit(((Unit.Conjunction) unit).label())];
    }

    @Override
    public Recognition recognition() {
        return network.layers().conjunctions().recognize(drive, conjunctions());
    }

    private float[] noisy(float[] responses, String layer) {
        if (noise > 0) {
            DoubleUnaryOperator draw = Noise.adding(noise, seed.derive(layer));
            for (int k = 0; k < responses.length; k++) {
                responses[k] = (float) draw.applyAsDouble(responses[k]);
            }
        }
        return responses;
    }
}
