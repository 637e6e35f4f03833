package org.tessera.ambiguity;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tessera.fragment.LineFragment.End;

/** A stack of the points that a search has laid down, which can also be looked up by position. */
final class LaidPoints {
    private static final int SIDE = 16;

    /** An entry: a point, the previous entry in its hash cell, and the joints and bounds of all the points so far. */
    private record Link(LaidPoint point, @Nullable Link below, int joints, int left, int top, int right, int bottom) {}

    private final List<Link> entries = new ArrayList<>();
    private final @Nullable Link[] cells = new Link[SIDE * SIDE];

    int size() {
        return entries.size();
    }

    /** How many of the points are not free ends. */
    int joints() {
        return newest().joints;
    }

    LaidPoint get(int index) {
        return entries.get(index).point;
    }

    /** Adds a point. The first must be the origin. */
    void push(LaidPoint point) {
        int cell = cell(point.x, point.y);
        Link last = entries.isEmpty() ? new Link(point, null, 0, 0, 0, 0, 0) : newest();
        Link entry = new Link(
                point,
                cells[cell],
                last.joints + (point.label == End.FREE ? 0 : 1),
                Math.min(last.left, point.x),
                Math.min(last.top, point.y),
                Math.max(last.right, point.x),
                Math.max(last.bottom, point.y));
        entries.add(entry);
        cells[cell] = entry;
    }

    void pop() {
        Link entry = entries.remove(entries.size() - 1);
        cells[cell(entry.point.x, entry.point.y)] = entry.below;
    }

    @Nullable
    LaidPoint at(int x, int y) {
        for (Link entry = cells[cell(x, y)]; entry != null; entry = entry.below) {
            if (entry.point.x == x && entry.point.y == y) {
                return entry.point;
            }
        }
        return null;
    }

    /** Whether the points would still fit a grid with one more. */
    boolean fitsWith(int x, int y, int grid) {
        Link all = newest();
        return Math.max(x - all.left, all.right - x) < grid && Math.max(y - all.top, all.bottom - y) < grid;
    }

    private Link newest() {
        return entries.get(entries.size() - 1);
    }

    private static int cell(int x, int y) {
        return (y & (SIDE - 1)) * SIDE + (x & (SIDE - 1));
    }
}
