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
import org.tessera.network.Units;
import org.tessera.pooling.Rule;
import org.tessera.stimulus.Drift;
import org.tessera.stimulus.Stimulus;

/** Everything that the test of generalisation needs: a network, its stimuli, its training and its test. */
public record Setup(
        @Key(means = "the network, or the path of a file that describes it")
        Description network,

        @Key(means = "the stimuli: those that drift, and those that are taught and tested")
        Stimuli stimuli,

        @Key(means = "how the pools are learned") Training training,
        @Key(means = "how the network is tested") Testing test,

        @Key(or = "rate", placing = Placing.BESIDE, means = "the kind of unit that the network is tested on")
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

    /** A setup for training alone: some stimuli drift, and nothing is taught or tested. */
    public static Setup drifting(Description network, Function<Seed, List<Stimulus>> familiar, Training training) {
        return new Setup(network, seed -> new StimulusSets(familiar.apply(seed), List.of(), List.of()), training);
    }

    /** A setup for an experiment that has a test of its own. */
    public Setup(Description network, Stimuli stimuli, Training training) {
        this(network, stimuli, training, Parameters.defaults(Testing.class), new Units.Rate());
    }

    /** Files are read as film if {@code training.path} asks for that, or if they are video. */
    private static boolean isFilm(StoredStimuli files, Training training, Description network) {
        // A network that learns a similarity needs each folder's views kept apart, which a film would not do.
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
