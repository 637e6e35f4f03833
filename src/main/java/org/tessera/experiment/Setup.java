package org.tessera.experiment;

import org.tessera.conjunction.Similarity;
import org.tessera.core.InputException;
import org.tessera.core.Region;
import org.tessera.core.Seed;
import org.tessera.core.Settings;
import org.tessera.io.FilmFiles;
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
        if (network.isWired()) {
            // No rule is applied, so a control that changes the drift or the rule would only repeat the main result.
            training = training.wired();
            test = test.without(Control.OF_LEARNING);
        }
    }

    /** A setup that is tested on rate units. */
    public Setup(Description network, Stimuli stimuli, Training training, Testing test) {
        this(network, stimuli, training, test, new Units.Rate());
    }

    static Setup from(Settings settings, Config config) {
        Description network = SharedKeys.network(settings);
        Training training = settings.section("training", Training::from);
        return of(
                network,
                settings.section("stimuli", stimuli -> Stimuli.from(stimuli, config)),
                training,
                settings.section("test", test -> Testing.from(test, training)),
                Units.from(settings));
    }

    /** Files are read as film if the path says so, or if they can be nothing else. */
    static Setup of(Description network, Stimuli stimuli, Training training, Testing test, Units units) {
        // A similarity is learned from the views in each folder, which a film would run together.
        boolean playsFrames = training.path().isRecorded()
                && training.camera().isEmpty()
                && network.readout().similarity() == Similarity.OVERLAP;
        if (stimuli instanceof Stimuli.Stored files
                && !network.isWired()
                && (playsFrames || FilmFiles.isFilm(files.drifting()))) {
            StoredFilm films = new StoredFilm(files, training.filmWidth(network.retina()));
            return new Setup(network, films, training.ofFilm(), test, units);
        }
        return new Setup(network, stimuli, training, test, units);
    }

    /** With another rule, such as one of your own. */
    public Setup with(Rule rule) {
        return new Setup(network, stimuli, training.with(rule), test, units);
    }

    /** Lets the familiar stimuli drift before a network, and gives it back. No label and no test stimulus is read. */
    public Network train(Network learner) {
        learner.learn(drift(learner.history().seed()), training.rule());
        return learner;
    }

    /** The drift of the familiar stimuli, when nothing is to be tested. */
    Drift drift(Seed seed) {
        return training.drift(stimuli.familiar(seed), seed);
    }

    /** The part of the retina that is swept. */
    Region swept() {
        return training.region().orElse(Region.of(network.retina()));
    }
}
