package org.tessera.pooling;

import java.util.List;
import org.tessera.core.Seed;
import org.tessera.fragment.Appearances;
import org.tessera.fragment.Frame;
import org.tessera.stimulus.Pattern;
import org.tessera.stimulus.Stimulus;

/**
 * A way in which F1 units come to share a pool. A {@link Rule} gathers one fragment from many positions. An
 * equivalence, such as {@link Succession}, {@linkplain F2#join joins} the pools of different fragments. Either serves
 * any kind of F1.
 */
@FunctionalInterface
public interface Pooling {
    /**
     * The data that a way of pooling may learn from.
     *
     * @param sweeps F1's activity as the patterns drift, as {@link Rule#learn} describes it
     * @param sequences the patterns, with each thing's views together and in order
     * @param examples labelled stimuli, given only if it {@link #needsLabels}. Background has an empty label
     * @param f1 looks up which fragment appears where in a pattern
     */
    record Experience(
            Iterable<List<Frame>> sweeps, List<List<Pattern>> sequences, List<Stimulus> examples, Appearances f1) {}

    /** Rewires the pools. */
    void pool(Experience seen, F2 f2, Seed seed);

    /** Whether it learns from labelled examples, and so waits for them. */
    default boolean needsLabels() {
        return false;
    }
}
