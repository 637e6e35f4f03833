package org.tessera.experiment;

import static org.tessera.core.InputException.require;

import java.util.List;
import org.tessera.core.Key;
import org.tessera.core.Position;
import org.tessera.core.Region;
import org.tessera.core.Seed;
import org.tessera.network.Description;

/** What comes before an experiment that has a test of its own: a network's drift, and the place of its lessons. */
public record Pretraining(
        @Key(means = "the network, or the path of a file that describes it")
        Description network,

        @Key(means = "what drifts, is taught and is tested") Stimuli stimuli,
        @Key(means = "how the pools are learned") Training training,

        @Key(or = "[0, 0]", means = "the one place where stimuli are taught")
        Position taughtAt) {
    public Pretraining {
        // It refuses parts that do not fit together.
        new Setup(network, stimuli, training, new Testing(taughtAt, 1, List.of()));
    }

    /** The same as a setup, with no controls. */
    public Setup setup() {
        return new Setup(network, stimuli, training, new Testing(taughtAt, 1, List.of()));
    }

    /** How the network is trained. Stimuli that could not be taught afterwards are refused now. */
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
