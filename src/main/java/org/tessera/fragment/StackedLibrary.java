package org.tessera.fragment;

import java.util.function.IntUnaryOperator;

/** Fragments of the stage below, not of the retina. */
public sealed interface StackedLibrary extends Library permits ConjunctionLibrary, RelationLibrary {
    /** Adds to a frame what it detects in one of the stage below. A unit's pool is negative if it has none. */
    void respond(Frame below, IntUnaryOperator poolOf, F1 f1, Frame into);
}
