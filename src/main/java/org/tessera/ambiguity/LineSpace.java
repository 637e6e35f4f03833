package org.tessera.ambiguity;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.tessera.fragment.Joints;
import org.tessera.fragment.LineFragment.End;
import org.tessera.stimulus.Moves;
import org.tessera.stimulus.Segment;

/**
 * Every connected shape that fits a grid. A bit stands for a segment. Of the translations of a shape, only the one that
 * touches the top row and the left column is a pattern. Points are numbered in reading order, and a set of them is an
 * int.
 */
final class LineSpace implements Space {
    private static final int LABELS = End.values().length;

    private final int grid;
    private final Joints joints;
    private final List<Segment> segments;
    private final int[] starts;
    private final int[] ends;
    /** Each point's place on a grid so wide that the difference of two places tells the step between them. */
    private final int[] places;

    private final int armTypes;
    private final boolean[] met;
    private int touchingTop;
    private int touchingLeft;

    LineSpace(int grid, Moves moves, Joints joints) {
        this.grid = grid;
        this.joints = joints;
        segments = moves.segmentsOn(grid);
        starts =
                segments.stream().mapToInt(line -> line.y1() * grid + line.x1()).toArray();
        ends = segments.stream().mapToInt(line -> line.y2() * grid + line.x2()).toArray();
        places = IntStream.range(0, grid * grid)
                .map(point -> point / grid * 2 * grid + point % grid)
                .toArray();
        for (int k = 0; k < segments.size(); k++) {
            Segment line = segments.get(k);
            touchingTop |= line.y1() == 0 ? 1 << k : 0;
            touchingLeft |= Math.min(line.x1(), line.x2()) == 0 ? 1 << k : 0;
        }
        armTypes = 4 * grid * grid * LABELS;
        met = new boolean[2 * armTypes * armTypes];
    }

    @Override
    public int bits() {
        return segments.size();
    }

    @Override
    public int mostFragments() {
        return segments.size() * segments.size();
    }

    @Override
    public long fragmentTypes() {
        return IntStream.range(0, met.length).filter(type -> met[type]).count();
    }

    @Override
    public Cutter cutter() {
        return new ShapeReader();
    }

    /** Numbers the same fragments that {@code LineFragment.in} builds, without making an object. */
    private final class ShapeReader implements Cutter {
        private final int[] neighbours = new int[grid * grid];
        private final int[] labels = new int[grid * grid];
        private final int[] arms = new int[grid * grid];

        @Override
        public int read(int pattern, long[] fragments) {
            if ((pattern & touchingTop) == 0 || (pattern & touchingLeft) == 0) {
                return 0;
            }
            int points = join(pattern);
            if (reachedFrom(Integer.lowestOneBit(points)) != points) {
                return 0;
            }
            for (int point = 0; point < labels.length; point++) {
                labels[point] = neighbours[point] == 0 ? 0 : label(point);
            }
            int count = 0;
            for (int point = 0; point < labels.length; point++) {
                count = addFragmentsAt(point, fragments, count);
            }
            return count;
        }

        /** Finds each point's neighbours, and gives the points that have any. */
        private int join(int pattern) {
            Arrays.fill(neighbours, 0);
            int points = 0;
            for (int rest = pattern; rest != 0; rest &= rest - 1) {
                int segment = Integer.numberOfTrailingZeros(rest);
                neighbours[starts[segment]] |= 1 << ends[segment];
                neighbours[ends[segment]] |= 1 << starts[segment];
                points |= 1 << starts[segment] | 1 << ends[segment];
            }
            return points;
        }

        private int reachedFrom(int first) {
            int reached = first;
            int visited = 0;
            while (reached != visited) {
                int point = Integer.numberOfTrailingZeros(reached & ~visited);
                visited |= 1 << point;
                reached |= neighbours[point];
            }
            return reached;
        }

        private int label(int point) {
            int joined = neighbours[point];
            int first = Integer.numberOfTrailingZeros(joined);
            int last = Integer.SIZE - 1 - Integer.numberOfLeadingZeros(joined);
            boolean collinear = places[first] + places[last] == 2 * places[point];
            return Stock.index(joints.label(Integer.bitCount(joined), collinear));
        }

        private int addFragmentsAt(int point, long[] fragments, int before) {
            int count = before;
            int branching = Integer.bitCount(neighbours[point]) > 2 ? 1 : 0;
            int degree = 0;
            for (int rest = neighbours[point]; rest != 0; rest &= rest - 1) {
                int end = Integer.numberOfTrailingZeros(rest);
                int arm = (places[end] - places[point] + 2 * grid * grid) * LABELS + labels[end];
                for (int k = 0; k < degree; k++) {
                    int type = 2 * (arms[k] * armTypes + arm) + branching;
                    // Threads only ever write true, so no lock is needed. Reading first avoids contention.
                    if (!met[type]) {
                        met[type] = true;
                    }
                    fragments[count++] = type;
                }
                arms[degree++] = arm;
            }
            return count;
        }
    }
}
