package org.tessera.study.attention;

import java.util.List;
import java.util.TreeSet;
import org.tessera.core.Key;

/** A config's {@code curves} section: the levels at which each curve is measured. An empty curve is left out. */
record SearchCurves(
        @Key(
                or = "[]",
                in = "[0, 10000]",
                means = "numbers of scraps of other shapes, placed clear of the shapes to be found")
        List<Integer> clutter,

        @Key(or = "[]", in = "[0, 10000]", means = "numbers of scraps that may overlap the shapes to be found")
        List<Integer> overlay,

        @Key(or = "[]", in = "[1, )", means = "the sides of the square windows of attention that are tried")
        List<Integer> window,

        @Key(or = "20", in = "[0, 10000]", means = "the number of scraps in the scenes on which the windows are tried")
        int windowClutter,

        @Key(or = "false", means = "whether each window also reports every shape whose pools are all active (slow)")
        boolean windowSubset,

        @Key(or = "[]", in = "[0, 1)", means = "shares of each shape that are hidden")
        List<Double> occlusion) {
    SearchCurves {
        clutter = List.copyOf(new TreeSet<>(clutter));
        overlay = List.copyOf(new TreeSet<>(overlay));
        window = List.copyOf(new TreeSet<>(window));
        occlusion = List.copyOf(new TreeSet<>(occlusion));
    }
}
