package org.tessera.cli;

import static org.tessera.core.InputException.require;

import org.tessera.network.SpikeCode;
import org.tessera.network.Units;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options that choose between rate and spiking units for a saved network. */
final class UnitsOptions {
    static final String KINDS = "rate|spiking";

    @Option(names = "--units", paramLabel = KINDS, description = "The kind of unit. Default: rate.")
    private Units.Signal kind = Units.Signal.RATE;

    @Option(
            names = "--jitter-ms",
            paramLabel = "MS",
            description = "Spiking units: the standard deviation of F1's spike times. Default: 0.")
    private double jitterMs;

    @Option(
            names = "--loss",
            paramLabel = "SHARE",
            description = "Spiking units: the share of F1's spikes that are lost. Default: 0.")
    private double loss;

    @Option(
            names = "--duration-ms",
            paramLabel = "MS",
            description = "Spiking units: how long to wait for an answer. Default: 400.")
    private double durationMs = Units.Spiking.DEFAULT.durationMs();

    @Mixin
    NoiseOptions noise;

    Units units() {
        if (kind == Units.Signal.RATE) {
            require(
                    jitterMs == 0 && loss == 0 && durationMs == Units.Spiking.DEFAULT.durationMs(),
                    "--jitter-ms, --loss and --duration-ms need --units spiking");
            return noise.units();
        }
        require(noise.units().noise() == 0, "--noise is for rate units; spiking ones take --jitter-ms and --loss");
        return new Units.Spiking(SpikeCode.NOISELESS, durationMs).withNoise(jitterMs, loss);
    }
}
