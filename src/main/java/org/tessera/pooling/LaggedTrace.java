package org.tessera.pooling;

import static org.tessera.core.InputException.require;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.tessera.core.Seed;
import org.tessera.core.Settings;
import org.tessera.core.Winner;
import org.tessera.fragment.Frame;

/**
 * The trace rule of VisNet: {@code Δw = αȳ(t − 1)x}, after which each pool's weights are scaled to length 1. Traces
 * are cleared between sweeps.
 *
 * @param winners how many of the most strongly driven pools are active
 */
public record LaggedTrace(double alpha, double delta, int winners) implements Rule {
    public static final LaggedTrace DEFAULT = new LaggedTrace(0.02, 0.2, 1);

    public LaggedTrace {
        require(alpha > 0 && alpha <= 1, "alpha must be above 0 and at most 1, not %s", alpha);
        require(delta > 0 && delta <= 1, "delta must be above 0 and at most 1, not %s", delta);
        require(winners >= 1, "winners must be at least 1, not %d", winners);
    }

    public static LaggedTrace from(Settings settings) {
        return new LaggedTrace(
                settings.number("alpha", DEFAULT.alpha),
                settings.number("delta", DEFAULT.delta),
                settings.integer("winners", DEFAULT.winners));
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

    @Override
    public String name() {
        return "lagged-trace";
    }

    @Override
    public Map<String, Object> settings() {
        return Settings.map("alpha", alpha, "delta", delta, "winners", winners);
    }
}
