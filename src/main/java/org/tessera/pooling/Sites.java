package org.tessera.pooling;

import org.tessera.core.Size;
import org.tessera.fragment.Frame;

/** F1 units that can be looked up by position: those that are active, or those whose traces have come there. */
final class Sites {
    /** The units at one position form a linked list, and this ends it. So units are numbered from 1. */
    static final int END = 0;

    int count;
    int[] units = {};
    int[] pools = {};
    int[] places = {};
    int[] cells = {};
    int[] next = {};

    /** How well each unit's fragment matched. */
    float[] matches = {};

    /** How much a pairing with each counts, up to 1. */
    float[] shares = {};

    /** How much the pairing with its own pool counted, or 0 if there was none. */
    float[] agreement = {};

    /** The start of the chain in each cell. The cells are the retina inside a margin of one, row by row. */
    final int[] first;

    private final int stride;

    Sites(Size retina) {
        stride = retina.width() + 2;
        first = new int[stride * (retina.height() + 2)];
    }

    /** The steps from a cell to the eight round it. */
    static int[] neighbours(Size retina) {
        int stride = retina.width() + 2;
        return new int[] {-stride - 1, -stride, -stride + 1, -1, 1, stride - 1, stride, stride + 1};
    }

    int cell(int x, int y) {
        return (y + 1) * stride + x + 1;
    }

    /** Becomes some of a frame's active units. */
    void read(Frame frame, Picks picks, F2 f2) {
        clear(picks.count);
        for (int pick = 0; pick < picks.count; pick++) {
            int k = picks.indices[pick];
            int x = frame.x(k);
            int y = frame.y(k);
            add(frame.unit(k), y * (stride - 2) + x, cell(x, y), frame.strength(k), 1);
        }
        readPools(f2);
    }

    /** Looks up each unit's pool. Those are scattered through memory, and are fetched faster in one loop. */
    void readPools(F2 f2) {
        for (int k = 1; k <= count; k++) {
            pools[k] = f2.owner(units[k]);
        }
    }

    /** Makes it empty, with room for so many units. */
    void clear(int room) {
        for (; count > 0; count--) {
            first[cells[count]] = END;
        }
        if (room >= units.length) {
            units = new int[2 * room + 1];
            pools = new int[units.length];
            places = new int[units.length];
            cells = new int[units.length];
            next = new int[units.length];
            matches = new float[units.length];
            shares = new float[units.length];
            agreement = new float[units.length];
        }
    }

    /** Adds a unit, with its own place, to a cell. */
    void add(int unit, int place, int cell, float match, float share) {
        units[++count] = unit;
        places[count] = place;
        cells[count] = cell;
        matches[count] = match;
        shares[count] = share;
        next[count] = first[cell];
        first[cell] = count;
    }
}
