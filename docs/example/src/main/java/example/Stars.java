package example;

import java.util.List;
import java.util.Optional;
import org.tessera.core.InputException;
import org.tessera.core.Key;
import org.tessera.core.Kind;
import org.tessera.core.Position;
import org.tessera.core.Progress;
import org.tessera.core.Seed;
import org.tessera.core.Size;
import org.tessera.fragment.Detections;
import org.tessera.fragment.Fragments;
import org.tessera.fragment.Library;
import org.tessera.fragment.PatternLibrary;
import org.tessera.stimulus.LineShape;
import org.tessera.stimulus.Pattern;
import org.tessera.stimulus.Picture;
import org.tessera.tensor.Tensors;

/** A kind of F1. Its fragments are fixed, so it keeps nothing in the tensors. */
@Kind(name = "stars", means = "the compass directions in which segments leave a point")
public record Stars(
        @Key(or = "1", in = "[1, 8]", means = "the fewest segments that make a star")
        int arms) implements Fragments {
    private static final int DIRECTIONS = 8;

    @Override
    public Library library(Tensors tensors, Size retina) {
        return new PatternLibrary() {
            @Override
            public int size() {
                return 1 << DIRECTIONS;
            }

            @Override
            public void learn(List<Pattern> patterns, Seed seed, Progress progress) {}

            @Override
            public List<Detections> detect(List<Pattern> patterns, Progress progress) {
                return patterns.stream().map(Stars.this::starsIn).toList();
            }

            @Override
            public Optional<Picture> picture(int type) {
                return Optional.of(drawn(type));
            }
        };
    }

    @Override
    public Suited suited() {
        return Suited.LINE_SHAPES;
    }

    private Detections starsIn(Pattern pattern) {
        if (!(pattern instanceof LineShape shape)) {
            throw new InputException("stars are found in line shapes, not in pictures");
        }
        Detections.Builder found = new Detections.Builder(shape.size());
        shape.neighbours().forEach((point, ends) -> {
            if (ends.size() >= arms) {
                int type = ends.stream()
                        .mapToInt(end -> 1 << direction(point, end))
                        .reduce(0, (a, b) -> a | b);
                found.add(type, point.x(), point.y(), 1);
            }
        });
        return found.build();
    }

    /** For reports: a star's arms, in white. */
    private static Picture drawn(int type) {
        float[] greys = new float[9];
        for (int y = 0; y < 3; y++) {
            for (int x = 0; x < 3; x++) {
                greys[3 * y + x] = x == 1 && y == 1 ? 1 : type >> direction(new Position(1, 1), new Position(x, y)) & 1;
            }
        }
        return new Picture(new Size(3, 3), greys);
    }

    private static int direction(Position from, Position to) {
        double turns = Math.atan2(to.y() - from.y(), to.x() - from.x()) / (2 * Math.PI);
        return Math.floorMod(Math.round(turns * DIRECTIONS), DIRECTIONS);
    }
}
