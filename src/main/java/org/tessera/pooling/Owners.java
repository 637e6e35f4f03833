package org.tessera.pooling;

import org.tessera.fragment.Frame;

/**
 * A frame's units, sorted into those that a pool owns and those that are free. The owners are scattered through memory.
 * Read together, with no branch between them, their misses of the cache overlap.
 */
final class Owners {
    private final F2 f2;
    private int[] pools = {};
    private int[] bound = {};
    private int[] free = {};
    private int boundCount;
    private int freeCount;

    Owners(F2 f2) {
        this.f2 = f2;
    }

    void read(Frame frame) {
        int size = frame.size();
        if (size > pools.length) {
            pools = new int[2 * size];
            bound = new int[2 * size];
            free = new int[2 * size];
        }
        for (int k = 0; k < size; k++) {
            pools[k] = f2.owner(frame.unit(k));
        }
        int unowned = 0;
        for (int k = 0; k < size; k++) {
            bound[k - unowned] = k;
            free[unowned] = k;
            unowned += pools[k] >>> 31;
        }
        freeCount = unowned;
        boundCount = size - unowned;
    }

    /** The owner of the unit with this index in the frame. */
    int of(int index) {
        return pools[index];
    }

    int boundCount() {
        return boundCount;
    }

    /** The index in the frame of the nth unit that has an owner. */
    int bound(int n) {
        return bound[n];
    }

    int freeCount() {
        return freeCount;
    }

    /** The index in the frame of the nth unit that has none. */
    int free(int n) {
        return free[n];
    }
}
