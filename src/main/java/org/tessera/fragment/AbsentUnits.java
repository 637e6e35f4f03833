package org.tessera.fragment;

import org.jspecify.annotations.Nullable;
import org.tessera.tensor.IntTensor;
import org.tessera.tensor.Tensors;

/** The F1 units that do not exist yet: those of fragments gained by practice, at positions where they were not seen. */
final class AbsentUnits {
    /** A bit for each unit. Only a network that has practised has this tensor. */
    private static final String TENSOR = "f1/absent";

    private final Tensors tensors;
    private @Nullable IntTensor bits;

    AbsentUnits(Tensors tensors) {
        this.tensors = tensors;
        bits = tensors.has(TENSOR) ? tensors.intRows(TENSOR, 1) : null;
    }

    boolean any() {
        return bits != null;
    }

    boolean contains(int unit) {
        return bits != null && unit >> 5 < bits.length() && (bits.get(unit >> 5) >> unit & 1) != 0;
    }

    /** Adds the units from one number to just below another, which is the number of units in F1. */
    void add(int from, int to) {
        if (from < to) {
            bits = tensors.ints(TENSOR, to / Integer.SIZE + 1, 1, zeros -> {});
            for (int unit = from; unit < to; unit++) {
                flip(unit);
            }
        }
    }

    void remove(Frame seen) {
        for (int k = 0; k < seen.size(); k++) {
            if (contains(seen.unit(k))) {
                flip(seen.unit(k));
            }
        }
    }

    private void flip(int unit) {
        if (bits != null) {
            bits.set(unit >> 5, bits.get(unit >> 5) ^ (1 << unit));
        }
    }
}
