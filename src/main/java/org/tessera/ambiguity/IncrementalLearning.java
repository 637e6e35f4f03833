package org.tessera.ambiguity;

import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * The learning that §2.1 leaves open: "specific new fragments can be added to the system to deal with specific
 * ambiguities". When the fragments added so far cannot tell a pattern from a rival, one more is added: the one that
 * would also have resolved the most pairs met before.
 */
public final class IncrementalLearning<F> {
    private final Set<F> added = new LinkedHashSet<>();
    private final Map<F, Integer> pairsCured = new HashMap<>();

    public void meet(Confusion<F> confusion) {
        for (Set<F> cures : confusion.cures()) {
            cures.forEach(fragment -> pairsCured.merge(fragment, 1, Integer::sum));
            if (Collections.disjoint(added, cures)) {
                cures.stream()
                        .max(Comparator.comparingInt(fragment -> pairsCured.getOrDefault(fragment, 0)))
                        .ifPresent(added::add);
            }
        }
    }

    /** The fragments added so far, in order. */
    public List<F> added() {
        return List.copyOf(added);
    }
}
