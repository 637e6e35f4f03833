package org.tessera.pooling;

/** Whether the fragments that an equivalence groups share a pool ({@code JOINED}), or are arranged as a control. */
public enum Joins {
    JOINED,
    /** Each fragment keeps a pool of its own. */
    APART,
    /** Pools of the same sizes, with their fragments dealt at random. */
    SHUFFLED
}
