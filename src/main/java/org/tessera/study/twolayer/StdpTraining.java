package org.tessera.study.twolayer;

import org.tessera.core.Key;
import org.tessera.core.Seed;
import org.tessera.study.twolayer.Bands.Transform;

/**
 * How the two-layer network is shown its stimuli while STDP is on. With {@code gaps}, the cells are reset after as many
 * transforms as one stimulus has, even if the order mixes the stimuli.
 */
record StdpTraining(
        @Key(or = "20", in = "[0, 100000]", means = "how many passes are made over all the transforms")
        int epochs,

        @Key(or = "100", in = "(0, )", means = "how long each transform is shown")
        double transformMs,

        @Key(or = "jumping", means = "the order of the transforms in a pass")
        Presentation order,

        @Key(or = "true", means = "whether cells return to rest after every stimuli.transforms presentations")
        boolean gaps,

        @Key(or = "false", means = "true is the same as order: shuffled, and overrides order")
        boolean shuffled) {
    StdpTraining in(Presentation other) {
        return new StdpTraining(epochs, transformMs, other, gaps, false);
    }

    StdpTraining none() {
        return new StdpTraining(0, transformMs, order, gaps, shuffled);
    }

    long frames(Bands stimuli) {
        return (long) epochs * stimuli.all().length;
    }

    /** Trains the network, and returns the spikes that its excitatory cells fired. */
    long apply(TwoLayers network, Bands stimuli, Seed seed) {
        long spikes = 0;
        for (int epoch = 0; epoch < epochs; epoch++) {
            Transform[] shown = (shuffled ? Presentation.SHUFFLED : order).epoch(stimuli, seed.derive(epoch));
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
