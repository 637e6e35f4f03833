package org.tessera.study.objects;

import static org.tessera.core.InputException.require;

import java.util.List;
import java.util.function.Function;
import org.tessera.core.Position;
import org.tessera.core.Seed;
import org.tessera.core.Settings;
import org.tessera.experiment.Result;
import org.tessera.experiment.Setup;
import org.tessera.experiment.SharedKeys;
import org.tessera.experiment.StimulusSets;
import org.tessera.experiment.Testing;
import org.tessera.experiment.Training;
import org.tessera.network.Description;
import org.tessera.network.Explanation;
import org.tessera.network.Network;
import org.tessera.network.Stage;
import org.tessera.network.Trial;
import org.tessera.plot.ExplanationFigure;
import org.tessera.plot.ObjectFigures;
import org.tessera.pooling.Wired;
import org.tessera.stimulus.Drift;
import org.tessera.stimulus.Stimulus;

/** What the experiments on objects share: a network of subimages, whose pooling over position is wired. */
final class WiredNetwork {
    /** Where every crop or view is taught and shown. */
    static final Position CORNER = new Position(0, 0);

    private WiredNetwork() {}

    static Description from(Settings settings) {

        Description description = SharedKeys.network(settings);
        require(description.isWired(), "network: this experiment needs stages of subimages or relations");
        return description;
    }

    /** One that is taught by crops. */
    static Description ofCrops(Settings settings) {
        Description description = from(settings);
        require(description.crops().isPresent(), "network: this experiment needs a 'crops' section");
        return description;
    }

    /** Lets a network take its fragments and pools from some stimuli, and gives it back. No frame need drift. */
    static Network watching(Network network, List<Stimulus> stimuli) {
        network.learn(Drift.of(stimuli).frames(0), new Wired());
        return network;
    }

    /** What {@code tessera train} does: it watches the familiar stimuli once. */
    static Setup setup(Description description, Function<Seed, List<Stimulus>> familiar) {
        return new Setup(
                description,
                seed -> new StimulusSets(familiar.apply(seed), List.of(), List.of()),
                Training.WIRED,
                new Testing(CORNER, 1, List.of()));
    }

    /** Keeps a taught network, and draws its pools and the reasons for one of its answers. */
    static void illustrate(Network network, Stimulus example, Result result) {
        result.network(network);
        result.metric("fragment_types", network.fragmentTypes());
        result.metric("pools", network.pools());
        for (Stage stage : network.stages()) {
            if (stage.f1().library().size() > 0
                    && stage.f1().library().picture(0).isPresent()) {
                result.figure("pools-" + stage.plan().name(), ObjectFigures.pools(stage));
            }
        }
        result.figure("explanation", ExplanationFigure.of(Explanation.of(network, new Trial(example, CORNER))));
    }
}
