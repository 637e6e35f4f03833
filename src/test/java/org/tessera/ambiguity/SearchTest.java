package org.tessera.ambiguity;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.tessera.ambiguity.LineCoding.ANY_GRID;
import static org.tessera.ambiguity.Repeats.COUNTED;
import static org.tessera.ambiguity.Repeats.IGNORED;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.tessera.core.InputException;
import org.tessera.core.Region;
import org.tessera.core.Seed;
import org.tessera.core.Size;
import org.tessera.fragment.Joints;
import org.tessera.stimulus.LineShape;
import org.tessera.stimulus.Moves;
import org.tessera.stimulus.Segment;
import org.tessera.stimulus.ShapeFamily;

class SearchTest {
    private static <P> void assertFindsEachClass(List<P> all, Function<P, List<String>> code, Coding<P, ?> coding) {
        BruteForce.classes(all, code).values().forEach(alike -> assertFinds(alike, coding));
    }

    /** A search sees only the code, so one search serves for all the patterns that are shown to have it. */
    private static <P> void assertFinds(Set<P> alike, Coding<P, ?> coding) {
        P first = alike.iterator().next();
        alike.forEach(pattern -> assertEquals(coding.codeOf(first), coding.codeOf(pattern)));
        Reconstruction<P> search = coding.patternsLike(first, Budget.TO_LIST);
        assertTrue(search.complete());
        assertEquals(alike, new HashSet<>(search.patterns()));
        assertEquals(alike.size(), search.found());
    }

    @ParameterizedTest
    @CsvSource({"3, ROOK, 12", "2, KING, 6"})
    void everyShapeOfAGridIsFoundAsByBruteForce(int grid, Moves moves, int segments) {
        List<LineShape> shapes = BruteForce.shapes(grid, moves, segments);
        for (Joints joints : Joints.values()) {
            for (Repeats repeats : Repeats.values()) {
                assertFindsEachClass(shapes, BruteForce.code(joints, repeats), new LineCoding(joints, repeats, grid));
            }
        }
    }

    /** A shape with f fragments has at most f + 1 segments, so the list holds every rival of those that are tried. */
    @ParameterizedTest
    @CsvSource({"ROOK, 8", "KING, 5"})
    void smallShapesOfThePlaneAreFoundAsByBruteForce(Moves moves, int segments) {
        List<LineShape> shapes = BruteForce.shapes(ANY_GRID, moves, segments);
        for (Joints joints : Joints.values()) {
            Function<LineShape, List<String>> code = BruteForce.code(joints, COUNTED);
            LineCoding coding = new LineCoding(joints, COUNTED, ANY_GRID);
            List<LineShape> small = shapes.stream()
                    .filter(shape -> coding.codeOf(shape).size() < segments)
                    .toList();
            assertFindsEachClass(small, code, coding);
        }
    }

    @ParameterizedTest
    @EnumSource
    void everyFourByFourPatchIsFoundAsByBruteForce(Repeats repeats) {
        PatchParts parts = PatchParts.all(new Size(4, 4), new Size(3, 3));
        assertFindsEachClass(
                BruteForce.patches(parts.patch()), BruteForce.code(parts, repeats), new PatchCoding(parts, repeats));
    }

    @Property(seed = "2", tries = 60)
    void patchesWithAnyPartsAreFoundAsByBruteForce(
            @ForAll(supplier = SmallParts.class) PatchParts parts, @ForAll Repeats repeats, @ForAll long dropped) {
        List<Region> some = parts.windows().stream()
                .filter(window -> window.equals(parts.windows().get(0))
                        || (dropped >>> parts.windows().indexOf(window) & 1) == 0)
                .toList();
        PatchParts sparse = new PatchParts(parts.patch(), some);
        assertFindsEachClass(
                BruteForce.patches(parts.patch()), BruteForce.code(sparse, repeats), new PatchCoding(sparse, repeats));
    }

    /** The plane is searched by stars and a grid is not, so each checks the other. */
    @Property(seed = "3", tries = 300)
    void thePlaneAndAWideGridAgree(
            @ForAll long seed,
            @ForAll Moves moves,
            @ForAll Joints joints,
            @ForAll @IntRange(min = 3, max = 5) int grid) {
        LineShape shape = (LineShape) new ShapeFamily(grid, moves, 2, 11)
                .draw(1, Seed.of(seed))
                .get(0)
                .pattern();
        LineCoding wide = new LineCoding(joints, COUNTED, 1_000);
        Set<LineShape> alike =
                new HashSet<>(wide.patternsLike(shape, Budget.TO_LIST).patterns());
        assertTrue(alike.contains(shape));
        assertFinds(alike, new LineCoding(joints, COUNTED, ANY_GRID));
        Set<LineShape> fitting = alike.stream()
                .filter(other -> Math.max(other.size().width(), other.size().height()) <= grid)
                .collect(Collectors.toSet());
        assertFinds(fitting, new LineCoding(joints, COUNTED, grid));
    }

