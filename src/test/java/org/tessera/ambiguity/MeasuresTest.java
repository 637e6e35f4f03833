package org.tessera.ambiguity;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.tessera.ambiguity.Repeats.COUNTED;
import static org.tessera.ambiguity.Repeats.IGNORED;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.tessera.core.Position;
import org.tessera.core.Seed;
import org.tessera.core.Size;
import org.tessera.fragment.Joints;
import org.tessera.stimulus.LineShape;
import org.tessera.stimulus.Moves;
import org.tessera.stimulus.Picture;
import org.tessera.stimulus.Segment;

class MeasuresTest {
    private static final Size FIVE = new Size(5, 5);

    private static Bag<String> code(String letters) {
        return new Bag<>(List.of(letters.split("")), COUNTED);
    }

    @Test
    void overlapCountsRepeats() {
        assertEquals(2 / 5.0, code("aab").overlap(code("abbc")));
        assertNotEquals(code("aab"), code("abb"));
        assertEquals(code("ba"), new Bag<>(List.of("a", "b", "a"), IGNORED));
    }

    @Test
    void aGalleryNamesTheGreatestOverlapAndFailsATie() {
        Gallery<String> gallery = new Gallery<>(List.of(code("aab"), code("abbc"), code("aad")));
        assertEquals(2 / 6.0, gallery.overlaps(code("abbcz"))[0]);
        assertTrue(gallery.identifies(code("abbcz"), 1));
        assertFalse(gallery.identifies(code("aa"), 0));
    }

    @Test
    void xiIsZeroForASquareOneForALineAndUndefinedForADot() {
        assertEquals(0, Orientation.xi(Patch.of(FIVE, 0b00011_00011)).orElseThrow(), 1e-12);
        assertEquals(1, Orientation.xi(Patch.of(FIVE, (x, y) -> y == 2 * x)).orElseThrow());
        assertTrue(Orientation.xi(Patch.of(FIVE, 0b100)).isEmpty());
    }

    @Property(seed = "5")
    void xiFollowsTheClosedFormForEigenvalues(@ForAll long seed) {
        Patch patch = Samples.noise(FIVE, Seed.of(seed)).findFirst().orElseThrow();
        List<Position> black = patch.blackPixels();
        double meanX = black.stream().mapToInt(Position::x).average().orElseThrow();
        double meanY = black.stream().mapToInt(Position::y).average().orElseThrow();
        double xx =
                black.stream().mapToDouble(at -> Math.pow(at.x() - meanX, 2)).sum();
        double yy =
                black.stream().mapToDouble(at -> Math.pow(at.y() - meanY, 2)).sum();
        double xy = black.stream()
                .mapToDouble(at -> (at.x() - meanX) * (at.y() - meanY))
                .sum();
        double gap = Math.hypot(xx - yy, 2 * xy);
        assertEquals(
                1 - Math.exp(1 - (xx + yy + gap) / (xx + yy - gap)),
                Orientation.xi(patch).orElseThrow(),
                1e-9);
    }

    @Test
    void tripletsIgnoreAShiftAndAFullPatchHasEveryType() {
        assertEquals(
                Triplets.codeOf(Patch.of(FIVE, 0b00101_00011)), Triplets.codeOf(Patch.of(FIVE, 0b00101_00011 << 7)));
        Size size = new Size(6, 4);
        Bag<Integer> full = Triplets.codeOf(Patch.of(size, (x, y) -> true));
        assertEquals(24 * 23 * 22 / 6, full.size());
        assertEquals(full.counts().size(), Triplets.types(size));
    }

    @Test
    void aSampleOfEverythingGivesTheCensusAndCopiesAreNotRivals() {
        List<LineShape> shapes = BruteForce.shapes(3, Moves.ROOK, 12);
        LineCoding coding = new LineCoding(Joints.TWO, COUNTED, 3);
        assertEquals(new Tally(1_610, 84, 0), Tally.withinSample(shapes, coding::codeOf));
        assertEquals(new Tally(1, 0, 0), Tally.withinSample(List.of(shapes.get(0), shapes.get(0)), coding::codeOf));
    }

    @Test
    void shapesAreSampledUniformly() {
        Map<LineShape, Long> counts = Samples.shapes(2, Moves.KING, Seed.of(1))
                .limit(54_000)
                .collect(Collectors.groupingBy(shape -> shape, Collectors.counting()));
        assertEquals(Set.copyOf(BruteForce.shapes(2, Moves.KING, 6)), counts.keySet());
        counts.values().forEach(count -> assertEquals(54_000.0 / counts.size(), count, 130));
    }

    @Test
    void patchesComeFromEveryPlaceOfEveryPictureThatIsLargeEnough() {
        Size pair = new Size(2, 1);
        List<Picture> pictures = List.of(
                new Picture(new Size(3, 1), new float[] {0, 0, 1}),
                new Picture(new Size(1, 2), new float[] {1, 1}),
                new Picture(pair, new float[] {1, 0}));
        assertEquals(
                Set.of(Patch.of(pair, 0b11), Patch.of(pair, 0b01), Patch.of(pair, 0b10)),
                Set.copyOf(Samples.different(Samples.patches(pictures, pair, Seed.of(1)), 4)));
    }

    @Test
    void rotationsLetOneCornerCoverTheOtherThree() {
        LineShape corner = LineShape.of(new Segment(0, 0, 1, 0), new Segment(0, 0, 0, 1));
        LineShape turned = LineShape.of(new Segment(0, 0, 1, 0), new Segment(1, 0, 1, 1));
        Repertoire library = Repertoire.of(List.of(corner), Joints.FOUR);
        assertFalse(library.covers(turned));
        assertTrue(library.withRotations().covers(turned));
        assertEquals(4, library.withRotations().fragments().size());
        Repertoire all = Repertoire.of(BruteForce.shapes(3, Moves.ROOK, 12), Joints.FOUR);
        assertEquals(152, all.withRotations().fragments().size());
    }

    @Test
    void subshapesAreConnectedPieces() {
        LineShape line = LineShape.of(new Segment(0, 0, 5, 0));
        Bag<LineShape> pieces = new Bag<>(Subshapes.of(line, 3, 4), COUNTED);
        assertEquals(
                Map.of(LineShape.of(new Segment(0, 0, 3, 0)), 3, LineShape.of(new Segment(0, 0, 4, 0)), 2),
                pieces.counts());
        assertEquals(
                3 / 6.0,
                Subshapes.sharedSegments(line, LineShape.of(new Segment(0, 0, 0, 1), new Segment(0, 1, 3, 1))));
    }

    @Test
    void learningAddsOnlyWhatIsNeededAndPrefersWhatHelpedBefore() {
        IncrementalLearning<String> learner = new IncrementalLearning<>();
        Confusion<String> first = Confusion.of("ab", List.of("z"), MeasuresTest::code);
        Confusion<String> second = Confusion.of("cb", List.of("c", "bcd"), MeasuresTest::code);
        learner.meet(first);
        learner.meet(first);
        assertEquals(List.of("a"), learner.added());
        learner.meet(Confusion.of("cb", List.of("y"), MeasuresTest::code));
        assertEquals(List.of("a", "b"), learner.added());
        assertEquals(1, first.resolvedAfter(learner.added()));
        assertEquals(3, second.resolvedAfter(learner.added()));
    }
}
