package org.tessera.ambiguity;

import static org.tessera.core.InputException.require;

import java.util.List;
import org.tessera.core.Progress;
import org.tessera.core.Size;
import org.tessera.fragment.Joints;
import org.tessera.stimulus.Moves;

/**
 * Exact counts over every pattern of a size.
 *
 * @param fragments how many types of fragment occur
 * @param ambiguous how many patterns share their code with another
 */
public record Census(long patterns, long fragments, long ambiguous) {
    /** The most pixels or segments. Each one more doubles the patterns, and this many take minutes. */
    public static final int MAX_BITS = 30;

    private static final int LARGEST_GRID = 4;

    /** Counts the connected shapes of two or more segments that fit a square grid, up to translation. */
    public static Census ofLines(int grid, Moves moves, Joints joints, Repeats repeats, Progress progress) {
        require(grid >= 2, "a grid needs at least 2 points to a side, not %d", grid);
        require(
                grid <= LARGEST_GRID,
                "a grid of %d has 40 or more segments, and so at least 2^40 sets of them; a census stops at 2^%d",
                grid,
                MAX_BITS);
        int segments = moves.segmentsOn(grid).size();
        requireCountable(segments, "a grid of " + grid + " has " + segments + " such segments");
        return new Enumeration(new LineSpace(grid, moves, joints), repeats).run(progress);
    }

    /** Counts the binary patches of a size, whose parts are all their windows of these sizes. */
    public static Census ofPatches(Size patch, List<Size> parts, Repeats repeats, Progress progress) {
        requireCountable(patch.area(), "a patch of " + patch + " has " + patch.area() + " pixels");
        return new Enumeration(new PatchSpace(PatchParts.all(patch, parts)), repeats).run(progress);
    }

    private static void requireCountable(int bits, String what) {
        require(bits <= MAX_BITS, "%s, and so 2^%d sets of them; a census stops at 2^%d", what, bits, MAX_BITS);
    }

    public double ambiguousShare() {
        return (double) ambiguous / patterns;
    }
}
