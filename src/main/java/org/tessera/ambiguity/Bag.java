package org.tessera.ambiguity;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;

/** A pattern's code: the fragments that it has, without their positions. */
public final class Bag<F> {
    private final Map<F, Integer> counts;

    /** Wraps a map of counts, without copying it. They must all be positive. */
    Bag(Map<F, Integer> counts) {
        this.counts = counts;
    }

    public Bag(Iterable<? extends F> fragments, Repeats repeats) {
        this(new LinkedHashMap<>());
        for (F fragment : fragments) {
            counts.merge(fragment, 1, repeats == Repeats.COUNTED ? Integer::sum : Integer::max);
        }
    }

    /** The count of each type of fragment, in the order in which they were first given. */
    public Map<F, Integer> counts() {
        return Collections.unmodifiableMap(counts);
    }

    public int count(F fragment) {
        return counts.getOrDefault(fragment, 0);
    }

    /** The sum of the counts. */
    public int size() {
        return counts.values().stream().mapToInt(Integer::intValue).sum();
    }

    /** The paper's measure of similarity (§2.2): the fragments in both codes, as a share of those in either. */
    public double overlap(Bag<F> other) {
        int shared = counts.entrySet().stream()
                .mapToInt(entry -> Math.min(entry.getValue(), other.count(entry.getKey())))
                .sum();
        return overlap(shared, size(), other.size());
    }

    static double overlap(int shared, int size, int otherSize) {
        return size + otherSize == 0 ? 1 : (double) shared / (size + otherSize - shared);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Bag<?> code && counts.equals(code.counts);
    }

    @Override
    public int hashCode() {
        // A map's own hash is a plain sum, which is often the same for the codes of different patterns.
        long hash = 0;
        for (Map.Entry<F, Integer> entry : counts.entrySet()) {
            hash += entry.getValue() * Hashing.mix(entry.getKey().hashCode());
        }
        return Long.hashCode(hash);
    }

    @Override
    public String toString() {
        return counts.toString();
    }
}
