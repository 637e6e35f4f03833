package org.tessera.ambiguity;

import static org.tessera.core.InputException.require;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.tessera.core.Seed;
import org.tessera.core.Size;
import org.tessera.stimulus.LineShape;
import org.tessera.stimulus.Moves;
import org.tessera.stimulus.Picture;
import org.tessera.stimulus.Segment;
import org.tessera.stimulus.ShapeFamily;

/** Random patterns. The streams have no end, and may repeat themselves. */
public final class Samples {
    private static final int MOST_DRAWS_PER_PATTERN = 200;

    private Samples() {}

    /** Different shapes of a family. */
    public static List<LineShape> shapes(ShapeFamily family, int count, Seed seed) {
        return family.draw(count, seed).stream()
                .map(stimulus -> (LineShape) stimulus.pattern())
                .toList();
    }

    /** Connected shapes that fit a grid, as a {@link Census} counts them. Each is as likely as any other. */
    public static Stream<LineShape> shapes(int grid, Moves moves, Seed seed) {
        List<Segment> segments = moves.segmentsOn(grid);
        SplittableRandom random = seed.random();
        // Only one translation of a shape is let through, or small shapes would come too often.
        return Stream.generate(() ->
                        segments.stream().filter(line -> random.nextBoolean()).toList())
                .filter(lines -> lines.size() >= 2 && lines.get(0).y1() == 0)
                .filter(lines -> lines.stream().anyMatch(line -> Math.min(line.x1(), line.x2()) == 0))
                .map(LineShape::of)
                .filter(LineCoding::isConnected);
    }

    /** Patches cut from black and white pictures. Every place in every picture is as likely as any other. */
    public static Stream<Patch> patches(List<Picture> pictures, Size size, Seed seed) {
        List<Picture> large = new ArrayList<>(pictures);
        large.removeIf(picture -> !picture.size().union(size).equals(picture.size()));
        require(!large.isEmpty(), "no picture is as large as a patch of %s", size);
        long[] placesBefore = new long[large.size() + 1];
        for (int k = 0; k < large.size(); k++) {
            placesBefore[k + 1] = placesBefore[k] + corners(large.get(k), size).area();
        }
        return seed.random().longs(0, placesBefore[large.size()]).mapToObj(place -> {
            int found = Arrays.binarySearch(placesBefore, place);
            int index = found >= 0 ? found : -found - 2;
            Picture picture = large.get(index);
            int corner = (int) (place - placesBefore[index]);
            int across = corners(picture, size).width();
            int left = corner % across;
            int top = corner / across;
            return Patch.of(size, (x, y) -> picture.grey(left + x, top + y) < 0.5f);
        });
    }

    private static Size corners(Picture picture, Size patch) {
        return new Size(
                picture.size().width() - patch.width() + 1, picture.size().height() - patch.height() + 1);
    }

    /** Patches whose every pixel is the toss of a coin. */
    public static Stream<Patch> noise(Size size, Seed seed) {
        SplittableRandom random = seed.random();
        return Stream.generate(() -> Patch.of(size, (x, y) -> random.nextBoolean()));
    }

    /** The first so many different patterns, or fewer if the source has all but run out of new ones. */
    public static <P> List<P> different(Stream<P> source, int count) {
        return source.limit((long) MOST_DRAWS_PER_PATTERN * count)
                .distinct()
                .limit(count)
                .toList();
    }
}
