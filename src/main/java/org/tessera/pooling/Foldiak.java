package org.tessera.pooling;

import java.util.List;
import org.tessera.core.Key;
import org.tessera.core.Kind;
import org.tessera.core.Parameters;
import org.tessera.core.Seed;
import org.tessera.core.Winner;
import org.tessera.fragment.Frame;

/**
 * Földiák's (1991) trace rule. The pool with the largest weighted sum wins, {@code ȳ ← (1 − δ)ȳ + δy}, and
 * {@code Δw = αȳ(x − w)}. As in his experiment, traces are kept between sweeps.
 */
@Kind(name = "foldiak", means = "Földiák's trace rule, as published")
public record Foldiak(
        @Key(or = "0.02", in = "(0, 1)", means = "the learning rate")
        double alpha,

        @Key(or = "0.2", in = "(0, 1]", means = "the share of a trace that is renewed in a frame")
        double delta)
        implements Rule {
    /** The values in Földiák's paper. */
    public static final Foldiak DEFAULT = Parameters.defaults(Foldiak.class);

    private static final float LARGEST_FIRST_WEIGHT = 0.1f;

    public Foldiak {
        Parameters.check(Foldiak.class, alpha, delta);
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
    public Rule withoutTrace() {
        return new Foldiak(alpha, 1);
    }
}
