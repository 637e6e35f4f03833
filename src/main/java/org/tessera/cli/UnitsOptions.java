package org.tessera.cli;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.tessera.core.InputException;
import org.tessera.network.Network;
import org.tessera.network.SpikeCode;
import org.tessera.network.Units;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The kind of unit to run a saved network on. */
final class UnitsOptions {
    static final String KINDS = "rate|spiking";

    @Option(names = "--units", paramLabel = KINDS, description = "The kind of unit. Default: rate.")
    private Units.Signal kind = Units.Signal.RATE;

    @Option(
            names = "--jitter-ms",
            paramLabel = "MS",
            description = "Spiking units: the standard deviation of F1's spike times. Default: 0.")
    private @Nullable Double jitterMs;

    @Option(
            names = "--loss",
            paramLabel = "SHARE",
            description = "Spiking units: the share of F1's spikes that are lost. Default: 0.")
    private @Nullable Double loss;

    @Option(
            names = "--duration-ms",
            paramLabel = "MS",
            description = "Spiking units: how long to wait for an answer. Default: 400.")
    private @Nullable Double durationMs;

    @Mixin
    private NoiseOptions noise;

    /** Gives the network back, with any seed that was asked for. */
    Network seeded(Network network) {
        return noise.seeded(network);
    }

    Units units() {
        if (kind == Units.Signal.RATE) {
            InputException.require(
                    jitterMs == null && loss == null && durationMs == null,
                    "--jitter-ms, --loss and --duration-ms need --units spiking");
            return noise.units();
        }
        InputException.require(
                noise.units().noise() == 0, "--noise is for rate units; spiking ones take --jitter-ms and --loss");
        return new Units.Spiking(
                        SpikeCode.NOISELESS, Objects.requireNonNullElse(durationMs, Units.Spiking.DEFAULT.durationMs()))
                .withNoise(Objects.requireNonNullElse(jitterMs, 0.0), Objects.requireNonNullElse(loss, 0.0));
    }
}
