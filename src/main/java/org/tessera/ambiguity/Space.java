package org.tessera.ambiguity;

/** All the patterns of one size, for a census. Each is a number whose bits are its pixels or its segments. */
interface Space {
    /** How many bits a pattern has. */
    int bits();

    /** The most fragments in a pattern. */
    int mostFragments();

    /** A cutter for one thread. */
    Cutter cutter();

    /** How many types of fragment occur, once every pattern has been read. */
    long fragmentTypes();

    /** Cuts patterns into fragments, each of which is given as a number that is unique to its type. */
    @FunctionalInterface
    interface Cutter {
        /** Writes a pattern's fragments, and gives their count, which is 0 if these bits are not a pattern. */
        int read(int pattern, long[] fragments);
    }
}
