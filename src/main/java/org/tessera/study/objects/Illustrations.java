package org.tessera.study.objects;

import org.tessera.core.Position;
import org.tessera.experiment.Result;
import org.tessera.network.Explanation;
import org.tessera.network.Network;
import org.tessera.network.Stage;
import org.tessera.network.Trial;
import org.tessera.plot.ExplanationFigure;
import org.tessera.plot.Sheets;
import org.tessera.stimulus.Stimulus;

/** The figures that all the experiments on objects share. */
final class Illustrations {
    private Illustrations() {}

    /** Keeps a taught network, and draws its pools and the reasons for one of its answers. */
    static void add(Network network, Stimulus example, Result result) {
        result.network(network);
        result.metric("pools", network.layers().pools());
        for (Stage stage : network.layers().stages()) {
            if (stage.f1().library().size() > 0
                    && stage.f1().library().picture(0).isPresent()) {
                result.figure("pools-" + stage.plan().name(), Sheets.pools(stage));
            }
        }
        result.figure(
                "explanation", ExplanationFigure.of(Explanation.of(network, new Trial(example, Position.ORIGIN))));
    }
}
