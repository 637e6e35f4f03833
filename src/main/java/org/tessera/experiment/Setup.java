package org.tessera.experiment;

import java.util.List;
import java.util.function.Function;
import org.tessera.conjunction.Similarity;
import org.tessera.core.InputException;
import org.tessera.core.Key;
import org.tessera.core.Key.Placing;
import org.tessera.core.Parameters;
import org.tessera.core.Position;
import org.tessera.core.Region;
import org.tessera.core.Seed;
import org.tessera.io.FilmFiles;
import org.tessera.network.Description;
import org.tessera.network.Network;
import org.tessera.network.Units;
import org.tessera.pooling.Rule;
import org.tessera.stimulus.Drift;
import org.tessera.stimulus.Stimulus;

/** A network, the stimuli that it is shown, and how it is trained and tested, and on which units. */
public record Setup(
        @Key(means = "the network, or the path of a file that describes it")
        Description network,

        @Key(means = "what drifts, is taught and is tested") Stimuli stimuli,
        @Key(means = "how the pools are learned") Training training,
        @Key(means = "how the network is tested") Testing test,

        @Key(or = "rate", placing = Placing.BESIDE, means = "the units that it is tested on")
        Units units) {
    private static final int INSET = 2;

    public Setup {
        Region whole = Region.of(network.retina());
        Region swept = training.region().orElse(whole);
        InputException.require(
                whole.contains(swept), "training.region: %s is not inside the %s retina", swept, network.retina());
        units.requireFits(network);
        if (stimuli instanceof StoredStimuli files && isFilm(files, training, network)) {
            stimuli = new StoredFilm(files, training.widestFrame(network), network.scale());
        }
    }

    /** One that only trains: some stimuli drift, and nothing is taught or tested. */
    public static Setup drifting(Description network, Function<Seed, List<Stimulus>> familiar, Training training) {
        Stimuli stimuli = seed -> new StimulusSets(familiar.apply(seed), List.of(), List.of());
        return new Setup(network, stimuli, training, Parameters.defaults(Testing.class));
    }

    /** A setup that is tested on rate units. */
    public Setup(Description network, Stimuli stimuli, Training training, Testing test) {
        this(network, stimuli, training, test, new Units.Rate());
    }

    /** Files are read as film if the path says so, or if they can be nothing else. */
    private static boolean isFilm(StoredStimuli files, Training training, Description network) {
        // A similarity is learned from the views in each folder, which a film would run together.
        boolean playsFrames = training.path().isRecorded()
                && training.camera().isEmpty()
                && network.readout().similarity() == Similarity.OVERLAP;
        return playsFrames || FilmFiles.isFilm(files.drifting());
    }

    /** The one place where stimuli are taught. */
    public Position taughtAt() {
        return test.at().orElseGet(() -> new Position(swept().x() + INSET, swept().y() + INSET));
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
    public Drift drift(Seed seed) {
        return drift(stimuli.familiar(seed), seed);
    }

    /** How its network is trained, once the stimuli are loaded. */
    public Protocol protocol(StimulusSets sets, Seed seed) {
        return new Protocol(network, sets.studied(), drift(sets.familiar(), seed), training.rule());
    }

    private Drift drift(List<Stimulus> familiar, Seed seed) {
        return stimuli.isFilm() ? training.ofFilm(familiar) : training.drift(familiar, seed);
    }

    /** The part of the retina that is swept. */
    Region swept() {
        return training.region().orElse(Region.of(network.retina()));
    }
}
