package org.tessera.pooling;

/** Whether pools are joined as an equivalence found, or as in a control. */
public enum Joins {
    JOINED,
    /** Plain fragments: each has a pool of its own. */
    APART,
    /** Pools of the same sizes, with their fragments dealt at random. */
    SHUFFLED
}
