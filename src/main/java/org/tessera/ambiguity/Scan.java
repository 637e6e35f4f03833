package org.tessera.ambiguity;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.tessera.core.Position;
import org.tessera.core.Region;
import org.tessera.core.Size;

/**
 * The order in which a search fills a patch: diagonal by diagonal, from the top-left corner. Every window meets its
 * own pixels in that same order, and windows are completed far sooner than row by row, so wrong guesses die early.
 */
final class Scan {
    private final PatchParts parts;
    private final List<Position> pixels;
    private final int[][] windowsOver;
    private final List<Size> sizes;
    private final List<List<Position>> partPixels;
    private final int[] sizeOfWindow;

    Scan(PatchParts parts) {
        this.parts = parts;
        List<Region> windows = parts.windows();
        pixels = inOrder(parts.patch());
        windowsOver = pixels.stream()
                .map(pixel -> IntStream.range(0, windows.size())
                        .filter(window -> windows.get(window).contains(pixel.x(), pixel.y()))
                        .toArray())
                .toArray(int[][]::new);
        sizes = parts.sizes();
        partPixels = sizes.stream().map(Scan::inOrder).toList();
        sizeOfWindow = windows.stream()
                .map(PatchParts::sizeOf)
                .mapToInt(sizes::indexOf)
                .toArray();
    }

    private static List<Position> inOrder(Size size) {
        return Region.of(size).placesFor(new Size(1, 1)).stream()
                .sorted(Comparator.comparingInt(pixel -> pixel.x() + pixel.y()))
                .toList();
    }

    Size patch() {
        return parts.patch();
    }

    List<Position> pixels() {
        return pixels;
    }

    /** The windows that show the pixel which is filled at this turn. */
    int[] windowsOver(int turn) {
        return windowsOver[turn];
    }

    List<Size> sizes() {
        return sizes;
    }

    /** The pixels of a part in order, for one of the {@link #sizes}. */
    List<Position> partPixels(int size) {
        return partPixels.get(size);
    }

    /** For each window, its place among the {@link #sizes}. */
    int[] sizeOfEachWindow() {
        return sizeOfWindow.clone();
    }
}
