package org.tessera.measure;

import java.util.List;
import org.tessera.network.Trial;

/** A theory of shift invariance, reduced to what an {@link Observer} needs: how different two stimuli look. */
@FunctionalInterface
public interface Account {
    /** A sample, which is held in memory, and a probe that is compared with it. */
    record Comparison(Trial sample, Trial probe) {}

    /** How far each probe is from its sample: 0 if they look the same, and otherwise in the account's own units. */
    double[] mismatches(List<Comparison> comparisons);
}
