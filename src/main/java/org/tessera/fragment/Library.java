package org.tessera.fragment;

import java.util.List;
import java.util.Optional;
import org.tessera.core.Region;
import org.tessera.stimulus.Picture;
import org.tessera.tensor.Tensor;

/** The fragment types that an F1 has a detector for, numbered from 0. All that it learns it keeps in its tensors. */
public sealed interface Library permits PatternLibrary, StackedLibrary {
    /** The start of the names of its tensors. Controls are given copies of those. */
    String TENSORS = "f1/library/";

    /**
     * An array for {@code tessera export}.
     *
     * @param suffix ends its name
     * @param meaning its axes, and what it holds
     */
    record Export(String suffix, Tensor values, String meaning) {}

    /** How many fragment types it has. */
    int size();

    /** The part of the retina in which a type has detectors, if not everywhere. */
    default Optional<Region> field(int type) {
        return Optional.empty();
    }

    /** A fragment as a small square, with a pixel for each sample, if it is one. It is detected at its centre. */
    default Optional<Picture> picture(int type) {
        return Optional.empty();
    }

    /** A fragment as a pair of segments, if it is one. */
    default Optional<LineFragment> lines(int type) {
        return Optional.empty();
    }

    /** The pools of the stage below that make up a fragment, if any do. */
    default int[] parts(int type) {
        return new int[0];
    }

    /** What is written under each of a fragment's {@link #parts} but the first. */
    default String link(int type) {
        return "and";
    }

    /** The width of a fragment on the retina, in positions. */
    default int side(int type) {
        return 1;
    }

    /** Its fragments as new arrays, given the number in the network of the first pool of the stage below. */
    default List<Export> export(int firstPoolBelow) {
        return List.of();
    }
}
