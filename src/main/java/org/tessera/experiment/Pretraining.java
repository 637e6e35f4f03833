package org.tessera.experiment;

import static org.tessera.core.InputException.require;

import org.tessera.core.Key;
import org.tessera.core.Position;
import org.tessera.core.Region;
import org.tessera.core.Seed;
import org.tessera.network.Description;

/** The keys that several experiments share: the network, its training, and the place where stimuli are taught. */
public record Pretraining(
        @Key(means = "the network, or the path of a file that describes it")
        Description network,

        @Key(means = "the stimuli: those that drift, and those that are taught and tested")
        Stimuli stimuli,

        @Key(means = "how the pools are learned") Training training,

        @Key(or = "[0, 0]", means = "the position at which stimuli are taught, as [x, y]")
        Position taughtAt) {
    public Pretraining {
        // Setup's constructor checks that these fit together.
        new Setup(network, stimuli, training);
    }

    public Setup setup() {
        return new Setup(network, stimuli, training);
    }

    /** How the network is trained. Stimuli that do not fit at the taught place are refused before training starts. */
    public Protocol protocol(StimulusSets sets, Seed seed) {
        require(
                Region.of(network.retina()).contains(Region.of(taughtAt(), sets.extent())),
                "taught-at: stimuli of %s taught at %s do not fit on the %s retina; change that, or %s",
                sets.extent(),
                taughtAt(),
                network.retina(),
                network.roomFor(sets.extent()));
        return setup().protocol(sets, seed);
    }
}
