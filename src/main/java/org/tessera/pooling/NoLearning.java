package org.tessera.pooling;

import java.util.List;
import org.tessera.core.Kind;
import org.tessera.core.Seed;
import org.tessera.fragment.Frame;

/** A control that gives the lowest score to expect: each pool keeps the one synapse that it starts with. */
@Kind(name = "none", means = "each pool keeps the one synapse that it starts with")
public record NoLearning() implements Rule {
    @Override
    public void learn(Iterable<List<Frame>> sweeps, F2 f2, Seed seed) {}

    @Override
    public boolean needsMotion() {
        return false;
    }
}
