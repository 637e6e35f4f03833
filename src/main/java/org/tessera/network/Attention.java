package org.tessera.network;

import static org.tessera.core.InputException.require;

import java.util.Optional;
import org.tessera.core.Size;
import org.tessera.stimulus.LineShape;
import org.tessera.stimulus.Pattern;

/**
 * How a network searches a scene (§2.2, §3.1).
 *
 * @param window the most that pools gather from at once; if empty, it is fitted to the shapes that were taught
 * @param criterion the least score at which a shape is reported; if empty, it suits the kind of scene
 */
public record Attention(Optional<Size> window, Optional<Double> criterion) {
    /** A window fitted to the taught shapes, and the usual criterion. */
    public static final Attention DEFAULT = new Attention(Optional.empty(), Optional.empty());

    /** The usual criterion for pictures, no two of which are quite alike. */
    public static final double FOR_PICTURES = 0.6;

    /** A line shape matches itself exactly, and has so few fragments that another may well share most of them. */
    public static final double FOR_LINES = 0.8;

    public Attention {
        criterion.ifPresent(least ->
                require(least > 0 && least <= 1, "the criterion must be above 0 and at most 1, not %s", least));
    }

    public Attention window(Size size) {
        return new Attention(Optional.of(size), criterion);
    }

    public Attention criterion(double least) {
        return new Attention(window, Optional.of(least));
    }

    /** The least score that is reported in a scene like this. */
    public double criterionFor(Pattern scene) {
        return criterion.orElse(scene instanceof LineShape ? FOR_LINES : FOR_PICTURES);
    }
}
