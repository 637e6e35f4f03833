package org.tessera.network;

import static org.tessera.core.InputException.require;

import java.util.Optional;
import org.tessera.core.Size;

/**
 * How a network searches a scene (§2.2, §3.1).
 *
 * @param window the most that pools gather from at once; if empty, it is fitted to the shapes that were taught
 * @param criterion the least score at which a shape is reported
 */
public record Attention(Optional<Size> window, double criterion) {
    /** A window fitted to the taught shapes, and a criterion of 0.6. */
    public static final Attention DEFAULT = new Attention(Optional.empty(), 0.6);

    public Attention {
        require(criterion > 0 && criterion <= 1, "the criterion must be above 0 and at most 1, not %s", criterion);
    }

    public Attention window(Size size) {
        return new Attention(Optional.of(size), criterion);
    }

    public Attention criterion(double least) {
        return new Attention(window, least);
    }
}
