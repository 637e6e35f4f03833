package org.tessera.io;

import java.util.Locale;
import org.tessera.core.InputException;

/** How much a file may hold. Each is checked before the memory is taken, and is listed in the reference. */
enum Limit {
    TABLE_BYTES(256 << 20, "bytes in a table"),
    TABLE_ROWS(10_000_000, "rows in a table"),
    TABLE_COLUMNS(16_384, "columns in a table"),
    SHEET_CELLS(50_000_000, "cells in a table of trials"),
    SEGMENTS(20_000_000, "segments in a table, once they are cut at grid points"),
    IMAGE_BYTES(1 << 30, "bytes in an image file"),
    IMAGE_PIXELS(64_000_000, "pixels in an image"),
    PIXELS(400_000_000, "pixels in a set of pictures"),
    STIMULI(5_000_000, "pictures or labels in a set"),
    YAML_BYTES(3 << 20, "bytes in a YAML file"),
    NESTING(64, "levels of nesting");

    private final long most;
    private final String what;

    Limit(long most, String what) {
        this.most = most;
        this.what = what;
    }

    long most() {
        return most;
    }

    void check(long amount) {
        check((double) amount);
    }

    /** The amount is a double, as a product of the sizes in a header may overflow a long. */
    void check(double amount) {
        if (amount > most) {
            throw new InputException(String.format(Locale.ROOT, "is past the limit of %,d %s", most, what));
        }
    }
}
