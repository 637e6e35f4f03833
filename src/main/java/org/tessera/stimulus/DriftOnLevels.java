package org.tessera.stimulus;

import static org.tessera.core.InputException.require;

import java.util.PrimitiveIterator;
import java.util.stream.IntStream;

/** A drift, as the levels of a pyramid see it, and the limits on what they can learn from. */
public record DriftOnLevels(Drift drift, Pyramid pyramid) {
    /** A picture that spans fewer positions than this, along its longer side, has no useful fragments. */
    private static final int LEAST_SIDE = 3;

    private static final int MOST_RETINAS = 4;
    private static final long MOST_PIXELS = 400_000_000;

    public DriftOnLevels {
        requireSuits(drift, pyramid);
    }

    /** Refuses a drift that these levels could not learn from, or could not hold in memory. */
    public static void requireSuits(Drift drift, Pyramid pyramid) {
        require(
                pyramid.levels() > 1 || drift.looming().isEmpty(),
                "only a network with several 'levels' can learn from looming");
        require(
                pyramid.levels() == 1 || !drift.path().isRecorded(),
                "a network with several 'levels' learns from pictures, and not from film");
        drift.looming().ifPresent(sizes -> requireRoom(sizes, drift.patterns().size(), pyramid));
    }

    /** Refuses pictures that are too small, at the middle level, to learn fragments from. */
    public void requireLegible() {
        double side = drift.looming()
                .map(Looming::largest)
                .orElseGet(() -> drift.patterns().stream()
                        .mapToDouble(pattern -> pattern.size().longerSide())
                        .max()
                        .orElseThrow());
        require(
                pyramid.levels() == 1 || side / Pyramid.growth(pyramid.middle()) >= LEAST_SIDE,
                "fragments are learned at the middle level, where even the largest pictures would be under %d"
                        + " positions across; use fewer 'levels', or a smaller 'scale'",
                LEAST_SIDE);
    }

    /** The drift as the middle level sees it. Patterns that loom are at sizes spread over their range. */
    public Drift atMiddle() {
        PrimitiveIterator.OfInt numbers = IntStream.iterate(0, k -> k + 1).iterator();
        return drift.showing(pattern -> pyramid.view(pattern, magnifying(pattern, numbers.nextInt()), pyramid.middle()))
                .within(pyramid.part(drift.swept(pyramid.retina()), pyramid.middle()));
    }

    private double magnifying(Pattern pattern, int number) {
        return drift.looming()
                .map(sizes -> sizes.magnifying(pattern, sizes.steps() * Looming.spread(number)))
                .orElse(1.0);
    }

    /** Limits memory: some pictures are stored at every size, and all of them as the middle level sees them. */
    private static void requireRoom(Looming sizes, int pictures, Pyramid pyramid) {
        require(
                sizes.largest() <= MOST_RETINAS * pyramid.retina().longerSide(),
                "pictures may loom to at most %d times the retina's longer side",
                MOST_RETINAS);
        double ladders = Math.min(pictures, Looming.MOST_PICTURES) / (1 - Pyramid.growth(-2));
        double middles = pictures * Pyramid.growth(-2 * pyramid.middle());
        require(
                sizes.largest() * sizes.largest() * Math.max(ladders, middles) <= MOST_PIXELS,
                "the views of the pictures that loom would be past the limit of %,d pixels; use a larger 'scale',"
                        + " smaller sizes or fewer pictures",
                MOST_PIXELS);
    }
}
