package org.tessera.study.twolayer;

import java.util.function.Function;
import org.tessera.core.InputException;
import org.tessera.core.Key;
import org.tessera.core.Key.Placing;
import org.tessera.core.Seed;
import org.tessera.experiment.Result;
import org.tessera.spiking.Circuit;
import org.tessera.spiking.Clock;

/** What every experiment on the two-layer spiking network is given. */
record TwoLayerSetup(
        @Key(means = "the two layers of spiking cells, or the path of a file that describes them")
        TwoLayerDescription network,

        @Key(placing = Placing.INLINE, means = "the time step")
        Clock clock,

        @Key(means = "the stimuli, each a band of input cells that is shown at several places")
        Bands stimuli) {
    TwoLayerSetup {
        stimuli.requireFits(network.excitatory().count());
    }

    TwoLayerSetup scaled(int factor) {
        return new TwoLayerSetup(network.scaled(factor), clock, stimuli.scaled(factor));
    }

    /** How long a section shows each transform, as the whole number of steps that it will be. */
    double shownMs(String section, double transformMs) {
        return InputException.at(section, () -> clock.timeMs(clock.steps("transform-ms", transformMs)));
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
