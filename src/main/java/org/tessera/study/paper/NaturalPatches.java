package org.tessera.study.paper;

import java.util.List;
import java.util.stream.Stream;
import org.tessera.ambiguity.Patch;
import org.tessera.ambiguity.Samples;
import org.tessera.core.Seed;
import org.tessera.core.Size;
import org.tessera.experiment.Photographs;
import org.tessera.stimulus.LaplacianOfGaussian;
import org.tessera.stimulus.Picture;

/** A source of square patches, cut from photographs that a filter has made black and white. */
record NaturalPatches(String name, List<Picture> binary, Seed seed) {
    NaturalPatches(Photographs photographs, LaplacianOfGaussian filter, Seed seed) {
        this(photographs.name() + " at σ = " + filter.sigma(), photographs.binary(filter), seed.derive("patches"));
    }

    static Size square(int side) {
        return new Size(side, side);
    }

    /** An endless stream of patches, in which common ones come again and again. */
    Stream<Patch> asTheyOccur(int side) {
        return Samples.patches(binary, square(side), seed.derive(side));
    }

    /** Patches that all differ. There are fewer than asked for if the pictures do not hold so many. */
    List<Patch> different(int side, int count) {
        return Samples.different(asTheyOccur(side), count);
    }
}
