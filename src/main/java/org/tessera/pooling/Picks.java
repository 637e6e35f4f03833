package org.tessera.pooling;

import org.tessera.fragment.Frame;

/** Some of a frame's active units, by their indices in it. */
final class Picks {
    int[] indices = {};
    int count;

    /** Makes it empty, with room for so many. */
    void clear(int room) {
        count = 0;
        if (room > indices.length) {
            indices = new int[2 * room];
        }
    }

    /** Becomes all of a frame's units. */
    void takeAll(Frame frame) {
        clear(frame.size());
        addAll(0, frame.size());
    }

    void add(int index) {
        indices[count++] = index;
    }

    void addAll(int from, int to) {
        for (int index = from; index < to; index++) {
            add(index);
        }
    }
}
