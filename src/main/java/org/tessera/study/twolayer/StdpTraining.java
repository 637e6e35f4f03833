package org.tessera.study.twolayer;

import static org.tessera.core.InputException.require;

import org.tessera.core.Seed;
import org.tessera.core.Settings;
import org.tessera.spiking.TwoLayers;
import org.tessera.study.twolayer.Bands.Transform;

/**
 * How the two-layer network is shown its stimuli while STDP is on. An epoch is cut into a block for each stimulus,
 * whatever the order puts in it.
 *
 * @param gaps whether the network returns to rest between blocks, as it would in a long blank
 */
record StdpTraining(int epochs, double transformMs, Presentation order, boolean gaps) {
    private static final int MAX_EPOCHS = 100_000;

    StdpTraining {
        require(epochs >= 0 && epochs <= MAX_EPOCHS, "epochs must be from 0 to %,d", MAX_EPOCHS);
    }

    static StdpTraining from(Settings settings, TwoLayerSetup model) {
        StdpTraining training = new StdpTraining(
                settings.integer("epochs", 20),
                model.transformMs(settings, 100),
                settings.choice("order", Presentation.JUMPING),
                settings.flag("gaps", true));
        model.clock().steps("the whole of training", training.frames(model.stimuli()) * training.transformMs);
        return settings.flag("shuffled", false) ? training.in(Presentation.SHUFFLED) : training;
    }

    StdpTraining in(Presentation other) {
        return new StdpTraining(epochs, transformMs, other, gaps);
    }

    StdpTraining none() {
        return new StdpTraining(0, transformMs, order, gaps);
    }

    long frames(Bands stimuli) {
        return (long) epochs * stimuli.all().length;
    }

    /** Trains the network, and returns the spikes that its excitatory cells fired. */
    long apply(TwoLayers network, Bands stimuli, Seed seed) {
        long spikes = 0;
        for (int epoch = 0; epoch < epochs; epoch++) {
            Transform[] shown = order.epoch(stimuli, seed.derive(epoch));
            for (int k = 0; k < shown.length; k++) {
                if (gaps && k % stimuli.transforms() == 0) {
                    spikes += network.excitatorySpikes();
                    network.circuit().reset();
                }
                stimuli.show(shown[k], network, transformMs);
            }
        }
        return spikes + network.excitatorySpikes();
    }
}
