package org.tessera.pooling;

import static org.tessera.core.InputException.require;

import java.util.List;
import java.util.Map;
import java.util.stream.DoubleStream;
import org.tessera.core.Seed;
import org.tessera.core.Settings;
import org.tessera.fragment.Frame;

/**
 * A trace rule with what §3.4 adds: association by spatial as well as temporal contiguity, and pools that compete.
 *
 * <p>A pool whose trace {@code ȳ = (1 − δ)^age} outlasts its input has lost its fragment. It bids for the free units
 * that come on where the fragment could have gone: on the ring that lies as far from the trace as the image has moved.
 * A unit that is bid for learns {@code Δw = α(ȳ − w)}, and goes for good to the first pool that passes the threshold.
 *
 * @param alpha the learning rate; with the defaults, six bids running bind a unit. Fewer are quicker, and bind more
 *     units wrongly
 * @param delta the share of a trace that fades in a frame; a trace ends once it is too faint to bind anything
 */
public record Contiguity(double alpha, double delta, double threshold) implements Rule {
    public static final Contiguity DEFAULT = new Contiguity(0.15, 0.002, 0.6);

    private static final int LONGEST_TRACE = 1000;

    public Contiguity {
        require(threshold > 0 && threshold < 1, "threshold must be above 0 and below 1, not %s", threshold);
        require(alpha >= 0.005 && alpha < threshold, "alpha must be from 0.005 to below the threshold, not %s", alpha);
        require(delta >= 0 && delta <= 1, "delta must be from 0 to 1, not %s", delta);
    }

    public static Contiguity from(Settings settings) {
        return new Contiguity(
                settings.number("alpha", DEFAULT.alpha),
                settings.number("delta", DEFAULT.delta),
                settings.number("threshold", DEFAULT.threshold));
    }

    @Override
    public void learn(Iterable<List<Frame>> sweeps, F2 f2, Seed seed) {
        Learner learner = new Learner(this, f2);
        sweeps.forEach(learner::watch);
    }

    @Override
    public String name() {
        return "contiguity";
    }

    @Override
    public Map<String, Object> settings() {
        return Settings.map("alpha", alpha, "delta", delta, "threshold", threshold);
    }

    /** The rule at work on one network. */
    private static final class Learner {
        private final int width;
        private final double[] traceByAge;
        private final Motion motion;
        private final Owners owners;
        private final Traces traces;
        private final Rings rings;
        private final CompetingSynapses synapses;
        private int[] units = {};
        private int[] places = {};

        Learner(Contiguity rule, F2 f2) {
            width = f2.retina().width();
            traceByAge = DoubleStream.iterate(1, trace -> trace > rule.threshold, trace -> (1 - rule.delta) * trace)
                    .limit(LONGEST_TRACE + 1)
                    .toArray();
            motion = new Motion(f2.retina());
            owners = new Owners(f2);
            traces = new Traces(f2.pools(), traceByAge.length - 1);
            rings = new Rings(f2.retina());
            synapses = new CompetingSynapses(f2, rule.alpha, rule.threshold);
        }

        void watch(List<Frame> sweep) {
            // Traces end with the sweep, so the frames after the last one that can learn need no work.
            int end = sweep.size();
            while (end > 0 && !synapses.hasFreeUnit(sweep.get(end - 1))) {
                end--;
            }
            traces.clear();
            for (int time = 0; time < end; time++) {
                Frame now = sweep.get(time);
                motion.see(now, time);
                owners.read(now);
                traces.advance(now, owners, time, motion);
                // A still image would repeat the same bids, and bind by persistence what is only a coincidence.
                boolean moved = time > 0 && motion.squaredDistanceSince(time - 1) > 0;
                if (moved && owners.freeCount() > 0 && traces.search(time, motion, rings)) {
                    bind(now, time);
                }
            }
        }

        private void bind(Frame now, int time) {
            int count = gatherOnRings(now);
            synapses.fetch(units, count);
            for (int k = 0; k < count; k++) {
                if (synapses.isFree(units[k])) {
                    for (int mark = rings.first(places[k]); mark != Rings.END; mark = rings.next(mark)) {
                        int pool = rings.pool(mark);
                        synapses.bid(pool, places[k], traceByAge[time - traces.time(pool)]);
                    }
                    synapses.learn(units[k], places[k]);
                }
            }
        }

        /** Lists the free units that lie on a ring, with their places, and says how many they are. */
        private int gatherOnRings(Frame now) {
            if (now.size() > units.length) {
                units = new int[2 * now.size()];
                places = new int[2 * now.size()];
            }
            int count = 0;
            for (int n = 0; n < owners.freeCount(); n++) {
                int k = owners.free(n);
                units[count] = now.unit(k);
                places[count] = now.y(k) * width + now.x(k);
                count += Math.min(1, rings.first(places[count]));
            }
            return count;
        }
    }
}
