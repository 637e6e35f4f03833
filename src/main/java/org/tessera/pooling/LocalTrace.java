package org.tessera.pooling;

import java.util.List;
import org.tessera.core.Key;
import org.tessera.core.Kind;
import org.tessera.core.Parameters;
import org.tessera.core.Seed;
import org.tessera.fragment.Frame;

/**
 * Földiák's equation, confined to a neighbourhood, with no motion at all. A trace stays where it is for one frame, and
 * pairs its unit with every unit that is then active at the eight positions round it. The synapses are those of
 * {@link Contiguity}, so the two differ only in whether traces follow the image.
 */
@Kind(name = "local-trace", means = "a trace stays for one frame, and joins neighbouring units")
public record LocalTrace(
        @Key(or = "0.1", in = "[0.005, 1)", means = "the learning rate")
        double alpha,

        @Key(or = "0.1", in = "(0, 1)", means = "the weight at which a unit starts to drive a pool")
        double threshold)
        implements Rule {
    public static final LocalTrace DEFAULT = Parameters.defaults(LocalTrace.class);

    public LocalTrace {
        Parameters.check(LocalTrace.class, alpha, threshold);
    }

    @Override
    public void learn(Iterable<List<Frame>> sweeps, F2 f2, Seed seed) {
        Pairing pairing = new Pairing(f2, alpha, threshold, Sites.neighbours(f2.retina()));
        Sites[] turns = {new Sites(f2.retina()), new Sites(f2.retina())};

        Picks all = new Picks();
        for (List<Frame> sweep : sweeps) {
            for (int time = 0; time < sweep.size(); time++) {
                Sites active = turns[time % 2];
                all.takeAll(sweep.get(time));
                active.read(sweep.get(time), all, f2);
                if (time > 0) {
                    pairing.pair(turns[1 - time % 2], active, false);
                }
            }
        }
    }
}
