package org.tessera.pooling;

import java.util.List;
import org.tessera.core.Plugin;

/** Offers tessera's own rules and equivalences to configs. */
public final class Rules implements Plugin {
    @Override
    public List<Class<? extends Record>> kinds() {
        return List.of(
                Contiguity.class,
                LocalTrace.class,
                Foldiak.class,
                LaggedTrace.class,
                Wired.class,
                NoLearning.class,
                Succession.class,
                Replacement.class,
                Substitution.class);
    }
}
