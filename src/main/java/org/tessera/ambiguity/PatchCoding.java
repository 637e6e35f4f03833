package org.tessera.ambiguity;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.tessera.core.Position;
import org.tessera.core.Region;
import org.tessera.core.Size;

/**
 * Binary patches, coded by their parts (§2.2). The search fills a patch pixel by pixel, for as long as every window can
 * show a part.
 */
public final class PatchCoding implements Coding<Patch, Patch> {
    private final PatchParts parts;
    private final Repeats repeats;
    private final List<Position> pixels;

    /** For each turn, the windows that show the pixel which is filled then. */
    private final int[][] windowsOver;

    private final List<Size> sizes;
    private final List<List<Position>> partPixels;
    private final int[] sizeOfWindow;

    public PatchCoding(PatchParts parts, Repeats repeats) {
        this.parts = parts;
        this.repeats = repeats;
        List<Region> windows = parts.windows();
        pixels = inOrder(parts.patch());
        windowsOver = pixels.stream()
                .map(pixel -> IntStream.range(0, windows.size())
                        .filter(window -> windows.get(window).contains(pixel.x(), pixel.y()))
                        .toArray())
                .toArray(int[][]::new);
        sizes = parts.sizes();
        partPixels = sizes.stream().map(PatchCoding::inOrder).toList();
        sizeOfWindow =
                windows.stream().map(Region::size).mapToInt(sizes::indexOf).toArray();
    }

    /**
     * Diagonal by diagonal, from the top-left corner. Every window meets its own pixels in that same order, and windows
     * are completed far sooner than row by row, so wrong guesses die early.
     */
    private static List<Position> inOrder(Size size) {
        return Region.of(size).placesFor(new Size(1, 1)).stream()
                .sorted(Comparator.comparingInt(pixel -> pixel.x() + pixel.y()))
                .toList();
    }

    @Override
    public Bag<Patch> codeOf(Patch patch) {
        return new Bag<>(parts.of(patch), repeats);
    }

    @Override
    public Reconstruction<Patch> reconstruct(Bag<Patch> code, Budget budget) {
        Findings<Patch> findings = new Findings<>(budget);
        fill(0, new int[pixels.size()], new PartTree(sizes, partPixels, sizeOfWindow, code, repeats), findings);
        return findings.result(true);
    }

    private void fill(int turn, int[] colours, PartTree tree, Findings<Patch> findings) {
        if (turn == colours.length) {
            findings.add(() -> patch(colours));
            return;
        }
        int[] windows = windowsOver[turn];
        for (int colour = 0; colour <= 1; colour++) {
            if (tree.advance(windows, colour)) {
                if (findings.step()) {
                    colours[turn] = colour;
                    fill(turn + 1, colours, tree, findings);
                }
                tree.retreat(windows, windows.length);
            }
        }
    }

    private Patch patch(int[] colours) {
        boolean[][] black = new boolean[parts.patch().height()][parts.patch().width()];
        for (int turn = 0; turn < colours.length; turn++) {
            black[pixels.get(turn).y()][pixels.get(turn).x()] = colours[turn] == 1;
        }
        return Patch.of(parts.patch(), (x, y) -> black[y][x]);
    }
}
