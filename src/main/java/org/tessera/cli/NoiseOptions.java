package org.tessera.cli;

import org.jspecify.annotations.Nullable;
import org.tessera.core.Seed;
import org.tessera.network.Network;
import org.tessera.network.Units;
import picocli.CommandLine.Option;

/** Noise on rate units, and the seed of any noise. */
final class NoiseOptions {
    static final String MEANING = "Rate units: the standard deviation of the noise on a response of 0 to 1.";

    @Option(names = "--noise", paramLabel = "SD", description = MEANING + " Default: 0.")
    private double deviation;

    @Option(names = "--seed", paramLabel = "N", description = "For noise. Default: the network's own.")
    private @Nullable Long seed;

    Units.Rate units() {
        return new Units.Rate(deviation);
    }

    /** Gives the network back, with any seed that was asked for. */
    Network seeded(Network network) {
        if (seed != null) {
            network.reseed(Seed.of(seed));
        }
        return network;
    }
}
