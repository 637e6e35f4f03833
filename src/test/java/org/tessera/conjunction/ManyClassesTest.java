package org.tessera.conjunction;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.tessera.core.Parameters;
import org.tessera.core.Progress;
import org.tessera.core.Seed;
import org.tessera.pooling.Code;
import org.tessera.tensor.Tensors;

/** More classes than can all compete at once. Each has eight pools, and each example lacks one of them. */
class ManyClassesTest {
    private static final int CLASSES = 2 * Rivals.MOST + 2;
    private static final int POOLS = 300;
    private static final int EACH = 2;

    private final Tensors tensors = new Tensors();
    private final int[][] sets = new int[CLASSES][];

    /** Classes 2k and 2k + 1 are a pair that differ in only two pools. */
    ManyClassesTest() {
        SplittableRandom random = new SplittableRandom(1);
        for (int c = 0; c < CLASSES; c += 2) {
            int[] pools = random.ints(0, POOLS).distinct().limit(10).toArray();
            sets[c] = Arrays.copyOfRange(pools, 0, 8);
            sets[c + 1] = Arrays.copyOfRange(pools, 2, 10);
        }
    }

    @AfterEach
    void close() {
        tensors.close();
    }

    @Test
    void eachExampleIsShownOnceAndToItsOwnClassWhichOftenMeetsItsPair() {
        Examples examples = Examples.in(tensors);
        examples.add(IntStream.range(0, CLASSES * EACH).mapToObj(k -> k / EACH).toList(), lessons());
        examples.add(List.of(-1), List.of(code(0, 7)));
        ClassWeights weights =
                ClassWeights.zeros(tensors, POOLS, IntStream.range(0, CLASSES).toArray(), Readout.DEFAULT);

        List<Rivals> rivals = Rivals.divide(weights, examples, Seed.of(1));
        assertEquals(3, rivals.size());
        assertArrayEquals(
                IntStream.range(0, CLASSES).toArray(),
                rivals.stream()
                        .flatMapToInt(set -> Arrays.stream(set.classes()))
                        .sorted()
                        .toArray());
        assertArrayEquals(
                IntStream.range(0, examples.count()).toArray(),
                rivals.stream()
                        .flatMapToInt(set -> Arrays.stream(set.examples()))
                        .sorted()
                        .toArray());
        long together = 0;
        for (Rivals set : rivals) {
            assertTrue(set.classes().length <= Rivals.MOST);
            assertArrayEquals(
                    set.classes(),
                    Arrays.stream(set.examples())
                            .map(examples::unit)
                            .filter(unit -> unit >= 0)
                            .distinct()
                            .sorted()
                            .toArray());
            together += Arrays.stream(set.classes())
                    .filter(c -> Arrays.binarySearch(set.classes(), c ^ 1) >= 0)
                    .count();
        }
        assertTrue(together > CLASSES / 2, "by chance it would be a third, and it is " + together + " of " + CLASSES);
    }

    @Test
    void nearlyEveryClassIsNamedFromAnExampleThatItWasNotTaught() {
        Conjunctions units = new Conjunctions(Parameters.with(Readout.DEFAULT, "tonic", 1.0), List.of(), tensors);
        List<String> labels =
                IntStream.range(0, CLASSES * EACH).mapToObj(k -> "c" + k / EACH).toList();
        units.teach(labels, lessons(), POOLS, Seed.of(1), Progress.SILENT);
        long wrong = IntStream.range(0, CLASSES)
                .filter(c -> !units.recognize(code(c, 2 + EACH)).label().equals("c" + c))
                .count();
        assertTrue(wrong < CLASSES / 200, wrong + " are named wrongly");
    }

    private List<Code> lessons() {
        return IntStream.range(0, CLASSES * EACH)
                .mapToObj(k -> code(k / EACH, 2 + k % EACH))
                .toList();
    }

    private Code code(int c, int lacking) {
        float[] responses = new float[POOLS];
        Arrays.stream(sets[c]).forEach(pool -> responses[pool] = 1);
        responses[sets[c][lacking]] = 0;
        return Code.of(responses);
    }
}
