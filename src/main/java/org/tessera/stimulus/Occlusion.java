package org.tessera.stimulus;

import static org.tessera.core.InputException.require;

import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.tessera.core.Position;
import org.tessera.core.Seed;

/** A screen of the background's colour that slides over a pattern from a random direction. */
final class Occlusion {
    private Occlusion() {}

    /** What remains of a pattern, and where, when a share of its segments or of its area is hidden. */
    static Piece of(Pattern pattern, double share, Seed seed) {
        requireShare(share);
        SplittableRandom random = seed.random();
        double angle = random.nextDouble(2 * Math.PI);
        double dx = StrictMath.cos(angle);
        double dy = StrictMath.sin(angle);
        if (pattern instanceof LineShape shape) {
            List<Segment> lines =
                    nearestFirst(shape.segments(), line -> (line.x1() + line.x2()) * dx + (line.y1() + line.y2()) * dy);
            return Piece.of(lines.subList(hidden(lines.size(), share, random), lines.size()));
        }
        Picture picture = (Picture) pattern;
        int width = picture.size().width();
        float[] grey = picture.greys();
        float background = picture.background();
        nearestFirst(
                        IntStream.range(0, grey.length).boxed().toList(),
                        k -> k % width * dx + Math.floorDiv(k, width) * dy)
                .subList(0, hidden(grey.length, share, random))
                .forEach(pixel -> grey[pixel] = background);
        return new Piece(new Picture(picture.size(), grey), new Position(0, 0));
    }

    static void requireShare(double share) {
        require(share >= 0 && share < 1, "occlusion must be at least 0 and below 1, not %s", share);
    }

    private static <T> List<T> nearestFirst(List<T> parts, ToDoubleFunction<T> depth) {
        return parts.stream().sorted(Comparator.comparingDouble(depth)).toList();
    }

    /** Rounds at random, so that the share is right on average even of a few segments. One part always stays. */
    private static int hidden(int parts, double share, SplittableRandom random) {
        return Math.min(parts - 1, (int) (share * parts + random.nextDouble()));
    }
}
