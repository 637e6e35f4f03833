package org.tessera.study.psychophysics;

import static org.tessera.core.InputException.require;

import java.util.List;
import java.util.function.Function;
import org.tessera.core.Names;
import org.tessera.core.Settings;
import org.tessera.measure.Observer;
import org.tessera.stimulus.Drift;
import org.tessera.stimulus.PictureFamily;

/**
 * A config's {@code protocol} section.
 *
 * @param families whose pairs are to be told apart; the one that drifted is familiar, and the others are novel
 * @param displacements from the trained place, in positions; the largest is "the new place"
 * @param places the numbers of other places practised at, after each of which transfer is tested
 * @param practiceFrames the length of a spell of practice at one place
 * @param noise the network's internal noise, in pools
 * @param rivalNoise that of the rival accounts, whose mismatch runs from 0 to 1
 */
record Protocol(
        List<PictureFamily> families,
        int observers,
        List<Integer> displacements,
        List<Integer> places,
        long practiceFrames,
        double noise,
        double rivalNoise) {
    private static final int MOST_OBSERVERS = 200;
    private static final int MOST_PLACES = 10_000;

    Protocol {
        require(!families.isEmpty(), "families must name at least one");
        require(
                observers >= 2 && observers <= MOST_OBSERVERS,
                "observers must be from 2 to %d, not %d",
                MOST_OBSERVERS,
                observers);
        families = families.stream().distinct().toList();
        displacements = displacements.stream().distinct().sorted().toList();
        places = places.stream().distinct().sorted().toList();
        require(
                displacements.size() >= 2 && displacements.get(0) == 0,
                "displacements must be 0 and at least one above it");
        require(
                !places.isEmpty() && places.get(0) >= 0 && places.get(places.size() - 1) <= MOST_PLACES,
                "places must list numbers from 0 to %,d",
                MOST_PLACES);
        Drift.requireFrames(practiceFrames);
        Observer.requireNoise(noise);
        Observer.requireNoise(rivalNoise);
    }

    static Protocol from(Settings settings) {
        return new Protocol(
                list(
                        settings,
                        "families",
                        List.of("drawings", "checkerboards", "dot-clouds"),
                        name -> Names.constant(Settings.asText(name), PictureFamily.class)),
                settings.integer("observers", 6),
                list(settings, "displacements", List.of(0, 1, 2, 4, 6, 9), Settings::asInt),
                list(settings, "places", List.of(0, 4, 8, 16, 32), Settings::asInt),
                settings.get("practice-frames", 60_000, Settings::asLong),
                settings.number("noise", 8),
                settings.number("rival-noise", 0.03));
    }

    int farthest() {
        return displacements.get(displacements.size() - 1);
    }

    private static <T> List<T> list(Settings settings, String key, List<?> fallback, Function<Object, T> convert) {
        return settings.get(key, fallback, value -> Settings.asList(value, convert));
    }
}
