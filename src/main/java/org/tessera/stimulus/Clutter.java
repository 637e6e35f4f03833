package org.tessera.stimulus;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.tessera.core.Position;
import org.tessera.core.Region;
import org.tessera.core.Seed;
import org.tessera.core.Size;

/** Scraps of other stimuli. They excite the same detectors as whole shapes, and so invite false conjunctions. */
final class Clutter {
    private static final int SEGMENTS = 3;

    private Clutter() {}

    /** Up to three connected segments of a line shape, or a part of a picture a third as wide and high. */
    static Pattern scrapOf(Pattern pattern, Seed seed) {
        return pattern instanceof LineShape shape ? branch(shape, seed) : crop((Picture) pattern, seed.random());
    }

    private static LineShape branch(LineShape shape, Seed seed) {
        List<Segment> kept = new ArrayList<>();
        int[] order = seed.permutation(shape.segments().size());
        for (int round = 0; round < SEGMENTS; round++) {
            for (int index : order) {
                Segment line = shape.segments().get(index);
                if (kept.isEmpty() || (!kept.contains(line) && kept.stream().anyMatch(other -> meet(line, other)))) {
                    kept.add(line);
                    break;
                }
            }
        }
        return LineShape.of(kept);
    }

    private static boolean meet(Segment one, Segment other) {
        return Stream.of(one.start(), one.end())
                .anyMatch(point -> point.equals(other.start()) || point.equals(other.end()));
    }

    /** Cuts a scrap from near the middle, since a picture's margin is often blank. */
    private static Picture crop(Picture picture, SplittableRandom random) {
        Size whole = picture.size();
        Size size = new Size((whole.width() + 2) / 3, (whole.height() + 2) / 3);
        int left = nearMiddle(whole.width() - size.width(), random);
        int top = nearMiddle(whole.height() - size.height(), random);
        return Warp.cut(picture, Region.of(new Position(left, top), size));
    }

    private static int nearMiddle(int room, SplittableRandom random) {
        return room / 4 + random.nextInt(room / 2 + 1);
    }
}
