package org.tessera.experiment;

import static org.tessera.core.InputException.require;

import java.util.List;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.tessera.core.Seed;

/** A factorial design: every combination of some factors' levels, each on the same seeds. */
public final class Factorial {
    private static final int MAX_RUNS = 100_000;

    private Factorial() {}

    /** Each way to take one level of every factor. The last factor changes fastest. */
    public static <T> List<List<T>> crossed(List<List<T>> factors) {
        List<List<T>> combinations = List.of(List.of());
        for (List<T> levels : factors) {
            require(!levels.isEmpty(), "a factor needs at least one level");
            requireRuns(combinations.size(), levels.size());
            combinations = combinations.stream()
                    .flatMap(sofar -> levels.stream()
                            .map(level -> Stream.concat(sofar.stream(), Stream.of(level))
                                    .toList()))
                    .toList();
        }
        return combinations;
    }

    /** Seeds that count up from the first, in steps. */
    public static List<Seed> seeds(Seed first, int count, int step) {
        return LongStream.range(0, count)
                .mapToObj(k -> Seed.of(first.value() + k * step))
                .toList();
    }

    public static void requireRuns(int combinations, int seeds) {
        require(seeds >= 1 && (long) combinations * seeds <= MAX_RUNS, "there must be 1 to %,d runs", MAX_RUNS);
    }
}
