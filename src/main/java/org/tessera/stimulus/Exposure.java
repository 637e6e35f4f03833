package org.tessera.stimulus;

import static org.tessera.core.InputException.require;

/**
 * A stimulus is seen at one place, the eye moves, and a stimulus is seen where that movement has brought the first. In
 * normal experience the two are the same, and in a swap they differ (Li and DiCarlo, 2008).
 *
 * @param repeats how many times it happens
 */
public record Exposure(Stimulus before, Placement from, Stimulus after, Placement to, int repeats) {
    /** The most repeats of one exposure. */
    public static final int MOST_REPEATS = 1_000_000;

    public Exposure {
        require(
                repeats >= 0 && repeats <= MOST_REPEATS,
                "repeats must be from 0 to %,d, not %,d",
                MOST_REPEATS,
                repeats);
        var unused = steps(before, from, after, to);
    }

    /** The levels of a {@link Pyramid} by which the image grows. It does not, unless a placement has a size. */
    public int steps() {
        return steps(before, from, after, to);
    }

    private static int steps(Stimulus before, Placement from, Stimulus after, Placement to) {
        if (from.size().isEmpty() && to.size().isEmpty()) {
            return 0;
        }
        int first = from.lengthOf(before);
        int second = to.lengthOf(after);
        int smaller = Math.min(first, second);
        int larger = Math.max(first, second);
        int steps =
                (int) Math.round(Pyramid.PER_OCTAVE * StrictMath.log((double) larger / smaller) / StrictMath.log(2));
        double fitting = smaller * Pyramid.growth(steps);
        require(
                Math.abs(fitting - larger) < 1,
                "sizes change by thirds of an octave, so %d pixels can pair with %d, but not with %d",
                smaller,
                Math.round(fitting),
                larger);
        return second > first ? steps : -steps;
    }
}
