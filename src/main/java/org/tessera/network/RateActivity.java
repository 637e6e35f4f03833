package org.tessera.network;

import java.util.List;
import org.tessera.conjunction.Recognition;
import org.tessera.fragment.Frame;
import org.tessera.pooling.Code;

/** A trial on rate units, from each stage's F1 activity and the pools' response to it. */
record RateActivity(Network network, List<Frame> frames, Code code) implements Activity {
    @Override
    public double responseOf(Unit unit) {
        if (unit instanceof Unit.Local detector) {
            return frames.get(0).responseOf(network.layers().f1().unit(detector.type(), detector.at()));
        }
        if (unit instanceof Unit.Pool pool) {
            return code.responseOf(pool.number());
        }
        int number = network.layers().conjunctions().unit(((Unit.Conjunction) unit).label());
        return network.layers().conjunctions().respond(code)[number];
    }

    @Override
    public Recognition recognition() {
        return network.layers().conjunctions().recognize(code);
    }
}
