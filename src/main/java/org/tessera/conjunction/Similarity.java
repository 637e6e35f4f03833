package org.tessera.conjunction;

/** How a taught example and a new code are compared. All but the first are learned, without labels, from sequences. */
public enum Similarity {
    /** By the overlap of their sets of active pools, or by the delta rule if a label has several examples. */
    OVERLAP,
    /** By their cosine, about the mean of familiar codes. */
    CORRELATION,
    /** The same, once the directions along which familiar codes vary have been evened out. */
    DECORRELATED,
    /** The same, once the directions along which a code varies within one sequence have been suppressed. */
    STEADY
}
