package org.tessera.pooling;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import org.tessera.core.Key;
import org.tessera.core.Kind;
import org.tessera.core.Parameters;
import org.tessera.core.Position;
import org.tessera.core.Seed;
import org.tessera.core.Size;
import org.tessera.fragment.Appearances;
import org.tessera.fragment.Appearances.Appearance;
import org.tessera.fragment.Appearances.Look;
import org.tessera.motion.Still;
import org.tessera.stimulus.Pattern;
import org.tessera.stimulus.Picture;

/**
 * Equivalence by replacement (§3.4): fragments share a pool if they appear at the same place in pictures that are
 * otherwise mostly the same. It is told neither which pictures belong together nor their order.
 */
@Kind(name = "replacement", means = "pools the fragments seen at one place in pictures that are otherwise alike")
public record Replacement(
        @Key(or = "300", in = "[1, 65535]", means = "the most pools to make")
        int count,

        @Key(or = "3", in = "[1, 99]", means = "the most fragments in a pool")
        int appearances)
        implements Pooling {
    private static final int MOST_PATTERNS = 5000;

    /** Two pictures are mostly the same if more than this share of their fragments are. */
    private static final double UNCHANGED = 0.5;

    /** Pictures are compared fragment by fragment only with those whose pixels are nearest. */
    private static final int NEAREST = 12;

    public Replacement {
        Parameters.check(Replacement.class, count, appearances);
    }

    @Override
    public void pool(Experience seen, F2 f2, Seed seed) {
        List<Pattern> patterns = Arrays.stream(
                        seed.derive("order").permutation(seen.sequences().size()))
                .boxed()
                .flatMap(k -> seen.sequences().get(k).stream())
                .limit(MOST_PATTERNS)
                .toList();
        Map<Integer, List<Look>> alike = new ConcurrentHashMap<>();
        List<List<Appearance>> pools = IntStream.range(0, count)
                .parallel()
                .mapToObj(pool -> {
                    SplittableRandom random = seed.derive(pool).random();
                    int drawn = random.nextInt(patterns.size());
                    return seen.f1()
                            .look(patterns.get(drawn))
                            .any(random)
                            .map(first -> gather(
                                    first,
                                    alike.computeIfAbsent(
                                            drawn, k -> mostlyLike(patterns.get(k), patterns, seen.f1()))))
                            .orElse(List.of());
                })
                .toList();
        f2.join(seen.f1(), pools, seed);
    }

    private List<Appearance> gather(Appearance first, List<Look> others) {
        List<Appearance> pool = new ArrayList<>(List.of(first));
        for (int k = 0; k < others.size() && pool.size() < appearances; k++) {
            others.get(k).at(first.at()).ifPresent(other -> other.join(pool));
        }
        return pool;
    }

    private static List<Look> mostlyLike(Pattern pattern, List<Pattern> all, Appearances f1) {
        Look own = f1.look(pattern);
        double[] distances =
                all.stream().mapToDouble(other -> distance(pattern, other)).toArray();
        return IntStream.range(0, distances.length)
                .filter(k -> distances[k] > 0 && Double.isFinite(distances[k]))
                .boxed()
                .sorted(Comparator.comparingDouble(k -> distances[k]))
                .limit(NEAREST)
                .map(k -> f1.look(all.get(k)))
                .filter(other -> shareUnchanged(own, other, pattern.size(), Math.max(1, f1.side() / 3)) > UNCHANGED)
                .toList();
    }

    private static double shareUnchanged(Look first, Look second, Size size, int step) {
        int seen = 0;
        int unchanged = 0;
        for (int y = 0; y < size.height(); y += step) {
            for (int x = 0; x < size.width(); x += step) {
                Optional<Appearance> one = first.at(new Position(x, y));
                Optional<Appearance> other = second.at(new Position(x, y));
                seen += one.isPresent() || other.isPresent() ? 1 : 0;
                unchanged +=
                        one.isPresent() && other.filter(one.get()::looksLike).isPresent() ? 1 : 0;
            }
        }
        return (double) unchanged / seen;
    }

    private static double distance(Pattern first, Pattern second) {
        if (!first.size().equals(second.size())) {
            return Double.POSITIVE_INFINITY;
        }
        Picture one = Still.light(first);
        Picture other = Still.light(second);
        double sum = 0;
        for (int y = 0; y < first.size().height(); y++) {
            for (int x = 0; x < first.size().width(); x++) {
                sum += Math.abs(one.grey(x, y) - other.grey(x, y));
            }
        }
        return sum;
    }
}
