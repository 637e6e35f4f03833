package org.tessera.stimulus;

import static org.tessera.core.InputException.require;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import org.tessera.core.Position;
import org.tessera.core.Size;

/** A line drawing on a grid of points (§2.1). It has no position: shapes that differ only by a shift are equal. */
public final class LineShape implements Pattern {
    /** The most segments in one shape, once they are cut at grid points. */
    public static final int MAX_SEGMENTS = 100_000;

    private final List<Segment> segments;
    private final Size size;

    private LineShape(List<Segment> segments, Size size) {
        this.segments = segments;
        this.size = size;
    }

    /** The shape that these lines draw. Each is cut at the points it passes through, and repeats count once. */
    public static LineShape of(Collection<Segment> lines) {
        require(!lines.isEmpty(), "a shape needs at least one segment");
        TreeSet<Segment> pieces = new TreeSet<>();
        int left = Integer.MAX_VALUE;
        int right = Integer.MIN_VALUE;
        int bottom = Integer.MIN_VALUE;
        for (Segment line : lines) {
            pieces.addAll(line.split());
            require(pieces.size() <= MAX_SEGMENTS, "a shape may have at most %,d segments", MAX_SEGMENTS);
            left = Math.min(left, Math.min(line.x1(), line.x2()));
            right = Math.max(right, Math.max(line.x1(), line.x2()));
            bottom = Math.max(bottom, line.y2());
        }
        int top = pieces.first().y1();
        Size size = new Size(span(left, right), span(top, bottom));
        List<Segment> segments = new ArrayList<>(pieces.size());
        for (Segment piece : pieces) {
            segments.add(piece.shifted(-left, -top));
        }
        return new LineShape(List.copyOf(segments), size);
    }

    public static LineShape of(Segment... lines) {
        return of(List.of(lines));
    }

    private static int span(int first, int last) {
        return (int) Math.min(Integer.MAX_VALUE, (long) last - first + 1);
    }

    /** The segments in reading order, with the shape's top-left corner at 0,0. */
    public List<Segment> segments() {
        return segments;
    }

    @Override
    public Size size() {
        return size;
    }

    /** For each point of the shape, the points that a segment joins it to. Segments that merely cross do not join. */
    public Map<Position, List<Position>> neighbours() {
        Map<Position, List<Position>> neighbours = new LinkedHashMap<>();
        for (Segment segment : segments) {
            neighbours
                    .computeIfAbsent(segment.start(), point -> new ArrayList<>(4))
                    .add(segment.end());
            neighbours
                    .computeIfAbsent(segment.end(), point -> new ArrayList<>(4))
                    .add(segment.start());
        }
        return neighbours;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof LineShape shape && segments.equals(shape.segments);
    }

    @Override
    public int hashCode() {
        // Coordinates are tiny, so the usual multiplier of 31 would make many shapes collide.
        int hash = 0;
        for (Segment segment : segments) {
            hash = (hash + segment.hashCode()) * 0x9E3779B1;
        }
        return hash;
    }

    @Override
    public String toString() {
        return segments.toString();
    }
}
