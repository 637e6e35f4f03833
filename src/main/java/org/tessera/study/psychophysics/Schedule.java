package org.tessera.study.psychophysics;

import static org.tessera.core.InputException.require;

import java.util.List;
import java.util.TreeSet;
import org.tessera.core.Key;
import org.tessera.stimulus.Drift;
import org.tessera.stimulus.PictureFamily;

/** A config's {@code protocol} section: who is tested, where, and after how much practice. */
record Schedule(
        @Key(
                or = "[drawings, checkerboards, dot-clouds]",
                means = "the families that are tested. The one that drifted is familiar, and the others are novel")
        List<PictureFamily> families,

        @Key(or = "6", in = "[2, 200]", means = "how many observers each family has")
        int observers,

        @Key(
                or = "[0, 1, 2, 4, 6, 9]",
                in = "[0, )",
                means = "the distances from the trained place that are tested, starting with 0")
        List<Integer> displacements,

        @Key(
                or = "[0, 4, 8, 16, 32]",
                in = "[0, 10000]",
                means = "the numbers of further places of practice after which transfer is tested")
        List<Integer> places,

        @Key(or = "60000", in = "[0, )", means = "the frames of practice at each place")
        long practiceFrames,

        @Key(or = "8", in = "(0, 1000000]", means = "the standard deviation of the network's internal noise, in pools")
        double noise,

        @Key(or = "0.03", in = "(0, 1000000]", means = "the same for the rival models, whose mismatch runs from 0 to 1")
        double rivalNoise) {
    Schedule {
        families = families.stream().distinct().toList();
        displacements = List.copyOf(new TreeSet<>(displacements));
        places = List.copyOf(new TreeSet<>(places));
        require(
                displacements.size() >= 2 && displacements.get(0) == 0,
                "displacements must be 0 and at least one above it");
        require(!places.isEmpty(), "places must list at least one number");
        Drift.requireFrames(practiceFrames);
    }

    int farthest() {
        return displacements.get(displacements.size() - 1);
    }
}
