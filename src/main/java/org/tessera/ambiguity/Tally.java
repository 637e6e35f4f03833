package org.tessera.ambiguity;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.tessera.measure.Estimate;

/**
 * How many patterns of a sample are ambiguous.
 *
 * @param undecided searches that ran out of budget, which are neither unique nor ambiguous
 */
public record Tally(int patterns, int ambiguous, int undecided) {
    /** Tests each pattern against every possible one, on all cores. */
    public static <P> Tally bySearch(List<P> sample, Coding<P, ?> coding, Budget budget) {
        List<Reconstruction<P>> searches = sample.parallelStream()
                .map(one -> coding.patternsLike(one, budget))
                .toList();
        long ambiguous = searches.stream().filter(Reconstruction::ambiguous).count();
        long undecided = searches.stream().filter(Reconstruction::undecided).count();
        return new Tally(sample.size(), (int) ambiguous, (int) undecided);
    }

    /** Tests each pattern against the others in the sample only. Copies of a pattern count once. */
    public static <P> Tally withinSample(List<P> sample, Function<P, Bag<?>> code) {
        List<P> different = sample.stream().distinct().toList();
        // Group by hash first, so that only the codes that might be equal are held in memory together.
        long ambiguous = different.parallelStream()
                .collect(Collectors.groupingBy(pattern -> code.apply(pattern).hashCode()))
                .values()
                .stream()
                .filter(suspects -> suspects.size() > 1)
                .flatMap(suspects ->
                        suspects.stream().collect(Collectors.groupingBy(code, Collectors.counting())).values().stream())
                .filter(alike -> alike > 1)
                .reduce(0L, Long::sum);
        return new Tally(different.size(), (int) ambiguous, 0);
    }

    /** The percentage known to be ambiguous. The top of its 95% interval supposes that every undecided one is too. */
    public Estimate percent() {
        Estimate known = Estimate.proportion((double) ambiguous / patterns, patterns);
        Estimate possible = Estimate.proportion((double) (ambiguous + undecided) / patterns, patterns);
        return new Estimate(100 * known.value(), 100 * known.low(), 100 * possible.high());
    }
}
