package org.tessera.stimulus;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.IntSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.tessera.core.Region;
import org.tessera.core.Size;

/** Finds the stimuli that are copies of one another, which must not lie on both sides of a test. */
public final class Copies {
    /** Pictures of one label that correlate this well are one picture, saved again. */
    private static final double ALIKE = 0.98;

    /** The share of a picture's greatest contrast that counts as ink, when its margins are trimmed. */
    private static final double INK = 0.25;

    /** How many of a label's earlier pictures each is compared with. Exact copies are found at any distance. */
    private static final int MOST_COMPARED = 2000;

    private Copies() {}

    /** For each stimulus, the index of the first that it is a copy of, or else its own. */
    public static List<Integer> originals(List<Stimulus> stimuli) {
        Map<Pattern, Integer> firsts = new HashMap<>();
        int[] original = new int[stimuli.size()];
        Map<String, List<Integer>> pictures = new HashMap<>();
        for (int k = 0; k < original.length; k++) {
            Stimulus stimulus = stimuli.get(k);
            original[k] = Objects.requireNonNullElse(firsts.putIfAbsent(stimulus.pattern(), k), k);
            if (original[k] == k && stimulus.pattern() instanceof Picture) {
                pictures.computeIfAbsent(stimulus.label(), label -> new ArrayList<>())
                        .add(k);
            }
        }
        Map<Integer, Integer> near = new HashMap<>();
        pictures.values().stream()
                .filter(label -> label.size() > 2)
                .forEach(label -> near.putAll(nearCopies(label, stimuli)));
        return Arrays.stream(original).mapToObj(k -> near.getOrDefault(k, k)).toList();
    }

    /** Where all of a label's pictures are alike, that likeness is the class, and they are its examples. */
    private static Map<Integer, Integer> nearCopies(List<Integer> label, List<Stimulus> stimuli) {
        Map<Integer, Integer> copies = new HashMap<>();
        Map<Integer, Ink> earlier = new LinkedHashMap<>();
        for (int index : label) {
            Ink ink = new Ink(Picture.of(stimuli.get(index).pattern()));
            earlier.entrySet().stream()
                    .filter(other -> other.getValue().isLike(ink))
                    .findFirst()
                    .ifPresentOrElse(other -> copies.put(index, other.getKey()), () -> earlier.put(index, ink));
            if (earlier.size() > MOST_COMPARED) {
                earlier.remove(earlier.keySet().iterator().next());
            }
        }
        return earlier.size() > 1 ? copies : Map.of();
    }

    /** A picture without its margins, brightness or contrast, none of which the network heeds. */
    private static final class Ink {
        private final Size size;
        private final float[] greys;

        Ink(Picture picture) {
            Picture trimmed = trimmed(picture);
            size = trimmed.size();
            greys = trimmed.greys();
            double mean =
                    IntStream.range(0, greys.length).mapToDouble(k -> greys[k]).sum() / greys.length;
            double length = Math.sqrt(IntStream.range(0, greys.length)
                    .mapToDouble(k -> Math.pow(greys[k] - mean, 2))
                    .sum());
            for (int k = 0; k < greys.length; k++) {
                greys[k] = length == 0 ? 0 : (float) ((greys[k] - mean) / length);
            }
        }

        boolean isLike(Ink other) {
            double room = size.equals(other.size) ? 2 * (1 - ALIKE) : -1;
            for (int k = 0; room >= 0 && k < greys.length; k++) {
                room -= (greys[k] - other.greys[k]) * (greys[k] - other.greys[k]);
            }
            return room >= 0;
        }

        private static Picture trimmed(Picture picture) {
            float[] all = picture.greys();
            float ground = picture.background();
            int width = picture.size().width();
            double least = INK
                    * IntStream.range(0, all.length)
                            .mapToDouble(k -> Math.abs(all[k] - ground))
                            .max()
                            .orElse(0);
            int[] inked = IntStream.range(0, all.length)
                    .filter(k -> Math.abs(all[k] - ground) >= least)
                    .toArray();
            IntSummaryStatistics columns =
                    Arrays.stream(inked).map(k -> k % width).summaryStatistics();
            int top = inked[0] / width;
            return Warp.cut(
                    picture,
                    new Region(
                            columns.getMin(),
                            top,
                            columns.getMax() - columns.getMin() + 1,
                            inked[inked.length - 1] / width - top + 1));
        }
    }
}
