package org.tessera.pooling;

import java.util.List;
import org.tessera.core.Kind;
import org.tessera.core.Region;
import org.tessera.core.Seed;
import org.tessera.fragment.F1;
import org.tessera.fragment.Frame;
import org.tessera.stimulus.Pyramid;

/** A control that gives the highest score to expect. It wires each pool from the units' true fragment types. */
@Kind(name = "wired", means = "no learning: each pool is given its fragment at every position")
public record Wired() implements Rule {
    @Override
    public void learn(Iterable<List<Frame>> sweeps, F2 f2, Seed seed) {
        F1 f1 = f2.f1();
        int width = f2.retina().width();
        Pyramid pyramid = f1.pyramid();
        for (int type = 0; type < f1.library().size(); type++) {
            Region field = f1.field(type);
            int pool = type < f2.pools() ? type : F2.NONE;
            for (int place = 0; place < f2.places(); place++) {
                int x = place % width;
                int y = place / width;
                boolean detects = field.contains(x, y)
                        && pyramid.level(pyramid.levelAt(y)).contains(x, y);
                f2.connect(f1.unit(type, place), detects ? pool : F2.NONE);
            }
        }
    }

    @Override
    public boolean needsMotion() {
        return false;
    }
}
