package org.tessera.core;

import java.util.List;

/**
 * Offers rules, kinds of fragment, stimuli or experiments to configs. A jar names its plug-in in the file {@code
 * META-INF/services/org.tessera.core.Plugin}. tessera's own kinds come the same way.
 */
public interface Plugin {
    /** Records that are each marked as a {@link Kind}. */
    List<Class<? extends Record>> kinds();
}
