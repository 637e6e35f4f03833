package org.tessera.experiment;

import java.util.List;
import org.tessera.core.Plugin;

/** Makes the test of generalisation, and the built-in kinds of stimuli, available to configs. */
public final class Basics implements Plugin {
    @Override
    public List<Class<? extends Record>> kinds() {
        return List.of(
                Generalisation.class,
                FactorComparison.class,
                RandomShapes.class,
                OrientedLines.class,
                RandomPictures.class,
                PhotographPatches.class,
                StoredStimuli.class);
    }
}
