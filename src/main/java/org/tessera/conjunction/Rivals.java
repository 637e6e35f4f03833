package org.tessera.conjunction;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.function.LongToIntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tessera.core.Seed;
import org.tessera.pooling.Code;

/**
 * Classes that compete with each other in one pass of the {@link DeltaRule}, and the examples that they are shown. If
 * every class met every other's examples, teaching would take time as the square of their number. So many classes are
 * divided into sets, afresh for each pass, and those that share pools tend to be put together, as they are the ones
 * that could be confused.
 *
 * @param classes in rising order
 * @param examples in random order: those of the classes, and a share of those that have no class
 */
@SuppressWarnings("ArrayRecordComponent")
record Rivals(int[] classes, int[] examples) {
    /** The most classes in a set. */
    static final int MOST = 1024;

    /** The sets for one pass. Each class and each example is in one. */
    static List<Rivals> divide(ClassWeights weights, Examples examples, Seed seed) {
        int[] order = seed.permutation(examples.count());
        int classes = weights.classes();
        if (classes <= MOST) {
            return List.of(new Rivals(IntStream.range(0, classes).toArray(), order));
        }
        int[] ranks = seed.derive("pools").permutation(weights.pools());
        long[] keys = new long[classes];
        // The order is random, so a random one of its examples gives a class its key.
        for (int example : order) {
            int own = weights.classOf(examples.unit(example));
            if (own >= 0 && keys[own] == 0) {
                keys[own] = key(examples.code(example), ranks) + own;
            }
        }
        long[] sorted = Arrays.stream(keys).sorted().toArray();
        int count = (classes - 1) / MOST + 1;
        LongToIntFunction setOf = key -> {
            int place = Arrays.binarySearch(sorted, key);
            return (int) ((long) Math.min(classes - 1, place < 0 ? -place - 1 : place) * count / classes);
        };
        int[][] members = sortInto(count, IntStream.range(0, classes).toArray(), own -> setOf.applyAsInt(keys[own]));
        int[][] shown = sortInto(count, order, example -> {
            int own = weights.classOf(examples.unit(example));
            return setOf.applyAsInt(own >= 0 ? keys[own] : key(examples.code(example), ranks));
        });
        return IntStream.range(0, count)
                .mapToObj(set -> new Rivals(members[set], shown[set]))
                .toList();
    }

    /**
     * The two lowest ranks among a code's pools, with 21 bits to spare below them for a class's number. The more pools
     * two codes share, the likelier they are to have the same key (this is known as MinHash).
     */
    private static long key(Code code, int[] ranks) {
        long first = ranks.length;
        long second = ranks.length;
        for (int k = 0; k < code.size(); k++) {
            second = Math.min(second, Math.max(first, ranks[code.pool(k)]));
            first = Math.min(first, ranks[code.pool(k)]);
        }
        return first << 42 | second << 21;
    }

    private static int[][] sortInto(int count, int[] items, IntUnaryOperator setOf) {
        List<IntStream.Builder> sets =
                Stream.generate(IntStream::builder).limit(count).toList();
        for (int item : items) {
            sets.get(setOf.applyAsInt(item)).add(item);
        }
        return sets.stream().map(set -> set.build().toArray()).toArray(int[][]::new);
    }
}
