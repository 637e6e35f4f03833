package org.tessera.fragment;

import java.util.List;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import org.tessera.core.Seed;
import org.tessera.stimulus.Stimulus;

/** Fragments of the stage below, not of the retina. A unit of that stage has a negative pool if it has none. */
public non-sealed interface StackedLibrary extends Library {
    /** Takes its fragments from frames of the stage below in drift, unless it chooses them by labels. */
    default void learn(Iterable<Frame> frames, IntUnaryOperator poolOf) {}

    /** Whether its fragments are chosen by labels, and have not been yet. */
    default boolean needsLabels() {
        return false;
    }

    /** If it {@link #needsLabels}, chooses its fragments, given the stage below's response to labelled examples. */
    default void study(
            List<Stimulus> examples, Function<List<Stimulus>, List<Frame>> below, IntUnaryOperator poolOf, Seed seed) {}

    /** Adds to a frame what it detects in one of the stage below. */
    void respond(Frame below, IntUnaryOperator poolOf, F1 f1, Frame into);

    /** The most units that could respond to a frame of the stage below, if it had every fragment there. */
    default int mostActive(Frame below, IntUnaryOperator poolOf) {
        return size();
    }
}
