package org.tessera.experiment;

import static org.tessera.core.InputException.require;

import java.util.List;
import org.tessera.stimulus.Picture;

/** Another model, to be scored on the network's own lessons and trials. It need only turn pictures into features. */
public record Rival(String name, Features features) {
    /** The model itself. It is told no label and no place. */
    @FunctionalInterface
    public interface Features {
        /** A row of numbers for each {@linkplain Display picture of the retina}. All rows have one length. */
        float[][] of(List<Picture> retinas);
    }

    public Rival {
        require(
                name.matches("[a-z][a-z0-9_]*"),
                "a rival's name must be of small letters, digits and _, starting with a letter, not '%s'",
                name);
        require(!name.endsWith("_cosine"), "a rival's name cannot end in _cosine, as that names its second readout");
    }
}
