package org.tessera.stimulus;

import static org.tessera.core.InputException.require;

import org.tessera.core.Size;

/** <i>Looming</i> is growing and shrinking during drift. This is its range, in pixels along a pattern's longer side. */
public record Looming(double smallest, double largest) {
    /** At most this many pictures loom. Each is stored at many sizes, and more would add no new fragments. */
    public static final int MOST_PICTURES = 3000;

    private static final double GOLDEN = (Math.sqrt(5) - 1) / 2;

    public Looming {
        require(
                smallest > 0 && smallest <= largest && largest <= Size.MAX_SIDE,
                "sizes must rise from above 0 to at most %d, not from %s to %s",
                Size.MAX_SIDE,
                smallest,
                largest);
        require(
                Pyramid.levelsBetween(smallest, largest) > 0,
                "size changes by a third of an octave at a time, so the largest must be about 1.26 times the smallest,"
                        + " or more");
    }

    /** The golden-ratio sequence: its first n values, for any n, are spread evenly from 0 to 1. */
    public static double spread(int number) {
        return (0.5 + number * GOLDEN) % 1;
    }

    /** How many levels of a {@link Pyramid} the largest size is above the smallest. */
    public int steps() {
        return Pyramid.levelsBetween(smallest, largest);
    }

    /** The factor by which to magnify a pattern so that it is {@code step} levels above the smallest size. */
    public double magnifying(Pattern pattern, double step) {
        return smallest * Pyramid.growth(step) / pattern.size().longerSide();
    }
}
