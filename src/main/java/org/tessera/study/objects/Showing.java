package org.tessera.study.objects;

import static org.tessera.core.InputException.require;

import org.tessera.core.Position;
import org.tessera.experiment.Result;
import org.tessera.experiment.Training;
import org.tessera.network.Description;
import org.tessera.network.Explanation;
import org.tessera.network.Network;
import org.tessera.network.Stage;
import org.tessera.network.Trial;
import org.tessera.plot.ExplanationFigure;
import org.tessera.plot.ObjectFigures;
import org.tessera.pooling.Wired;
import org.tessera.stimulus.Stimulus;

/** What the experiments on objects share: where things are shown, and what is said of the network. */
final class Showing {
    /** Where every crop or view is taught and shown. */
    static final Position CORNER = new Position(0, 0);

    private Showing() {}

    /** Refuses a network that is not taught by crops. */
    static void requireCrops(Description network) {
        require(network.crops().isPresent(), "network: this experiment needs a 'crops' section");
    }

    /** A sentence for the report. */
    static String about(Description network, Training training) {
        return network.isWired() || training.rule() instanceof Wired
                ? " Pooling over position is wired."
                : " Pooling over position was learned by the rule '"
                        + training.rule().name() + "'.";
    }

    /** Keeps a taught network, and draws its pools and the reasons for one of its answers. */
    static void illustrate(Network network, Stimulus example, Result result) {
        result.network(network);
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
