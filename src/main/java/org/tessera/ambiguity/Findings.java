package org.tessera.ambiguity;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** The patterns that a search has found so far, and the steps that it has spent. */
final class Findings<P> {
    private final Budget budget;
    private final List<P> patterns = new ArrayList<>();
    private long steps;
    private long found;
    private boolean stopped;

    Findings(Budget budget) {
        this.budget = budget;
    }

    /** Takes a step if the budget allows one. Once it does not, the search is incomplete. */
    boolean step() {
        stopped |= ++steps > budget.steps() || found >= budget.patterns();
        return !stopped;
    }

    /** Counts work that led to no step, so that a budget takes about as long on a large pattern as on a small one. */
    void charge(int work) {
        steps += work;
    }

    boolean stopped() {
        return stopped;
    }

    /** Counts a pattern, which is built only if it is to be kept. */
    void add(Supplier<P> pattern) {
        if (found++ < budget.kept()) {
            patterns.add(pattern.get());
        }
    }

    Reconstruction<P> result(boolean reachedEverywhere) {
        return new Reconstruction<>(patterns, found, reachedEverywhere && !stopped);
    }
}
