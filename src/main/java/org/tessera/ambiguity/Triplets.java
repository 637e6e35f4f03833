package org.tessera.ambiguity;

import static org.tessera.core.InputException.require;

import java.util.LinkedHashMap;
import java.util.Map;
import org.tessera.core.Size;

/** Minsky and Papert's features (§3.1): every three black pixels of a figure, taken up to translation. */
public final class Triplets {
    /** The longest side. A black square of this size already has 178 million triplets. */
    private static final int MAX_SIDE = 32;

    private Triplets() {}

    /**
     * The figure's 3-vector spectrum. A triplet is numbered by the steps from its first pixel to the other two, so the
     * numbers are comparable between figures of one size.
     */
    public static Bag<Integer> codeOf(Patch figure) {
        Size size = figure.size();
        require(size.longerSide() <= MAX_SIDE, "a figure of %s has too many triplets", size);
        // On rows twice as wide, the difference of two places tells the step between them.
        int[] places = figure.blackPixels().stream()
                .mapToInt(pixel -> 2 * size.width() * pixel.y() + pixel.x())
                .toArray();
        int steps = 2 * size.area();
        int[] spectrum = new int[steps * steps];
        for (int first = 0; first < places.length; first++) {
            for (int second = first + 1; second < places.length; second++) {
                for (int third = second + 1; third < places.length; third++) {
                    spectrum[(places[second] - places[first]) * steps + places[third] - places[first]]++;
                }
            }
        }
        Map<Integer, Integer> counts = new LinkedHashMap<>();
        for (int triplet = 0; triplet < spectrum.length; triplet++) {
            if (spectrum[triplet] > 0) {
                counts.put(triplet, spectrum[triplet]);
            }
        }
        return new Bag<>(counts);
    }

    /** How many different triplets fit a patch: those that touch both its top row and its left column. */
    public static long types(Size patch) {
        long width = patch.width();
        long height = patch.height();
        return chooseThree(width * height)
                - chooseThree((width - 1) * height)
                - chooseThree(width * (height - 1))
                + chooseThree((width - 1) * (height - 1));
    }

    private static long chooseThree(long pixels) {
        return pixels * (pixels - 1) * (pixels - 2) / 6;
    }
}
