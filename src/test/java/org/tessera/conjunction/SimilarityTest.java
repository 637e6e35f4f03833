package org.tessera.conjunction;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.tessera.core.Progress;
import org.tessera.core.Seed;
import org.tessera.core.Winner;
import org.tessera.pooling.Code;
import org.tessera.tensor.Tensors;

class SimilarityTest {
    private static final int POOLS = 60;

    /** Three of the first 20 pools say what a thing is. The other 40 come and go at random. */
    private static Code example(int thing, SplittableRandom random) {
        int[] pools = IntStream.concat(
                        Arrays.stream(Seed.of(thing).permutation(20)).limit(3).sorted(),
                        IntStream.range(20, POOLS).filter(pool -> random.nextBoolean()))
                .toArray();
        float[] ones = new float[pools.length];
        Arrays.fill(ones, 1);
        return new Code(pools, ones);
    }

    private static double oneShot(Conjunctions units, SplittableRandom random) {
        return IntStream.range(0, 200)
                        .filter(k -> units.recognize(example(1000 + k % 8, random))
                                .label()
                                .equals("new" + k % 8))
                        .count()
                / 200.0;
    }

    @Test
    void poolsThatVaryWithinAThingStopCountingForNewThings() {
        SplittableRandom random = new SplittableRandom(1);
        try (Tensors tensors = new Tensors()) {
            Readout readout = new Readout(1, 10, 1, 0, 32, Similarity.OVERLAP, 0);
            Conjunctions units = new Conjunctions(readout, List.of(), tensors);
            units.teach(
                    IntStream.range(0, 8).mapToObj(k -> "new" + k).toList(),
                    IntStream.range(0, 8)
                            .mapToObj(k -> example(1000 + k, random))
                            .toList(),
                    POOLS,
                    Seed.of(1),
                    Progress.SILENT);
            assertTrue(oneShot(units, random) < 0.7);

            units.learnSimilarity(
                    IntStream.range(0, 3000).mapToObj(k -> "old" + k % 150).toList(),
                    IntStream.range(0, 3000)
                            .mapToObj(k -> example(k % 150, random))
                            .toList(),
                    POOLS,
                    Seed.of(1),
                    Progress.SILENT);
            assertTrue(oneShot(units, random) > 0.95);

            Code code = example(1003, random);
            assertArrayEquals(units.respond(code), new Conjunctions(readout, units.labels(), tensors).respond(code));
            float[] sums = new float[8];
            IntStream.range(0, code.size())
                    .forEach(k -> units.synapsesFrom(code.pool(k), (unit, weight) -> sums[unit] += weight));
            assertEquals(3, Winner.of(sums));
        }
    }
}
