package org.tessera.fragment;

import org.tessera.core.Size;

/** Decides which matches of picture fragments make a unit fire, and how strongly. */
@FunctionalInterface
interface Contest {
    /** Is told of a unit that fires. */
    @FunctionalInterface
    interface Winners {
        void add(int fragment, int x, int y, float strength);
    }

    /** The contest in one picture. */
    @FunctionalInterface
    interface Heat {
        /**
         * Takes a site's correlation with each fragment that it was compared with: all of them, in order, unless they
         * are in {@link FragmentGroups}. Sites come in reading order.
         */
        void enter(int x, int y, int[] compared, float[] correlations);

        /** Whether any fragment is looked for at a site. */
        default boolean heeds(int x, int y) {
            return true;
        }

        /** Follows the last site. */
        default void close() {}
    }

    Heat open(Size picture, Winners winners);

    /** The correlation that a match must pass. */
    default float floor() {
        return 0;
    }
}
