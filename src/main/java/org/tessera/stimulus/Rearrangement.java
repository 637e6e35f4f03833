package org.tessera.stimulus;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.tessera.core.Position;
import org.tessera.core.Region;
import org.tessera.core.Seed;
import org.tessera.core.Size;

/** Distractors with a pattern's parts in another arrangement, which a mere bag of parts could not reject (§2). */
public final class Rearrangement {
    private static final int ATTEMPTS = 50;
    private static final int PLACINGS = 30;

    private Rearrangement() {}

    /**
     * A different pattern, no larger, made of the same segments, or of a picture cut into {@code tiles} by {@code
     * tiles} pieces. It is empty if none is found, as for a bar.
     */
    public static Optional<Pattern> of(Pattern pattern, int tiles, Seed seed) {
        return IntStream.range(0, ATTEMPTS)
                .mapToObj(attempt -> pattern instanceof LineShape shape
                        ? rejoin(shape, seed.derive(attempt))
                        : retile((Picture) pattern, tiles, seed.derive(attempt)))
                .filter(other -> !other.equals(pattern))
                .findFirst();
    }

    /** Joins the segments up again one by one. If one finds no room, the shape comes back as it was. */
    private static Pattern rejoin(LineShape shape, Seed seed) {
        SplittableRandom random = seed.derive("joints").random();
        Region frame = Region.of(shape.size());
        List<Position> points = new ArrayList<>();
        Set<Segment> placed = new HashSet<>();
        for (int index : seed.permutation(shape.segments().size())) {
            Segment part = shape.segments().get(index);
            Segment moved = part;
            for (int tries = 0; !points.isEmpty(); tries++) {
                Position joint = points.get(random.nextInt(points.size()));
                Position end = random.nextBoolean() ? part.start() : part.end();
                moved = part.shifted(joint.x() - end.x(), joint.y() - end.y());
                boolean inside = frame.contains(moved.x1(), moved.y1()) && frame.contains(moved.x2(), moved.y2());
                if (inside && !placed.contains(moved)) {
                    break;
                }
                if (tries == PLACINGS) {
                    return shape;
                }
            }
            placed.add(moved);
            points.addAll(List.of(moved.start(), moved.end()));
        }
        return LineShape.of(placed);
    }

    private static Pattern retile(Picture picture, int tiles, Seed seed) {
        Size size = picture.size();
        int columns = Math.min(tiles, size.width());
        int rows = Math.min(tiles, size.height());
        int width = size.width() / columns;
        int height = size.height() / rows;
        int[] source = seed.permutation(columns * rows);
        float[] grey = picture.greys();
        for (int y = 0; y < rows * height; y++) {
            for (int x = 0; x < columns * width; x++) {
                int tile = source[y / height * columns + x / width];
                grey[y * size.width() + x] =
                        picture.grey(tile % columns * width + x % width, tile / columns * height + y % height);
            }
        }
        return new Picture(size, grey);
    }
}
