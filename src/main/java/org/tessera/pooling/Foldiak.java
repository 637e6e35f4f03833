package org.tessera.pooling;

import static org.tessera.core.InputException.require;

import java.util.List;
import java.util.Map;
import org.tessera.core.Seed;
import org.tessera.core.Settings;
import org.tessera.core.Winner;
import org.tessera.fragment.Frame;

/**
 * Földiák's (1991) trace rule. The pool with the largest weighted sum wins, {@code ȳ ← (1 − δ)ȳ + δy}, and
 * {@code Δw = αȳ(x − w)}. As in his experiment, traces are kept between sweeps.
 */
public record Foldiak(double alpha, double delta) implements Rule {
    /** His values. */
    public static final Foldiak DEFAULT = new Foldiak(0.02, 0.2);

    private static final float LARGEST_FIRST_WEIGHT = 0.1f;

    public Foldiak {
        require(alpha > 0 && alpha < 1, "alpha must be above 0 and below 1, not %s", alpha);
        require(delta > 0 && delta <= 1, "delta must be above 0 and at most 1, not %s", delta);
    }

    public static Foldiak from(Settings settings) {
        return new Foldiak(settings.number("alpha", DEFAULT.alpha), settings.number("delta", DEFAULT.delta));
    }

    @Override
    public void learn(Iterable<List<Frame>> sweeps, F2 f2, Seed seed) {
        DenseSynapses synapses = new DenseSynapses(f2, LARGEST_FIRST_WEIGHT, seed);
        float[] drive = new float[f2.pools()];
        for (List<Frame> sweep : sweeps) {
            for (Frame frame : sweep) {
                step(frame, synapses, drive);
            }
        }
        synapses.finish();
    }

    private void step(Frame frame, DenseSynapses synapses, float[] drive) {
        synapses.drive(frame, drive);
        int winner = frame.size() == 0 ? F2.NONE : Winner.of(drive);
        for (int pool = 0; pool < drive.length; pool++) {
            synapses.updateTrace(pool, pool == winner, (float) delta);
            float rate = (float) alpha * synapses.trace(pool);
            if (rate > 0) {
                synapses.scale(pool, 1 - rate);
                synapses.strengthen(pool, frame, rate);
            }
        }
    }

    @Override
    public boolean startsAfresh() {
        return true;
    }

    @Override
    public String name() {
        return "foldiak";
    }

    @Override
    public Map<String, Object> settings() {
        return Settings.map("alpha", alpha, "delta", delta);
    }

    @Override
    public Rule withoutTrace() {
        return new Foldiak(alpha, 1);
    }
}
