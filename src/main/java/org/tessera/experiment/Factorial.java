package org.tessera.experiment;

import static org.tessera.core.InputException.require;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.tessera.core.Cores;
import org.tessera.core.InputException;
import org.tessera.core.Progress;
import org.tessera.core.Seed;

/**
 * An experimental design: named conditions of type {@code C}, each of which is run on the same seeds.
 *
 * @param conditions by name, the headline first
 */
public record Factorial<C>(Map<String, C> conditions, int seeds) {
    private static final int MAX_RUNS = 100_000;

    /**
     * One condition on one seed.
     *
     * @param first whether this is the first seed, from which the figures are drawn
     */
    public record Case<C>(String name, C condition, Seed seed, boolean first) {}

    public Factorial {
        requireRuns(conditions.size(), seeds);
        conditions = Collections.unmodifiableMap(new LinkedHashMap<>(conditions));
    }

    /** Makes a condition for every combination of the factors' levels. The last factor changes fastest. */
    public static <L, C> Factorial<C> crossing(
            List<List<L>> factors, Function<L, String> nameOf, Function<List<L>, C> condition, int seeds) {
        List<List<L>> combinations = List.of(List.of());
        for (List<L> levels : factors) {
            require(!levels.isEmpty(), "a factor needs at least one level");
            requireRuns((long) combinations.size() * levels.size(), seeds);
            combinations = combinations.stream()
                    .flatMap(sofar -> levels.stream()
                            .map(level -> Stream.concat(sofar.stream(), Stream.of(level))
                                    .toList()))
                    .toList();
        }
        Map<String, C> conditions = new LinkedHashMap<>();
        for (List<L> levels : combinations) {
            String name = levels.stream().map(nameOf).collect(Collectors.joining(" "));
            C made = levels.isEmpty()
                    ? condition.apply(levels)
                    : InputException.at("with " + name, () -> condition.apply(levels));
            require(conditions.put(name, made) == null, "two conditions are both '%s'", name);
        }
        return new Factorial<>(conditions, seeds);
    }

    /** Its seeds, which count up from the first in steps. */
    public List<Seed> seedsFrom(Seed first, int step) {
        return LongStream.range(0, seeds)
                .mapToObj(k -> Seed.of(first.value() + k * step))
                .toList();
    }

    /** Every case, by condition and then by seed. */
    public List<Case<C>> cases(Seed first, int step) {
        List<Seed> all = seedsFrom(first, step);
        List<Case<C>> cases = new ArrayList<>();
        conditions.forEach((name, condition) ->
                all.forEach(seed -> cases.add(new Case<>(name, condition, seed, seed.equals(first)))));
        return cases;
    }

    /** Does every case on this machine's cores. */
    public List<Replicates> run(Seed first, Function<Case<C>, Result> work, Progress progress) {
        return byCondition(Cores.map(cases(first, 1), work, "Runs", progress));
    }

    /** Groups the results of all the {@linkplain #cases cases}. */
    public List<Replicates> byCondition(List<Result> results) {
        List<Replicates> grouped = new ArrayList<>();
        for (String name : conditions.keySet()) {
            int from = grouped.size() * seeds;
            grouped.add(new Replicates(name, from == 0, results.subList(from, from + seeds)));
        }
        return grouped;
    }

    private static void requireRuns(long conditions, int seeds) {
        require(seeds >= 1 && conditions * seeds <= MAX_RUNS, "there must be 1 to %,d runs", MAX_RUNS);
    }
}
