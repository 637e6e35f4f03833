package org.tessera.experiment;

import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import org.tessera.measure.Estimate;
import org.tessera.measure.Score;
import org.tessera.network.Network;
import org.tessera.network.Trial;

/** Measures a network's accuracy at pauses in its training. */
final class LearningCurve {
    private final Network network;
    private final TransferTask test;
    private final SortedMap<Long, Estimate> points = new TreeMap<>();

    LearningCurve(Network network, TransferTask test) {
        this.network = network;
        this.test = test;
    }

    /** Adds a point, if the drift has doubled since the last, and leaves the network untaught. */
    void measure() {
        if (network.history().asked() >= (points.isEmpty() ? 1 : 2 * points.lastKey())) {
            points.put(network.history().asked(), Score.accuracy(test.give(network)));
            network.forgetLessons();
        }
    }

    /** Adds the last point, and returns the network's final condition with the curve attached. */
    Condition end(Condition last) {
        points.put(network.history().asked(), Score.accuracy(last.answers()));
        List<Trial> anywhere = test.moved(test.at(), test.region()).trials();
        return last.followed(test.isApart() ? test.answers(network, anywhere) : last.answers(), points);
    }
}
