package org.tessera.ambiguity;

/** A way to cut patterns of type {@code P} into fragments of type {@code F}, and to put them together again. */
public interface Coding<P, F> {
    Bag<F> codeOf(P pattern);

    /** Searches all possible patterns for those with this code. */
    Reconstruction<P> reconstruct(Bag<F> code, Budget budget);

    /** Searches for the patterns that have this one's code, itself included. */
    default Reconstruction<P> patternsLike(P pattern, Budget budget) {
        requireSearchable(pattern);
        return reconstruct(codeOf(pattern), budget);
    }

    /** Refuses a pattern that the search could not find, since its count would then leave the pattern itself out. */
    default void requireSearchable(P pattern) {}

    /** The steps that one search is given, unless the user says otherwise. */
    default long defaultSteps() {
        return Budget.DEFAULT_STEPS;
    }
}
