package org.tessera.ambiguity;

import static org.tessera.core.InputException.require;

/**
 * How far one search may go. It is counted in steps, not seconds, so that a result is the same on any machine.
 *
 * @param steps the most pixels or segments that may be tried
 * @param patterns the search stops when it has found this many
 * @param kept how many of the patterns are handed back; the rest are only counted
 */
public record Budget(long steps, long patterns, int kept) {
    /** A few seconds of search. */
    public static final long DEFAULT_STEPS = 100_000_000;

    /** Enough to tell unique from ambiguous. */
    public static final Budget TO_DECIDE = new Budget(DEFAULT_STEPS, 2, 2);

    /** Enough to find and keep every pattern, unless there are more than anyone would look at. */
    public static final Budget TO_LIST = new Budget(DEFAULT_STEPS, 100_000, 100_000);

    public Budget {
        requireSteps(steps);
        require(patterns >= 2 && kept >= 0, "a search must look for at least 2 patterns, and keep 0 or more");
    }

    public static void requireSteps(long steps) {
        require(steps >= 1, "a budget must be at least 1 step, not %d", steps);
    }

    /** Counts every pattern, and keeps the first few. */
    public static Budget toCount(long steps, int kept) {
        return new Budget(steps, Long.MAX_VALUE, kept);
    }
}
