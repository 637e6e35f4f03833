package org.tessera.io;

import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import org.tessera.core.InputException;
import org.tessera.io.NumberArray.Cell;

/** IDX files, the format of MNIST, gzipped or not. */
final class Idx {
    private static final Map<Integer, Cell> CELLS =
            Map.of(0x08, Cell.U1, 0x09, Cell.I1, 0x0B, Cell.I2, 0x0C, Cell.I4, 0x0D, Cell.F4, 0x0E, Cell.F8);

    private Idx() {}

    static NumberArray read(Path file, Consumer<long[]> requireShape) throws IOException {
        try (InputStream raw = new BufferedInputStream(Files.newInputStream(file));
                DataInputStream in = new DataInputStream(
                        FileKind.of(file) == FileKind.GZIP ? new GZIPInputStream(raw, 1 << 16) : raw)) {
            int type = in.readInt();
            Cell cell = CELLS.get(type >> 8);
            if (cell == null) {
                throw new InputException("is not an IDX file; any other kind must be unpacked first");
            }
            long[] shape = new long[type & 0xFF];
            for (int k = 0; k < shape.length; k++) {
                shape[k] = Integer.toUnsignedLong(in.readInt());
            }
            requireShape.accept(shape);
            return NumberArray.read(in, shape, cell, ByteOrder.BIG_ENDIAN, false);
        }
    }

    /** The labels beside a file of images: {@code t10k-images-idx3-ubyte} has {@code t10k-labels-idx1-ubyte}. */
    static Optional<Path> labelsBeside(Path images) {
        String name = String.valueOf(images.getFileName()).replaceFirst("\\.gz$", "");
        if (!name.contains("images")) {
            return Optional.empty();
        }
        String labels = name.replaceFirst("(.*)images", "$1labels").replace("idx3", "idx1");
        return Stream.of(labels, labels + ".gz")
                .map(images::resolveSibling)
                .filter(Files::isRegularFile)
                .findFirst();
    }
}
