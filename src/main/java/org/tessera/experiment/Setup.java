package org.tessera.experiment;

import java.util.function.BiConsumer;
import org.tessera.core.InputException;
import org.tessera.core.Region;
import org.tessera.core.Seed;
import org.tessera.core.Settings;
import org.tessera.network.Description;
import org.tessera.network.Network;
import org.tessera.network.Units;
import org.tessera.pooling.Rule;
import org.tessera.stimulus.Drift;

/** A network, the stimuli that it is shown, and how it is trained and tested, and on which units. */
public record Setup(Description network, Stimuli stimuli, Training training, Testing test, Units units) {
    public Setup {
        Region whole = Region.of(network.retina());
        Region swept = training.region().orElse(whole);
        InputException.require(
                whole.contains(swept), "training.region: %s is not inside the %s retina", swept, network.retina());
        units.requireFits(network);
    }

    /** A setup that is tested on rate units. */
    public Setup(Description network, Stimuli stimuli, Training training, Testing test) {
        this(network, stimuli, training, test, new Units.Rate());
    }

    static Setup from(Settings settings, Config config) {
        Description network = SharedKeys.network(settings);
        Training training = settings.section("training", Training::from);
        return new Setup(
                network,
                settings.section("stimuli", stimuli -> Stimuli.from(stimuli, config)),
                training,
                settings.section("test", test -> Testing.from(test, training)),
                Units.from(settings));
    }

    /** With another rule, such as one of your own. */
    public Setup with(Rule rule) {
        return new Setup(network, stimuli, training.with(rule), test, units);
    }

    /** Lets the familiar stimuli drift before a network, and gives it back. No label and no test stimulus is read. */
    public Network train(Network learner) {
        return train(learner, learner::learn);
    }

    /** Trains with the drift itself left to the caller, who may show it in parts. */
    public Network train(Network learner, BiConsumer<Drift, Rule> drifting) {
        Seed seed = learner.history().seed();
        drifting.accept(training.drift(stimuli.familiar(seed)), training.rule());
        return learner;
    }

    /** The part of the retina that is swept. */
    Region swept() {
        return training.region().orElse(Region.of(network.retina()));
    }
}
