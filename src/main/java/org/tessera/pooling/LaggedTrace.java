package org.tessera.pooling;

import java.util.Arrays;
import java.util.List;
import org.tessera.core.Key;
import org.tessera.core.Kind;
import org.tessera.core.Parameters;
import org.tessera.core.Seed;
import org.tessera.core.Winner;
import org.tessera.fragment.Frame;

/**
 * The trace rule of VisNet: {@code Δw = αȳ(t − 1)x}, after which each pool's weights are scaled to length 1. Traces
 * are cleared between sweeps.
 */
@Kind(name = "lagged-trace", means = "the trace rule of VisNet")
public record LaggedTrace(
        @Key(or = "0.02", in = "(0, 1]", means = "the learning rate")
        double alpha,

        @Key(or = "0.2", in = "(0, 1]", means = "the share of a trace that is renewed in a frame")
        double delta,

        @Key(or = "1", in = "[1, )", means = "how many of the most strongly driven pools are active")
        int winners)
        implements Rule {
    public static final LaggedTrace DEFAULT = Parameters.defaults(LaggedTrace.class);

    public LaggedTrace {
        Parameters.check(LaggedTrace.class, alpha, delta, winners);
    }

    @Override
    public void learn(Iterable<List<Frame>> sweeps, F2 f2, Seed seed) {
        DenseSynapses synapses = new DenseSynapses(f2, 1, seed);
        synapses.normalise();
        float[] drive = new float[f2.pools()];
        boolean[] active = new boolean[f2.pools()];
        for (List<Frame> sweep : sweeps) {
            synapses.clearTraces();
            for (Frame frame : sweep) {
                synapses.drive(frame, drive);
                Arrays.fill(active, false);
                for (int winner : Winner.several(drive, Math.min(winners, drive.length))) {
                    active[winner] = true;
                }
                for (int pool = 0; pool < drive.length; pool++) {
                    float gain = (float) alpha * synapses.trace(pool);
                    if (gain > 0) {
                        synapses.strengthen(pool, frame, gain);
                        // The weights had length 1, so |w + gx|² = 1 + 2g(w·x) + g²|x|².
                        double squared = 1 + gain * (2.0 * drive[pool] + gain * frame.size());
                        synapses.scale(pool, (float) (1 / Math.sqrt(squared)));
                    }
                    synapses.updateTrace(pool, active[pool], (float) delta);
                }
            }
        }
        synapses.finish();
    }

    @Override
    public boolean startsAfresh() {
        return true;
    }
}
