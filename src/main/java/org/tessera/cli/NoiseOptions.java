package org.tessera.cli;

import org.jspecify.annotations.Nullable;
import org.tessera.core.Seed;
import org.tessera.network.Network;
import org.tessera.network.Units;
import picocli.CommandLine.Option;

/** The options for noise on rate units, and for the seed of any kind of noise. */
final class NoiseOptions {

    @Option(
            names = "--noise",
            paramLabel = "SD",
            description = "The standard deviation of noise on rate units, which respond from 0 to 1. Default: 0.")
    private double deviation;

    @Option(names = "--seed", paramLabel = "N", description = "The seed of the noise. Default: the network's.")
    private @Nullable Long seed;

    Units.Rate units() {
        return new Units.Rate(deviation);
    }

    /** Applies any {@code --seed} to the network, and returns it. */
    Network seeded(Network network) {
        if (seed != null) {
            network.reseed(Seed.of(seed));
        }
        return network;
    }
}
