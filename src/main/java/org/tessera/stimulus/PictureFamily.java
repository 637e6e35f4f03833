package org.tessera.stimulus;

import static org.tessera.core.InputException.require;

import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.tessera.core.Names;
import org.tessera.core.Seed;
import org.tessera.core.Size;

/**
 * Random white-on-black patterns like those of the experiments in §1.2.1. A pattern is a random choice among its
 * family's marks, inside a black margin of one pixel.
 */
public enum PictureFamily {
    /** A third of the horizontal and vertical strokes between points that are two pixels apart. */
    DRAWINGS,
    /** Half of the pixels. */
    CHECKERBOARDS,
    /** A quarter of the pixels. */
    DOT_CLOUDS;

    /** A pattern, and a foil that differs from it by one moved mark, for a test of fine discrimination. */
    public record Pair(Stimulus target, Stimulus foil) {}

    private static final int STROKE = 2;
    private static final int MOST_PAIRS = 200_000;
    private static final int MOST_PIXELS = 50_000_000;
    private static final int TRIES_FOR_EACH = 5;

    /** Pairs of square pictures, among which no picture comes twice. */
    public List<Pair> draw(int count, int side, Seed seed) {
        require(side >= 7 && side <= 64, "side must be from 7 to 64, not %d", side);
        int most = Math.min(MOST_PAIRS, MOST_PIXELS / (side * side));
        require(count >= 1 && count <= most, "from 1 to %,d such patterns can be drawn, not %,d", most, count);
        List<int[]> marks = marks(side);
        Set<Pattern> drawn = new HashSet<>();
        List<Pair> pairs = LongStream.range(0, (long) TRIES_FOR_EACH * count + 100)
                .mapToObj(k -> pair(Names.of(this) + "-" + k, marks, side, seed.derive(k)))
                .filter(pair -> drawn.add(pair.target.pattern()) && drawn.add(pair.foil.pattern()))
                .limit(count)
                .toList();
        require(pairs.size() == count, "there are not %,d different pairs of %s", count, Names.of(this));
        return pairs;
    }

    private Pair pair(String name, List<int[]> marks, int side, Seed seed) {
        int[] order = seed.permutation(marks.size());
        int shown = switch (this) {
            case DRAWINGS -> marks.size() / 3;
            case CHECKERBOARDS -> marks.size() / 2;
            case DOT_CLOUDS -> marks.size() / 4;
        };
        return new Pair(
                Stimulus.named(name, paint(marks, Arrays.copyOfRange(order, 0, shown), side)),
                Stimulus.named(name + "-foil", paint(marks, Arrays.copyOfRange(order, 1, shown + 1), side)));
    }

    /** The pixels of each mark. */
    private List<int[]> marks(int side) {
        int inner = side - 2;
        if (this != DRAWINGS) {
            return IntStream.range(0, inner * inner)
                    .mapToObj(k -> new int[] {(1 + k / inner) * side + 1 + k % inner})
                    .toList();
        }
        return Moves.ROOK.segmentsOn((inner - 1) / STROKE + 1).stream()
                .map(line -> IntStream.rangeClosed(0, STROKE)
                        .map(step -> (1 + STROKE * line.y1() + step * line.dy()) * side
                                + 1
                                + STROKE * line.x1()
                                + step * line.dx())
                        .toArray())
                .toList();
    }

    private static Picture paint(List<int[]> marks, int[] chosen, int side) {
        float[] grey = new float[side * side];
        for (int mark : chosen) {
            Arrays.stream(marks.get(mark)).forEach(pixel -> grey[pixel] = 1);
        }
        return new Picture(new Size(side, side), grey);
    }
}
