package org.tessera.stimulus;

import java.util.Optional;
import org.tessera.core.Key;
import org.tessera.core.Parameters;
import org.tessera.core.Position;

/** Where a stimulus is shown, and how large. */
public record Placement(
        @Key(means = "the column and row of a stimulus's top-left corner")
        Position at,

        @Key(in = "[1, 4096]", means = "the length of its longer side, in pixels; by default, its own size")
        Optional<Integer> size) {
    public Placement {
        Parameters.check(Placement.class, at, size);
    }

    /** A placement with the top-left corner at x, y, and at the stimulus's own size. */
    public static Placement of(int x, int y) {
        return new Placement(new Position(x, y), Optional.empty());
    }

    /** A copy that resizes a picture to this many pixels along its longer side. */
    public Placement sized(int pixels) {
        return new Placement(at, Optional.of(pixels));
    }

    /** The pixels along a stimulus's longer side, when it is shown here. */
    public int lengthOf(Stimulus stimulus) {
        return size.orElse(ownLength(stimulus));
    }

    /** The stimulus, resized as this placement asks. */
    public Stimulus drawn(Stimulus stimulus) {
        if (lengthOf(stimulus) == ownLength(stimulus)) {
            return stimulus;
        }
        double times = (double) lengthOf(stimulus) / ownLength(stimulus);
        Picture picture = Picture.of(stimulus.pattern());
        return stimulus.showing(Warp.resized(picture, picture.size().scaled(times, times)));
    }

    private static int ownLength(Stimulus stimulus) {
        return stimulus.pattern().size().longerSide();
    }

    @Override
    public String toString() {
        return at + size.map(pixels -> " (" + pixels + " pixels)").orElse("");
    }
}
