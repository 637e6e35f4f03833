package org.tessera.stimulus;

import java.util.List;
import org.tessera.core.Position;

/**
 * Several shapes on the retina at once.
 *
 * @param image what the network is shown
 * @param targets which shapes are where, for scoring
 */
public record Scene(Piece image, List<Target> targets) {
    /** A shape in a scene, with the top-left corner that it would have if none of it were hidden. */
    public record Target(Stimulus stimulus, Position at) {}

    public Scene {
        targets = List.copyOf(targets);
    }
}
