package org.tessera.experiment.trials;

import static org.tessera.core.InputException.require;

import java.util.Optional;
import java.util.OptionalDouble;
import org.tessera.core.Position;
import org.tessera.core.Region;
import org.tessera.core.Size;

/**
 * What a table's positions mean. The centre of a retina or a stimulus is its pixel at half its width and half its
 * height, rounded down.
 *
 * @param pixelsPerDegree the scale of positions in degrees; without it they are whole pixels
 * @param origin the pixel of the retina that is 0,0; without it, the centre
 */
public record Coordinates(OptionalDouble pixelsPerDegree, Optional<Position> origin, Anchor anchor, YAxis yAxis) {
    /** The point of a stimulus that its position places. */
    public enum Anchor {
        CORNER,
        CENTRE
    }

    /** The way in which y grows. */
    public enum YAxis {
        DOWN,
        UP
    }

    /** As everywhere in tessera: the column and row of the stimulus's top-left corner. */
    public static final Coordinates PIXELS =
            new Coordinates(OptionalDouble.empty(), Optional.of(new Position(0, 0)), Anchor.CORNER, YAxis.DOWN);

    /** Far enough to miss any retina, and near enough for sums not to overflow. */
    private static final int FAR = 1_000_000;

    /** Allows for rounding error, so that 0.35 degrees at 10 pixels a degree counts as 3.5 and rounds to 4. */
    private static final double SLACK = 1e-9;

    public Coordinates {
        pixelsPerDegree.ifPresent(scale ->
                require(scale > 0 && scale <= FAR, "pixels per degree must be above 0 and at most 1e6, not %s", scale));
    }

    /** As in a laboratory: degrees from fixation, at the retina's centre, to the stimulus's centre, with y upwards. */
    public static Coordinates degrees(double pixelsPerDegree) {
        return new Coordinates(OptionalDouble.of(pixelsPerDegree), Optional.empty(), Anchor.CENTRE, YAxis.UP);
    }

    /** Where on a retina the top-left corner of a stimulus at this position lies. */
    public Position corner(double x, double y, Size stimulus, Size retina) {
        Position zero = origin.orElse(Region.of(retina).centre());
        require(Region.of(retina).contains(zero.x(), zero.y()), "the origin %s is not on the %s retina", zero, retina);
        Position held = anchor == Anchor.CENTRE ? Region.of(stimulus).centre() : new Position(0, 0);
        int down = yAxis == YAxis.DOWN ? pixels(y) : -pixels(y);
        return new Position(zero.x() + pixels(x) - held.x(), zero.y() + down - held.y());
    }

    /** Halves are rounded away from the origin, so that left and right of it are treated alike. */
    private int pixels(double distance) {
        require(
                pixelsPerDegree.isPresent() || distance == Math.rint(distance),
                "%s is not a whole number of pixels; positions in degrees need --pixels-per-degree",
                distance);
        double size = Math.min(FAR, Math.abs(distance) * pixelsPerDegree.orElse(1));
        return (int) Math.copySign(Math.floor(size + 0.5 + SLACK), distance);
    }
}
