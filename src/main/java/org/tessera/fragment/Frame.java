package org.tessera.fragment;

import java.util.Arrays;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import org.tessera.core.Region;
import org.tessera.core.Size;
import org.tessera.motion.Flow;

/** The F1 units that are active at one moment. It says where each is, but not which fragment it detects. */
public final class Frame {
    private int[] units = new int[16];
    private int[] positions = new int[16];
    private float[] strengths = new float[16];
    private int size;

    // While the same part of a pattern is in view, a frame is an earlier one's units plus a constant, and copies
    // nothing.
    private Frame source = this;
    private int unitShift;
    private int positionShift;

    private Flow flow = Flow.LOST;
    private float seen = 1;

    /** How the image moved from the frame before to this one. */
    public Flow flow() {
        return flow;
    }

    /** Says how the image moved. Filling or clearing the frame does not change that. */
    public void moved(Flow since) {
        flow = since;
    }

    /** The share of a trial's stimulus that these units stand for. */
    public float seen() {
        return seen;
    }

    public void saw(float share) {
        seen = share;
    }

    /** How many units are active. */
    public int size() {
        return size;
    }

    /** The number in F1 of one of the active units. */
    public int unit(int index) {
        return source.units[index] + unitShift;
    }

    /** The column of one of the active units. */
    public int x(int index) {
        return (source.positions[index] + positionShift) & 0xFFFF;
    }

    /** The row of one of the active units. */
    public int y(int index) {
        return (source.positions[index] + positionShift) >>> 16;
    }

    /** How well the unit's fragment matches, up to 1. */
    public float strength(int index) {
        return source.strengths[index];
    }

    /** A unit's strength, which is 0 if it is not active. */
    public float responseOf(int unit) {
        for (int k = 0; k < size; k++) {
            if (unit(k) == unit) {
                return strength(k);
            }
        }
        return 0;
    }

    /** A copy that has only the units in some rows. */
    public Frame inRows(IntPredicate kept) {
        Frame part = new Frame();
        part.seen = seen;
        for (int k = 0; k < size; k++) {
            if (kept.test(y(k))) {
                part.add(unit(k), x(k), y(k), strength(k));
            }
        }
        return part;
    }

    /** Makes it empty, and ready to be filled. */
    public void clear() {
        source = this;
        size = 0;
        unitShift = 0;
        positionShift = 0;
    }

    /** Adds an active unit, with its column and row, to a frame that was new or has been cleared. */
    public void add(int unit, int x, int y, float strength) {
        if (size == units.length) {
            grow(2 * size);
        }
        units[size] = unit;
        positions[size] = y << 16 | x;
        strengths[size++] = strength;
    }

    /** Adds those of a run of detections that fall in a window, numbered by type and then by place. */
    void add(Detections pattern, int from, int to, int x, int y, Region window, Size retina) {
        if (size + to - from >= units.length) {
            grow(2 * (size + to - from));
        }
        int left = window.x();
        int top = window.y();
        int right = left + window.width() - 1;
        int bottom = top + window.height() - 1;
        int width = retina.width();
        int places = retina.area();
        int end = size;
        for (int k = from; k < to; k++) {
            int column = x + pattern.xs[k];
            int row = y + pattern.ys[k];
            // Each is written, and kept by four signs: a branch would be mispredicted all along the edges.
            units[end] = pattern.types[k] * places + row * width + column;
            positions[end] = row << 16 | column;
            strengths[end] = pattern.strengths[k];
            end += ~((column - left) | (right - column) | (row - top) | (bottom - row)) >>> 31;
        }
        size = end;
    }

    /** Gives each unit another number. It must not be following another frame. */
    void renumber(IntUnaryOperator number) {
        for (int k = 0; k < size; k++) {
            units[k] = number.applyAsInt(units[k]);
        }
    }

    /** Drops the units with certain numbers. It must not be following another frame. */
    void drop(IntPredicate unwanted) {
        int all = size;
        size = 0;
        for (int k = 0; k < all; k++) {
            if (!unwanted.test(units[k])) {
                add(units[k], x(k), y(k), strengths[k]);
            }
        }
    }

    /** Becomes another frame's units, moved right and down. */
    void follow(Frame other, int right, int down, int retinaWidth) {
        source = other;
        size = other.size;
        unitShift = down * retinaWidth + right;
        positionShift = (down << 16) + right;
    }

    private void grow(int room) {
        units = Arrays.copyOf(units, room);
        positions = Arrays.copyOf(positions, room);
        strengths = Arrays.copyOf(strengths, room);
    }
}
