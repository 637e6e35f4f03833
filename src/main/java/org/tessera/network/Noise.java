package org.tessera.network;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.DoubleUnaryOperator;
import org.tessera.core.Seed;

/**
 * Gaussian noise on responses. A trial's noise depends only on the seed, on what is shown where, and on how often the
 * same has been shown before. Adding or reordering other trials therefore does not change it.
 */
public final class Noise {
    private final Seed seed;
    private final Map<Seed, Integer> showings = new HashMap<>();

    /** Starts a block of trials. */
    public Noise(Seed seed) {
        this.seed = seed;
    }

    /** The seed for the block's next trial, which consists of these presentations. */
    public Seed next(List<Trial> shown) {
        Seed derived = seed;
        for (Trial trial : shown) {
            derived = derived.derive(trial.stimulus().name() + "\n" + trial.at() + "\n");
        }
        return derived.derive(showings.merge(derived, 1, Integer::sum));
    }

    /** A function that adds fresh Gaussian noise, with this standard deviation, to each value. */
    public static DoubleUnaryOperator adding(double deviation, Seed trial) {
        SplittableRandom random = trial.random();
        return value -> value + deviation * random.nextGaussian();
    }
}
