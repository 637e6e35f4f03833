package org.tessera.study.attention;

import static org.tessera.core.InputException.require;

import java.util.List;
import java.util.function.Function;
import org.tessera.core.Settings;
import org.tessera.stimulus.SceneFamily;

/**
 * A config's {@code curves} section: the points of each curve. A curve with none is left out.
 *
 * @param window sides of square windows of attention
 * @param windowScenes what those are tried on
 * @param windowSubset whether shapes are also sought as subsets in each window, which is slow for pictures
 */
record Levels(
        List<Integer> clutter,
        List<Integer> overlay,
        List<Integer> window,
        SceneFamily windowScenes,
        boolean windowSubset,
        List<Double> occlusion) {
    Levels {
        clutter.forEach(windowScenes::clutter);
        overlay.forEach(windowScenes::overlay);
        occlusion.forEach(windowScenes::occlusion);
        int most = Math.min(windowScenes.size().width(), windowScenes.size().height());
        window.forEach(side -> require(side >= 1 && side <= most, "a window must be from 1 to %d, not %d", most, side));
    }

    static Levels from(Settings settings, SceneFamily plain) {
        return new Levels(
                list(settings, "clutter", Settings::asInt),
                list(settings, "overlay", Settings::asInt),
                list(settings, "window", Settings::asInt),
                plain.clutter(settings.integer("window-clutter", 20)),
                settings.flag("window-subset", false),
                list(settings, "occlusion", Settings::asNumber));
    }

    private static <T extends Comparable<T>> List<T> list(Settings settings, String key, Function<Object, T> convert) {
        return settings.get(key, List.of(), value -> Settings.asList(value, convert)).stream()
                .distinct()
                .sorted()
                .toList();
    }
}
