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

/** Square patches of the photographs, once one filter has made them binary. */
final class NaturalPatches {
    private final String name;
    private final List<Picture> binary;
    private final Seed seed;

    NaturalPatches(Photographs photographs, LaplacianOfGaussian filter, Seed seed) {
        name = photographs.name() + " at σ = " + filter.sigma();
        binary = photographs.binary(filter);
        this.seed = seed.derive("patches");
    }

    static Size square(int side) {
        return new Size(side, side);
    }

    String name() {
        return name;
    }

    /** Patches as they occur, the common ones again and again. */
    Stream<Patch> asTheyOccur(int side) {
        return Samples.patches(binary, square(side), seed.derive(side));
    }

    /** Patches that all differ. There are fewer than asked for if the pictures do not hold so many. */
    List<Patch> different(int side, int count) {
        return Samples.different(asTheyOccur(side), count);
    }
}
