package org.tessera.ambiguity;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The larger fragments, of type {@code F}, that would tell an ambiguous pattern from its rivals.
 *
 * @param cures for each of its rivals, the larger fragments that occur a different number of times in the two
 */
public record Confusion<F>(List<Set<F>> cures) {
    public static <P, F> Confusion<F> of(P pattern, List<P> rivals, Function<P, Bag<F>> larger) {
        Bag<F> own = larger.apply(pattern);
        return new Confusion<>(rivals.stream()
                .map(larger)
                .map(other -> differences(own, other))
                .toList());
    }

    private static <F> Set<F> differences(Bag<F> one, Bag<F> other) {
        Set<F> different = new LinkedHashSet<>();
        Stream.concat(one.counts().keySet().stream(), other.counts().keySet().stream())
                .filter(fragment -> one.count(fragment) != other.count(fragment))
                .forEachOrdered(different::add);
        return different;
    }

    /**
     * How many of these fragments must be added, in order, to make the pattern unique; one too many if none will do.
     */
    public int resolvedAfter(List<F> added) {
        return cures.stream()
                .mapToInt(cure -> 1
                        + IntStream.range(0, added.size())
                                .filter(k -> cure.contains(added.get(k)))
                                .findFirst()
                                .orElse(added.size()))
                .max()
                .orElse(0);
    }
}
