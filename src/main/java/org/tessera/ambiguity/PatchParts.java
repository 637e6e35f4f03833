package org.tessera.ambiguity;

import static org.tessera.core.InputException.require;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.tessera.core.Region;
import org.tessera.core.Size;

/** The windows through which the parts of a patch are seen (§2.2). A window that is given twice counts once. */
public record PatchParts(Size patch, List<Region> windows) {
    /** The most pixels in all the windows together, which bounds the memory of a search. */
    private static final int MAX_PIXELS = 4_000_000;

    public PatchParts {
        Patch.requireFits(patch);
        windows = windows.stream().distinct().toList();
        require(!windows.isEmpty(), "a patch needs at least one part");
        long pixels = 0;
        for (Region window : windows) {
            require(Region.of(patch).contains(window), "the window %s is not inside a patch of %s", window, patch);
            pixels += window.size().area();
        }
        require(pixels <= MAX_PIXELS, "the parts have %,d pixels in all; the limit is %,d", pixels, MAX_PIXELS);
    }

    /** Every window of each of these sizes. */
    public static PatchParts all(Size patch, List<Size> sizes) {
        Patch.requireFits(patch);
        List<Region> windows = new ArrayList<>();
        for (Size size : sizes) {
            require(patch.union(size).equals(patch), "a part of %s does not fit a patch of %s", size, patch);
            Region.of(patch).placesFor(size).forEach(corner -> windows.add(Region.of(corner, size)));
        }
        return new PatchParts(patch, windows);
    }

    public static PatchParts all(Size patch, Size... sizes) {
        return all(patch, List.of(sizes));
    }

    /** The windows of one size whose left and top edges are both among these offsets. */
    public static PatchParts at(Size patch, Size size, List<Integer> offsets) {
        return new PatchParts(
                patch,
                all(patch, size).windows.stream()
                        .filter(window -> offsets.contains(window.x()) && offsets.contains(window.y()))
                        .toList());
    }

    public PatchParts and(PatchParts more) {
        return new PatchParts(
                patch, Stream.concat(windows.stream(), more.windows.stream()).toList());
    }

    /** The different sizes of the windows. */
    public List<Size> sizes() {
        return windows.stream().map(Region::size).distinct().toList();
    }

    /** What each window shows of a patch. */
    public List<Patch> of(Patch whole) {
        require(whole.size().equals(patch), "these are the parts of a patch of %s, not %s", patch, whole.size());
        return windows.stream().map(whole::part).toList();
    }
}
