package org.tessera.ambiguity;

import static org.tessera.core.InputException.require;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.tessera.core.Position;
import org.tessera.core.Size;
import org.tessera.fragment.Joints;
import org.tessera.fragment.LineFragment;
import org.tessera.stimulus.LineShape;

/**
 * Connected line shapes, coded by the fragments that the network detects (§2.1).
 *
 * @param grid the search keeps to shapes that fit a square with this many points to a side
 */
public record LineCoding(Joints joints, Repeats repeats, int grid) implements Coding<LineShape, LineFragment> {
    /** The grid that holds any shape. */
    public static final int ANY_GRID = Size.MAX_SIDE;

    /** The most segments in a shape that is searched for. */
    public static final int MAX_SEGMENTS = 500;

    private static final long STEPS_IF_ENDLESS = 5_000_000;

    public LineCoding {
        require(
                grid >= 2 && grid <= ANY_GRID,
                "a grid must have from 2 to %d points to a side, not %d",
                ANY_GRID,
                grid);
    }

    @Override
    public Bag<LineFragment> codeOf(LineShape shape) {
        return new Bag<>(
                LineFragment.in(shape, joints).stream()
                        .map(LineFragment.Placed::fragment)
                        .toList(),
                repeats);
    }

    @Override
    public Reconstruction<LineShape> reconstruct(Bag<LineFragment> code, Budget budget) {
        require(code.size() > 0, "a code needs at least one fragment");
        return new LineSearch(this, code, budget).run();
    }

    /** Without repeats or a grid, a code often fits infinitely many shapes, so a long search would add nothing. */
    @Override
    public long defaultSteps() {
        return repeats == Repeats.IGNORED && grid == ANY_GRID ? STEPS_IF_ENDLESS : Budget.DEFAULT_STEPS;
    }

    @Override
    public void requireSearchable(LineShape shape) {
        int segments = shape.segments().size();
        require(segments >= 2, "has one segment, and so no fragment; a shape needs two or more");
        require(segments <= MAX_SEGMENTS, "has %,d segments; the search takes at most %d", segments, MAX_SEGMENTS);
        require(isConnected(shape), "is not connected; segments join only where they share a grid point");
        require(
                shape.size().longerSide() <= grid,
                "spans %s points, which does not fit a grid of %d",
                shape.size(),
                grid);
    }

    static boolean isConnected(LineShape shape) {
        Map<Position, List<Position>> unreached = new HashMap<>(shape.neighbours());
        Deque<Position> frontier =
                new ArrayDeque<>(List.of(shape.segments().get(0).start()));
        while (!frontier.isEmpty()) {
            List<Position> next = unreached.remove(frontier.pop());
            if (next != null) {
                frontier.addAll(next);
            }
        }
        return unreached.isEmpty();
    }
}
