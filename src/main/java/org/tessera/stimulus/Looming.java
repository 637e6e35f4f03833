package org.tessera.stimulus;

import static org.tessera.core.InputException.require;

import org.tessera.core.Size;

/** The sizes between which a pattern grows and shrinks as it drifts, as the length of its longer side. */
public record Looming(double smallest, double largest) {
    /** Each has many views, and more pictures than this add no fragments that these lack. */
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
                steps(smallest, largest) > 0,
                "size changes by a third of an octave at a time, so the largest must be about 1.26 times the smallest,"
                        + " or more");
    }

    /** The numbers 0, 1, 2 and so on, spread evenly from 0 to 1 however many are taken. */
    public static double spread(int number) {
        return (0.5 + number * GOLDEN) % 1;
    }

    /** How many levels of a {@link Pyramid} lie between the two. */
    public int steps() {
        return steps(smallest, largest);
    }

    private static int steps(double smallest, double largest) {
        return (int) Math.round(Pyramid.PER_OCTAVE * StrictMath.log(largest / smallest) / StrictMath.log(2));
    }

    /** The multiple of its own size that a pattern has, so many steps up from the smallest. */
    public double magnifying(Pattern pattern, double step) {
        return smallest * Pyramid.growth(step) / pattern.size().longerSide();
    }
}
