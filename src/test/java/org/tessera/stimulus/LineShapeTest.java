package org.tessera.stimulus;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.tessera.Samples.assertRefused;

import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.tessera.Samples;
import org.tessera.core.Position;
import org.tessera.core.Seed;
import org.tessera.core.Size;

class LineShapeTest {
    @Test
    void aShapeIsTheSameWhereverAndHoweverItIsDrawn() {
        LineShape pieces = LineShape.of(new Segment(0, 0, 1, 1), new Segment(1, 1, 2, 2), new Segment(2, 2, 2, 3));
        LineShape strokes =
                LineShape.of(new Segment(-3, 8, -3, 7), new Segment(-3, 7, -5, 5), new Segment(-4, 6, -5, 5));
        assertEquals(pieces, strokes);
        assertEquals(new Size(3, 4), strokes.size());
    }

    @Test
    void gridsHaveTheKnownNumbersOfSegments() {
        assertEquals(12, Moves.ROOK.segmentsOn(3).size());
        assertEquals(20, Moves.KING.segmentsOn(3).size());
        assertEquals(28, Moves.ALL.segmentsOn(3).size());
    }

    @Test
    void aShapeSpreadOverAllIntegersIsRefused() {
        int least = Integer.MIN_VALUE;
        int most = Integer.MAX_VALUE;
        assertRefused(() -> LineShape.of(new Segment(least, 0, least, 1), new Segment(most, 0, most, 1)), "16384");
    }

    @Property(tries = 20)
    void drawnShapesDifferAndAreConnectedAndOfTheRightSize(@ForAll long seed) {
        List<Stimulus> drawn = new ShapeFamily(4, Moves.KING, 3, 7).draw(60, Seed.of(seed));
        assertEquals(60, drawn.stream().map(Stimulus::pattern).distinct().count());
        for (Stimulus stimulus : drawn) {
            LineShape shape = (LineShape) stimulus.pattern();
            assertTrue(shape.segments().size() >= 3 && shape.segments().size() <= 7);
            assertTrue(isConnected(shape));
        }
    }

    @Test
    void aFamilyThatRunsOutSaysSo() {
        // On 2×2 points there are four corners, and no other shape of two rook segments.
        assertRefused(() -> new ShapeFamily(2, Moves.ROOK, 2, 2).draw(5, Seed.of(1)), "only about 4");
    }

    @Property
    void aRearrangementHasTheSameSegmentsInAnotherConnectedShape(@ForAll long seed) {
        LineShape shape =
                (LineShape) ShapeFamily.DEFAULT.draw(1, Seed.of(seed)).get(0).pattern();
        Rearrangement.of(shape, 4, Seed.of(seed)).map(LineShape.class::cast).ifPresent(other -> {
            assertNotEquals(shape, other);
            assertEquals(steps(shape), steps(other));
            assertTrue(isConnected(other));
        });
    }

    @Test
    void aRearrangedPictureHasTheSamePixelsAndABarHasNoRearrangement() {
        Picture picture = (Picture) Samples.textures(1, 1, 0, 1).get(0).pattern();
        float[] before = picture.greys();
        float[] after = ((Picture) Rearrangement.of(picture, 4, Seed.of(1)).orElseThrow()).greys();
        assertFalse(Arrays.equals(before, after));
        Arrays.sort(before);
        Arrays.sort(after);
        assertArrayEquals(before, after);
        assertEquals(Optional.empty(), Rearrangement.of(Bars.ofLength(4).get(0).pattern(), 4, Seed.of(1)));
    }

    private static List<String> steps(LineShape shape) {
        return shape.segments().stream()
                .map(s -> s.dx() + "," + s.dy())
                .sorted()
                .toList();
    }

    private static boolean isConnected(LineShape shape) {
        Set<Position> reached = new HashSet<>(Set.of(shape.segments().get(0).start()));
        for (int round = 0; round < shape.segments().size(); round++) {
            List.copyOf(reached)
                    .forEach(point -> reached.addAll(shape.neighbours().get(point)));
        }
        return reached.equals(shape.neighbours().keySet());
    }
}
