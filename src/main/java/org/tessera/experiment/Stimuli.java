package org.tessera.experiment;

import java.util.List;
import org.tessera.core.Kind;
import org.tessera.core.Seed;
import org.tessera.stimulus.Stimulus;

/**
 * A config's {@code stimuli} section: where the stimuli that drift, are taught and are tested come from. A record that
 * implements this is named there by its {@link Kind}.
 */
public interface Stimuli {
    /** Generates the stimuli, or reads them from files. */
    StimulusSets load(Seed seed);

    /** The stimuli to train on when nothing is to be tested. */
    default List<Stimulus> familiar(Seed seed) {
        return load(seed).familiar();
    }

    /** Whether the familiar stimuli are the frames of a film, which move by themselves. */
    default boolean isFilm() {
        return false;
    }
}
