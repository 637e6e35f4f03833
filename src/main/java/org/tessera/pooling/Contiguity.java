package org.tessera.pooling;

import java.util.List;
import org.tessera.core.Key;
import org.tessera.core.Kind;
import org.tessera.core.Parameters;
import org.tessera.core.Seed;
import org.tessera.fragment.Frame;
import org.tessera.motion.Flow;

/**
 * A trace rule with what §3.4 adds: association by spatio-temporal continuity, as in apparent motion. Each active F1
 * unit leaves a trace, which local motion carries along. Where it comes to another position, its unit is paired with
 * those that are active there, and each gets a bid for the other's pool. Along one track there is one fragment, so a
 * pool comes to own that fragment everywhere.
 */
@Kind(name = "contiguity", means = "traces travel with the image, and join the units along one track")
public record Contiguity(
        @Key(or = "0.12", in = "[0.005, 1)", means = "the learning rate")
        double alpha,

        @Key(or = "0.01", in = "[0, 1]", means = "the share of a trace that fades in a frame")
        double delta,

        @Key(or = "0.1", in = "(0, 1)", means = "the weight at which a unit starts to drive a pool")
        double threshold)
        implements Rule {
    public static final Contiguity DEFAULT = Parameters.defaults(Contiguity.class);

    public Contiguity {
        Parameters.check(Contiguity.class, alpha, delta, threshold);
    }

    @Override
    public void learn(Iterable<List<Frame>> sweeps, F2 f2, Seed seed) {
        Pairing pairing = new Pairing(f2, alpha, threshold, 0);
        Traces traces = new Traces(f2.retina(), delta);
        Sites active = new Sites(f2.retina());
        SteadyUnits steady = pairing.steadyUnits(traces.shareAfterOneFrame());
        for (List<Frame> sweep : sweeps) {
            watch(sweep, steady, traces, active, pairing, f2);
        }
    }

    private static void watch(
            List<Frame> sweep, SteadyUnits steady, Traces traces, Sites active, Pairing pairing, F2 f2) {
        traces.clear();
        steady.read(sweep);
        for (int time = 1; time < sweep.size(); time++) {
            Frame frame = sweep.get(time);
            if (frame.flow() == Flow.LOST) {
                traces.clear();
                continue;
            }
            steady.sift(sweep, time, traces.any());
            if (steady.leaving.count == 0 && !traces.any()) {
                continue;
            }
            traces.leave(sweep.get(time - 1), steady.leaving);
            Sites arrivals = traces.carry(frame.flow());
            if (arrivals.count > 0) {
                arrivals.readPools(f2);
                active.read(frame, steady.arriving, f2);
                pairing.pair(arrivals, active, frame.flow().isExact());
                traces.endSpent(active);
            }
        }
    }
}
