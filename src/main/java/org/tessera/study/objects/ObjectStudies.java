package org.tessera.study.objects;

import java.util.List;
import org.tessera.core.Plugin;

/** Makes the experiments on objects, and their stimuli, available to configs. */
public final class ObjectStudies implements Plugin {
    @Override
    public List<Class<? extends Record>> kinds() {
        return List.of(
                NewViews.class,
                Classification.class,
                Detection.class,
                WireFrames.class,
                Faces.class,
                Turntables.class,
                Portraits.class);
    }
}
