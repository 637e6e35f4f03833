package org.tessera.fragment;

/** The fragment types that an F1 has a detector for, numbered from 0. */
public sealed interface Library permits PatternLibrary, StackedLibrary {
    /** The start of the name of its tensor. */
    String TENSORS = "f1/library/";

    /** How many fragment types it has. */
    int size();

    /** Whether its fragments are chosen by labels, and have not been yet. */
    default boolean needsLabels() {
        return false;
    }

    /** How many pools its first so many types need. */
    default int poolsFor(int types) {
        return types;
    }

    /** Where pooling is wired, the pool of a type's detector at a position; negative if it has none. */
    default int poolOf(int type, int x, int y) {
        return type;
    }
}
