package org.tessera.study.twolayer;

import java.util.function.Function;
import org.tessera.core.Seed;
import org.tessera.core.Settings;
import org.tessera.experiment.Result;
import org.tessera.spiking.Circuit;
import org.tessera.spiking.Clock;
import org.tessera.spiking.TwoLayerDescription;
import org.tessera.spiking.TwoLayers;

/** What every experiment on the two-layer spiking network is given. */
record TwoLayerSetup(TwoLayerDescription network, Clock clock, Bands stimuli) {
    TwoLayerSetup {
        stimuli.requireFits(network.excitatory().count());
    }

    static TwoLayerSetup from(Settings settings) {
        return new TwoLayerSetup(
                settings.section("network", TwoLayerDescription::read),
                new Clock(settings.number("step-ms", 0.02)),
                settings.section("stimuli", Bands::from));
    }

    TwoLayerSetup scaled(int factor) {
        return new TwoLayerSetup(network.scaled(factor), clock, stimuli.scaled(factor));
    }

    /** Reads how long each transform is shown, as the whole number of steps that it will be. */
    double transformMs(Settings settings, double usualMs) {
        return clock.timeMs(clock.positiveSteps("transform-ms", settings.number("transform-ms", usualMs)));
    }

    /** Builds a network, uses it and frees it. */
    <T> T use(Seed seed, Function<TwoLayers, T> work) {
        try (Circuit circuit = new Circuit(clock)) {
            return work.apply(TwoLayers.build(circuit, network, seed.derive("weights")));
        }
    }

    /** Records the figures that every spiking run has. */
    void report(Result result, double simulatedMs, long excitatorySpikes, double seconds) {
        result.metric("simulated_seconds", simulatedMs / 1000);
        result.metric("step_ms", clock.stepMs());
        result.metric("excitatory_spikes", excitatorySpikes);
        result.spent("simulation", seconds);
    }
}
