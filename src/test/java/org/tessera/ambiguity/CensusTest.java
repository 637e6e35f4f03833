package org.tessera.ambiguity;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.tessera.ambiguity.Repeats.COUNTED;
import static org.tessera.ambiguity.Repeats.IGNORED;
import static org.tessera.core.Progress.SILENT;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ForkJoinPool;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.tessera.core.InputException;
import org.tessera.core.Seed;
import org.tessera.core.Size;
import org.tessera.fragment.Joints;
import org.tessera.fragment.LineFragment;
import org.tessera.stimulus.LineShape;
import org.tessera.stimulus.Moves;
import org.tessera.stimulus.Segment;

class CensusTest {
    private static final Size FOUR = new Size(4, 4);

    private static Census census(PatchParts parts, Repeats repeats) {
        return Census.ofPatches(parts.patch(), parts.sizes(), repeats, SILENT);
    }

    @ParameterizedTest
    @CsvSource({
        "ROOK, TWO, COUNTED, 1610, 48, 84",
        "ROOK, TWO, IGNORED, 1610, 48, 138",
        "ROOK, FOUR, COUNTED, 1610, 152, 12",
        "KING, TWO, COUNTED, 932940, 224, 1340",
        "KING, FOUR, COUNTED, 932940, 672, 12"
    })
    void shapesHaveTheKnownCounts(Moves moves, Joints joints, Repeats repeats, long all, long types, long ambiguous) {
        assertEquals(new Census(all, types, ambiguous), Census.ofLines(3, moves, joints, repeats, SILENT));
    }

    @Test
    void patchesHaveTheKnownCounts() {
        PatchParts squares = PatchParts.all(FOUR, new Size(3, 3));
        assertEquals(new Census(65_536, 512, 854), census(squares, COUNTED));
        assertEquals(new Census(65_536, 512, 866), census(squares, IGNORED));
        PatchParts strips = PatchParts.all(FOUR, new Size(4, 2), new Size(2, 4));
        assertEquals(new Census(65_536, 512, 12), census(strips, COUNTED));
    }

    @Test
    void everyFiveByFivePatchIsCounted() {
        PatchParts squares = PatchParts.all(new Size(5, 5), new Size(3, 3));
        assertEquals(new Census(33_554_432, 512, 175_542), census(squares, COUNTED));
    }

    @ParameterizedTest
    @CsvSource({"2, ROOK", "2, KING", "2, ALL", "3, ROOK"})
    void shapesAreCountedAsTheNetworkCutsThem(int grid, Moves moves) {
        var shapes = BruteForce.shapes(grid, moves, 12);
        for (Joints joints : Joints.values()) {
            for (Repeats repeats : Repeats.values()) {
                assertEquals(
                        BruteForce.census(shapes, BruteForce.code(joints, repeats)),
                        Census.ofLines(grid, moves, joints, repeats, SILENT));
            }
        }
    }

    @ParameterizedTest
    @EnumSource
    void longSegmentsAreNumberedAsTheNetworkCutsThem(Joints joints) {
        List<Segment> segments = Moves.ALL.segmentsOn(3);
        LineSpace space = new LineSpace(3, Moves.ALL, joints);
        long[] numbers = new long[space.mostFragments()];
        Map<Long, List<LineShape>> byNumber = new HashMap<>();
        Map<LineFragment, List<LineShape>> byFragment = new HashMap<>();
        for (LineShape shape : Samples.different(Samples.shapes(3, Moves.ALL, Seed.of(1)), 300)) {
            int bits = shape.segments().stream()
                    .mapToInt(line -> 1 << segments.indexOf(line))
                    .sum();
            Arrays.stream(numbers, 0, space.cutter().read(bits, numbers))
                    .forEach(number -> byNumber.computeIfAbsent(number, key -> new ArrayList<>())
                            .add(shape));
            LineFragment.in(shape, joints)
                    .forEach(at -> byFragment
                            .computeIfAbsent(at.fragment(), key -> new ArrayList<>())
                            .add(shape));
        }
        assertEquals(new Bag<>(byFragment.values(), COUNTED), new Bag<>(byNumber.values(), COUNTED));
    }

    @Property(seed = "1", tries = 60)
    void patchesAreCountedAsByBruteForce(
            @ForAll(supplier = SmallParts.class) PatchParts parts, @ForAll Repeats repeats) {
        assertEquals(
                BruteForce.census(BruteForce.patches(parts.patch()), BruteForce.code(parts, repeats)),
                census(parts, repeats));
    }

    @Test
    void singlePixelsTellOnlyBlankPatchesApartAndTheWholePatchTellsAll() {
        assertEquals(new Census(65_536, 2, 65_534), census(PatchParts.all(FOUR, new Size(1, 1)), COUNTED));
        assertEquals(new Census(65_536, 65_536, 0), census(PatchParts.all(FOUR, FOUR), IGNORED));
    }

    @Test
    void passesAndThreadsChangeNothing() throws Exception {
        PatchParts parts = PatchParts.all(new Size(6, 3), new Size(3, 2), new Size(2, 3));
        Census expected = census(parts, IGNORED);
        for (int threads : new int[] {1, 5}) {
            ForkJoinPool pool = new ForkJoinPool(threads);
            assertEquals(
                    expected,
                    pool.submit(() -> new Enumeration(new PatchSpace(parts), IGNORED, 16).run(SILENT))
                            .get());
            pool.shutdown();
        }
    }

    @Test
    void hashesThatAllCollideChangeNoCount() {
        PatchParts parts = PatchParts.all(new Size(3, 3), new Size(2, 2));
        int[] patterns = IntStream.range(0, 512).toArray();
        long[] hashes = LongStream.generate(() -> -1).limit(512).toArray();
        assertEquals(
                BruteForce.census(BruteForce.patches(parts.patch()), BruteForce.code(parts, COUNTED))
                        .ambiguous(),
                new CodeTable(10).addAll(patterns, hashes, 512, new CodeReader(new PatchSpace(parts), COUNTED)));
    }

    @Test
    void whatCannotFinishIsRefused() {
        assertThrows(InputException.class, () -> Census.ofLines(4, Moves.KING, Joints.TWO, COUNTED, SILENT));
        assertThrows(
                InputException.class, () -> Census.ofLines(Integer.MAX_VALUE, Moves.ROOK, Joints.TWO, COUNTED, SILENT));
        assertThrows(InputException.class, () -> census(PatchParts.all(new Size(6, 6), FOUR), COUNTED));
    }
}
