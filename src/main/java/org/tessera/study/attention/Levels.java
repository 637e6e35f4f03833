package org.tessera.study.attention;

import java.util.List;
import java.util.TreeSet;
import org.tessera.core.Key;

/** A config's {@code curves} section: the points of each curve. A curve with none is left out. */
record Levels(
        @Key(or = "[]", in = "[0, 10000]", means = "numbers of scraps of other shapes, beside those sought")
        List<Integer> clutter,

        @Key(or = "[]", in = "[0, 10000]", means = "numbers of scraps that may lie anywhere")
        List<Integer> overlay,

        @Key(or = "[]", in = "[1, )", means = "sides of square windows of attention")
        List<Integer> window,

        @Key(or = "20", in = "[0, 10000]", means = "the number of scraps among which those windows are tried")
        int windowClutter,

        @Key(or = "false", means = "whether the subset rule is also tried in every window, which is slow for pictures")
        boolean windowSubset,

        @Key(or = "[]", in = "[0, 1)", means = "shares of each shape that are hidden")
        List<Double> occlusion) {
    Levels {
        clutter = List.copyOf(new TreeSet<>(clutter));
        overlay = List.copyOf(new TreeSet<>(overlay));
        window = List.copyOf(new TreeSet<>(window));
        occlusion = List.copyOf(new TreeSet<>(occlusion));
    }
}
