package org.tessera.network;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.DoubleUnaryOperator;
import org.tessera.core.Seed;

/**
 * Gaussian noise on responses. A trial's follows from the seed, what is shown where, and how often just that has been
 * shown before, so the other trials do not shift it.
 */
public final class Noise {
    private final Seed seed;
    private final Map<Seed, Integer> showings = new HashMap<>();

    /** For one block of trials. */
    public Noise(Seed seed) {
        this.seed = seed;
    }

    /** The seed of the block's next trial, which has these presentations. */
    public Seed next(List<Trial> shown) {
        Seed derived = seed;
        for (Trial trial : shown) {
            derived = derived.derive(trial.stimulus().name() + "\n" + trial.at() + "\n");
        }
        return derived.derive(showings.merge(derived, 1, Integer::sum));
    }

    /** What adds a new draw, with this standard deviation, to each value that it is given. */
    public static DoubleUnaryOperator adding(double deviation, Seed trial) {
        SplittableRandom random = trial.random();
        return value -> value + deviation * random.nextGaussian();
    }
}
