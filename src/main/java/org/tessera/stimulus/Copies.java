package org.tessera.stimulus;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.tessera.core.Size;

/** Finds stimuli that are copies of one another, so that one is not taught while its copy is tested. */
public final class Copies {
    /** Pictures of one label that correlate this well are one picture, saved again. */
    private static final double ALIKE = 0.98;

    /** The share of a picture's greatest contrast that counts as ink, when its margins are trimmed. */
    private static final double INK = 0.25;

    /** How many of a label's earlier pictures each is compared with. Exact copies are found at any distance. */
    private static final int MOST_COMPARED = 2000;

    /** A copy may have been cropped by up to this many rows and columns. */
    private static final int MOST_CROPPED = 2;

    /** The least share of each picture that must overlap the other. */
    private static final double OVERLAP = 2.0 / 3;

    /** The squared distance past which a comparison is given up. It leaves room for cropping to alter the contrast. */
    private static final double FAR = 6 * (1 - ALIKE);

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

    /** Maps a label's near copies to their originals. If all its pictures are alike, none counts as a copy. */
    private static Map<Integer, Integer> nearCopies(List<Integer> label, List<Stimulus> stimuli) {
        Map<Integer, Integer> copies = new HashMap<>();
        Map<Integer, Trimmed> earlier = new LinkedHashMap<>();
        for (int index : label) {
            Trimmed ink = new Trimmed(Picture.of(stimuli.get(index).pattern()));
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

    /** A picture without its margins, brightness or contrast, since the network ignores all of those. */
    private static final class Trimmed {
        private final Size size;
        private final float[] greys;

        Trimmed(Picture picture) {
            Picture trimmed = Warp.cut(picture, picture.ink(INK));
            size = trimmed.size();
            greys = trimmed.normalised();
        }

        boolean isLike(Trimmed other) {
            int wider = size.width() - other.size.width();
            int taller = size.height() - other.size.height();
            if (Math.abs(wider) > MOST_CROPPED || Math.abs(taller) > MOST_CROPPED) {
                return false;
            }
            for (int y = Math.min(0, taller); y <= Math.max(0, taller); y++) {
                for (int x = Math.min(0, wider); x <= Math.max(0, wider); x++) {
                    if (isLikeAt(other, x, y)) {
                        return true;
                    }
                }
            }
            return false;
        }

        /** Whether the two correlate where they overlap, with the other's corner at a place in this one. */
        private boolean isLikeAt(Trimmed other, int x, int y) {
            int width = Math.min(size.width(), other.size.width());
            int height = Math.min(size.height(), other.size.height());
            int count = width * height;
            if (count < OVERLAP * Math.max(greys.length, other.greys.length)) {
                return false;
            }
            double distance = 0;
            double sum = 0;
            double otherSum = 0;
            double squares = 0;
            double otherSquares = 0;
            for (int row = 0; row < height; row++) {
                int start = (row + Math.max(0, y)) * size.width() + Math.max(0, x);
                int otherStart = (row + Math.max(0, -y)) * other.size.width() + Math.max(0, -x);
                for (int column = 0; column < width; column++) {
                    double grey = greys[start + column];
                    double otherGrey = other.greys[otherStart + column];
                    distance += (grey - otherGrey) * (grey - otherGrey);
                    if (distance > FAR) {
                        return false;
                    }
                    sum += grey;
                    otherSum += otherGrey;
                    squares += grey * grey;
                    otherSquares += otherGrey * otherGrey;
                }
            }
            double covariance = (squares + otherSquares - distance) / 2 - sum * otherSum / count;
            double spread = Math.sqrt((squares - sum * sum / count) * (otherSquares - otherSum * otherSum / count));
            // Plain blocks have no pattern to correlate, and differ only in size.
            return spread > 0 ? covariance >= ALIKE * spread : size.equals(other.size);
        }
    }
}
