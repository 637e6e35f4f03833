package org.tessera.experiment;

import java.util.SortedMap;
import java.util.TreeMap;
import org.tessera.measure.Estimate;
import org.tessera.measure.Score;
import org.tessera.network.Network;

/** A network's accuracy in a test, taken between the parts of its training. */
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

    /** Tests the network in full, which leaves it taught. */
    Condition end(String name) {
        Condition condition = Condition.of(name, network, test);
        condition.curve().putAll(points);
        condition.curve().put(network.history().asked(), Score.accuracy(condition.answers()));
        return condition;
    }
}
