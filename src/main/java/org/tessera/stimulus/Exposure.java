package org.tessera.stimulus;

import static org.tessera.core.InputException.require;

/**
 * One eye movement, as in Li and DiCarlo (2008). A stimulus is seen at one place, the eye moves, and a stimulus is seen
 * where that movement has brought the first. In normal experience the two are the same; in a <i>swap</i> they differ.
 *
 * @param repeats how many times it happens
 */
public record Exposure(Stimulus before, Placement from, Stimulus after, Placement to, int repeats) {
    public static final int MOST_REPEATS = 1_000_000;

    public Exposure {
        require(
                repeats >= 0 && repeats <= MOST_REPEATS,
                "repeats must be from 0 to %,d, not %,d",
                MOST_REPEATS,
                repeats);
        if (isSized(from, to)) {
            int smaller = Math.min(from.lengthOf(before), to.lengthOf(after));
            int larger = Math.max(from.lengthOf(before), to.lengthOf(after));
            double fitting = smaller * Pyramid.growth(Pyramid.levelsBetween(smaller, larger));
            require(
                    Math.abs(fitting - larger) < 1,
                    "sizes change by thirds of an octave, so %d pixels can pair with %d, but not with %d",
                    smaller,
                    Math.round(fitting),
                    larger);
        }
    }

    /** By how many levels of a {@link Pyramid} the image grows. It is 0 unless a placement has a size. */
    public int steps() {
        return isSized(from, to) ? Pyramid.levelsBetween(from.lengthOf(before), to.lengthOf(after)) : 0;
    }

    private static boolean isSized(Placement from, Placement to) {
        return from.size().isPresent() || to.size().isPresent();
    }
}
