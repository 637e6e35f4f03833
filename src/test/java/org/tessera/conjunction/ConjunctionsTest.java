package org.tessera.conjunction;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.tessera.core.Progress;
import org.tessera.core.Seed;
import org.tessera.pooling.Code;
import org.tessera.tensor.Tensors;

class ConjunctionsTest {
    private static Code code(int... pools) {
        float[] ones = new float[pools.length];
        Arrays.fill(ones, 1);
        return new Code(pools, ones);
    }

    private static Code codeOf(int bits) {
        return code(
                IntStream.range(0, 12).filter(pool -> (bits >> pool & 1) == 1).toArray());
    }

    private static void teach(Conjunctions units, String label, Code... examples) {
        units.teach(Collections.nCopies(examples.length, label), List.of(examples), 12, Seed.of(1), Progress.SILENT);
    }

    @Property
    void aOneExampleUnitFollowsItsFormula(
            @ForAll @IntRange(min = 1, max = 4095) int own,
            @ForAll @IntRange(max = 4095) int active,
            @ForAll @IntRange(max = 4) int halves) {
        try (Tensors tensors = new Tensors()) {
            Conjunctions units =
                    new Conjunctions(new Readout(halves / 2.0, 1, 1, 0, 2, Similarity.OVERLAP, 0), List.of(), tensors);
            teach(units, "s", codeOf(own));
            double expected = Integer.bitCount(own & active)
                    / (Integer.bitCount(own) + halves / 2.0 * Integer.bitCount(active & ~own));
            assertEquals(expected, units.respond(codeOf(active))[0], 1e-6);
        }
    }

    @Test
    void classesAndShapesTaughtAtDifferentTimesAreAllKept() {
        try (Tensors tensors = new Tensors()) {
            Conjunctions units = new Conjunctions(Readout.DEFAULT, List.of(), tensors);
            teach(units, "low", code(0, 1, 6), code(0, 2, 7), code(1, 2, 8));
            teach(units, "shape", code(6, 7, 9, 10));
            teach(units, "high", code(3, 4, 6));
            teach(units, "high", code(4, 5, 7), code(3, 5, 8));
            assertEquals(List.of("low", "shape", "high"), units.labels());
            assertEquals("low", units.recognize(code(0, 1, 2, 7)).label());
            assertEquals("high", units.recognize(code(3, 4, 5, 6)).label());
            assertEquals(new Recognition("shape", 1), units.recognize(code(6, 7, 9, 10)));
            assertEquals("shape", units.recognize(code(6, 7, 9)).label());
        }
    }

    @Test
    void aClassWithNoEvidenceDoesNotOutbidAPartOfAShape() {
        try (Tensors tensors = new Tensors()) {
            Conjunctions units = new Conjunctions(Readout.DEFAULT, List.of(), tensors);
            teach(units, "class", code(0, 1, 2, 3), code(1, 2, 3, 4));
            assertEquals(0, units.fullDrive());
            teach(units, "shape", code(5, 6, 7, 8, 9, 10));
            // The only evidence is against the class, but a softmax would still give it a share.
            assertEquals(0, units.respond(code(5, 11))[units.unit("class")]);
            assertEquals("shape", units.recognize(code(5, 11)).label());
            assertEquals(1, units.respond(code(0, 1, 2, 3))[units.unit("class")], 0.02);
            Conjunctions reopened = new Conjunctions(Readout.DEFAULT, units.labels(), tensors);
            assertArrayEquals(units.respond(code(1, 2, 5)), reopened.respond(code(1, 2, 5)));
        }
    }

    @Test
    void aClassFitsNeitherAPartNorAHalfStrangeCode() {
        List<Code> examples = IntStream.range(0, 200)
                .mapToObj(k -> code(IntStream.concat(IntStream.range(0, 10), IntStream.of(20 + k))
                        .toArray()))
                .toList();
        try (Tensors tensors = new Tensors()) {
            Conjunctions units = new Conjunctions(Readout.DEFAULT, List.of(), tensors);
            units.teach(Collections.nCopies(200, "class"), examples, 300, Seed.of(1), Progress.SILENT);
            assertTrue(units.recognize(code(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 299)).score() > 0.9);
            assertTrue(units.recognize(code(0, 1, 2)).score() < 0.1);
            assertTrue(units.recognize(code(0, 1, 2, 3, 4, 250, 251, 252, 253, 254))
                            .score()
                    < 0.1);
        }
    }

    @Test
    void nothingRespondsToPoolsThatWereNeverTaught() {
        try (Tensors tensors = new Tensors()) {
            Conjunctions units = new Conjunctions(Readout.DEFAULT, List.of(), tensors);
            teach(units, "empty", code(), code());
            teach(units, "class", code(0), code(1));
            teach(units, "shape", code(2));
            assertEquals(Recognition.NOTHING, units.recognize(code()));
            assertEquals(Recognition.NOTHING, units.recognize(code(11, 40)));
            assertEquals(0, units.respond(codeOf(4095))[units.unit("empty")]);
        }
    }
}
