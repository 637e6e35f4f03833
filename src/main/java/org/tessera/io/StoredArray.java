package org.tessera.io;

import static org.tessera.core.InputException.require;

import java.io.DataInputStream;
import java.io.IOException;
import java.nio.ByteOrder;
import java.util.List;
import org.tessera.io.NumberArray.Cell;

/** What an array's header says, and its file, open at the first cell. */
record StoredArray(DataInputStream in, List<Long> shape, Cell cell, ByteOrder order, boolean columnMajor) {
    long[] sides() {
        return shape.stream().mapToLong(Long::longValue).toArray();
    }

    void requireEnd() throws IOException {
        require(in.read() < 0, "holds more than its header says");
    }
}