    @Test
    void singlePixelsMakeEveryArrangement() {
        Patch fiveBlack = Patch.of(new Size(4, 4), 0b11111);
        PatchParts pixels = PatchParts.all(fiveBlack.size(), new Size(1, 1));
        Budget count = Budget.toCount(1_000_000, 0);
        assertEquals(
                new Reconstruction<>(List.of(), 4_368, true),
                new PatchCoding(pixels, COUNTED).patternsLike(fiveBlack, count));
        assertEquals(
                65_534,
                new PatchCoding(pixels, IGNORED).patternsLike(fiveBlack, count).found());
    }

    @Test
    void theLargestPatternsAreSearched() {
        Patch noise = Samples.noise(new Size(64, 64), Seed.of(1)).findFirst().orElseThrow();
        assertFinds(Set.of(noise), new PatchCoding(PatchParts.all(noise.size(), new Size(60, 60)), COUNTED));
        LineShape line = LineShape.of(new Segment(0, 0, LineCoding.MAX_SEGMENTS, 0));
        assertFinds(Set.of(line), new LineCoding(Joints.FOUR, COUNTED, ANY_GRID));
    }

    /** Two crossings have the fragments of four T-junctions, so a rival may have more points than the shape. */
    @Test
    void aLatticeHasLargerRivalsOnThePlane() {
        LineShape lattice = LineShape.of(Moves.ROOK.segmentsOn(4));
        List<LineShape> rivals = new LineCoding(Joints.TWO, COUNTED, ANY_GRID)
                .patternsLike(lattice, Budget.TO_DECIDE)
                .rivalsOf(lattice);
        Function<LineShape, List<String>> code = BruteForce.code(Joints.TWO, COUNTED);
        assertEquals(code.apply(lattice), code.apply(rivals.get(0)));
        assertTrue(rivals.get(0).neighbours().size() > 16);
    }

    @Test
    void aBoxIsUniqueOnThePlane() {
        LineCoding coding = new LineCoding(Joints.TWO, COUNTED, ANY_GRID);
        // Four corners allow only a rectangle, and the straight fragments fix its sides.
        LineShape box = LineShape.of(
                new Segment(0, 0, 7, 0), new Segment(0, 0, 0, 5), new Segment(7, 0, 7, 5), new Segment(0, 5, 7, 5));
        assertFinds(Set.of(box), coding);
    }

    @Test
    void byPresenceALongLineIsLikeEveryLongerOne() {
        LineShape line = LineShape.of(new Segment(0, 0, 4, 0));
        assertEquals(
                6,
                new LineCoding(Joints.TWO, IGNORED, 10)
                        .patternsLike(line, Budget.TO_LIST)
                        .found());
        Reconstruction<LineShape> endless =
                new LineCoding(Joints.TWO, IGNORED, ANY_GRID).patternsLike(line, Budget.TO_LIST);
        assertFalse(endless.complete());
        assertEquals(LineCoding.MAX_SEGMENTS - 3, endless.found());
    }

    @Property(seed = "4")
    void aSearchThatRunsOutIsNeverCalledUnique(@ForAll @IntRange(min = 1, max = 200) int steps) {
        Patch ambiguous = Patch.of(new Size(5, 5), 0b00100_11111_11111);
        PatchCoding coding = new PatchCoding(PatchParts.all(ambiguous.size(), new Size(3, 3)), COUNTED);
        Tally tally = Tally.bySearch(List.of(ambiguous), coding, new Budget(steps, 2, 2));
        assertEquals(1, tally.ambiguous() + tally.undecided());
        if (steps < 25) {
            assertEquals(1, tally.undecided());
        }
    }

    @Test
    void shapesThatTheSearchCouldNotFindAreRefused() {
        LineCoding coding = new LineCoding(Joints.TWO, COUNTED, 3);
        for (LineShape shape : List.of(
                LineShape.of(new Segment(0, 0, 1, 0)),
                LineShape.of(new Segment(0, 0, 1, 1), new Segment(1, 0, 0, 1)),
                LineShape.of(new Segment(0, 0, 3, 0)))) {
            assertThrows(InputException.class, () -> coding.patternsLike(shape, Budget.TO_DECIDE));
        }
    }
}
