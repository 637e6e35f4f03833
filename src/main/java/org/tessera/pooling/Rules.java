package org.tessera.pooling;

import java.util.List;
import org.tessera.core.Plugin;

/** Registers the built-in rules and equivalences, so that configs can name them. */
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
