package org.tessera.pooling;

import java.util.List;
import java.util.Map;
import org.tessera.core.Seed;
import org.tessera.core.Settings;
import org.tessera.fragment.Frame;

/**
 * Földiák's equation, confined to a neighbourhood, with no motion at all. A trace stays where it is for one frame, and
 * pairs its unit with every unit that is then active at the eight positions round it. The synapses are those of
 * {@link Contiguity}, so the two differ only in whether traces follow the image.
 *
 * @param alpha the learning rate
 * @param threshold the weight at which a unit starts to drive a pool
 */
public record LocalTrace(double alpha, double threshold) implements Rule {
    public static final LocalTrace DEFAULT = new LocalTrace(0.1, 0.1);

    public LocalTrace {
        Synapses.requireRates(alpha, threshold);
    }

    public static LocalTrace from(Settings settings) {
        return new LocalTrace(settings.number("alpha", DEFAULT.alpha), settings.number("threshold", DEFAULT.threshold));
    }

    @Override
    public void learn(Iterable<List<Frame>> sweeps, F2 f2, Seed seed) {
        Pairing pairing = new Pairing(f2, alpha, threshold, Sites.neighbours(f2.retina()));
        Sites[] turns = {new Sites(f2.retina()), new Sites(f2.retina())};

        for (List<Frame> sweep : sweeps) {
            for (int time = 0; time < sweep.size(); time++) {
                Sites active = turns[time % 2];
                active.read(sweep.get(time), f2);
                if (time > 0) {
                    pairing.pair(turns[1 - time % 2], active, false);
                }
            }
        }
    }

    @Override
    public String name() {
        return "local-trace";
    }

    @Override
    public Map<String, Object> settings() {
        return Settings.map("alpha", alpha, "threshold", threshold);
    }
}
