package example;

import java.util.List;
import org.tessera.core.Plugin;

/** Lets configs name this project's kinds. A file in {@code META-INF/services} tells tessera of it. */
public final class Offers implements Plugin {
    @Override
    public List<Class<? extends Record>> kinds() {
        return List.of(Handover.class, Stars.class);
    }
}
