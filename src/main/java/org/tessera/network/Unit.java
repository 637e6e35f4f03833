package org.tessera.network;

import org.tessera.core.Position;

/** Identifies one unit of a network, to record from. Its {@code toString} is its name in tables and figures. */
public sealed interface Unit {
    /** The first stage's F1 unit for a fragment type at a pixel, at the finest level. */
    record Local(int type, Position at) implements Unit {
        @Override
        public String toString() {
            return "F1 unit " + type + " at " + at;
        }
    }

    /** A pool, numbered through the stages. */
    record Pool(int number) implements Unit {
        @Override
        public String toString() {
            return "pool " + number;
        }
    }

    /** The conjunction unit for a label. */
    record Conjunction(String label) implements Unit {
        @Override
        public String toString() {
            return "conjunction unit " + label;
        }
    }
}
