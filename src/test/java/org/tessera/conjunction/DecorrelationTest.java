package org.tessera.conjunction;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.apache.commons.math3.linear.ArrayRealVector;
import org.junit.jupiter.api.Test;
import org.tessera.core.InputException;
import org.tessera.core.Progress;
import org.tessera.core.Seed;
import org.tessera.pooling.Code;
import org.tessera.tensor.Tensors;

class DecorrelationTest {
    private static final int POOLS = 30;

    /** The first ten pools say which object it is. The rest swing widely with the view, along three directions. */
    private static Code view(int object, int view) {
        SplittableRandom own = Seed.of(object).random();
        double[] swings = Seed.of(object).derive(view).random().doubles(3).toArray();
        float[] responses = new float[POOLS];
        IntStream.range(0, POOLS)
                .forEach(k -> responses[k] = (float) (0.01 + (k < 10 ? 0.2 * own.nextDouble() : swings[k % 3])));
        return Code.of(responses);
    }

    private static List<List<Code>> sequences() {
        return IntStream.range(100, 140)
                .mapToObj(object ->
                        IntStream.range(0, 5).mapToObj(t -> view(object, t)).toList())
                .toList();
    }

    private static <T> T withUnits(Similarity similarity, Function<Conjunctions, T> use) {
        try (Tensors tensors = new Tensors()) {
            Conjunctions units = new Conjunctions(Readout.DEFAULT.with(similarity), List.of(), tensors);
            units.learnSimilarity(sequences(), POOLS, Seed.of(1));
            units.teach(
                    IntStream.range(0, 20).mapToObj(String::valueOf).toList(),
                    IntStream.range(0, 20).mapToObj(object -> view(object, 0)).toList(),
                    POOLS,
                    Seed.of(1),
                    Progress.SILENT);
            return use.apply(units);
        }
    }

    private static long named(Similarity similarity) {
        return withUnits(
                similarity,
                units -> IntStream.range(0, 20)
                        .filter(object ->
                                units.recognize(view(object, 1)).label().equals(String.valueOf(object)))
                        .count());
    }

    @Test
    void onlyWhatIsSteadyWithinASequenceComesToCount() {
        assertTrue(named(Similarity.CORRELATION) <= 5);
        assertTrue(named(Similarity.STEADY) >= 17, "" + named(Similarity.STEADY));
    }

    @Test
    void correlationIsTheCosineAboutTheFamiliarMean() {
        List<Code> familiar = sequences().stream().flatMap(List::stream).toList();
        Function<Code, ArrayRealVector> centred = code -> new ArrayRealVector(IntStream.range(0, POOLS)
                .mapToDouble(k -> code.responseOf(k)
                        - familiar.stream()
                                .mapToDouble(each -> each.responseOf(k))
                                .average()
                                .orElseThrow())
                .toArray());
        float[] responses = withUnits(Similarity.CORRELATION, units -> units.respond(view(3, 2)));
        for (int unit = 0; unit < responses.length; unit++) {
            assertEquals(
                    Math.max(0, centred.apply(view(3, 2)).cosine(centred.apply(view(unit, 0)))), responses[unit], 1e-4);
        }
    }

    @Test
    void evidenceIsTheLogOddsOfTheResponseAndCounterExamplesLowerIt() {
        try (Tensors tensors = new Tensors()) {
            Conjunctions units = new Conjunctions(Readout.DEFAULT, List.of(), tensors);
            List<Code> codes = IntStream.range(0, 5)
                    .mapToObj(k -> new Code(new int[] {k / 2, 3}, new float[] {1 - k % 2 / 10f, 1}))
                    .toList();
            units.teach(List.of("a", "a", "b", "b", Conjunctions.NONE), codes, 4, Seed.of(1), Progress.SILENT);
            assertEquals(List.of("a", "b"), units.labels());
            Code faint = new Code(new int[] {0, 1}, new float[] {0.3f, 0.2f});
            double response = units.compete(faint)[0];
            assertEquals(Math.log(response / (1 - response)), units.evidence(faint, 0), 1e-4);
            assertTrue(units.recognize(codes.get(4)).score() < 0.1);
        }
    }

    @Test
    void sequencesThatAreRefusedLeaveTheSimilarityAsItWas() {
        withUnits(Similarity.STEADY, units -> {
            float[] before = units.respond(view(3, 2));
            List<List<Code>> stills = List.of(List.of(view(1, 0)), List.of(view(2, 0)));
            assertThrows(InputException.class, () -> units.learnSimilarity(stills, POOLS, Seed.of(1)));
            assertArrayEquals(before, units.respond(view(3, 2)));
            return 0;
        });
    }
}
