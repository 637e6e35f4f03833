package org.tessera.io;

import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import org.apache.commons.io.function.IOConsumer;
import org.tessera.core.InputException;
import org.tessera.io.NumberArray.Cell;

/** IDX files, the format of MNIST, gzipped or not. */
final class Idx {
    private static final Map<Integer, Cell> CELLS =
            Map.of(0x08, Cell.U1, 0x09, Cell.I1, 0x0B, Cell.I2, 0x0C, Cell.I4, 0x0D, Cell.F4, 0x0E, Cell.F8);

    private Idx() {}

    static NumberArray read(Path file, Consumer<long[]> requireShape) throws IOException {
        try (InputStream raw = Files.newInputStream(file)) {
            StoredArray array = header(file, raw);
            requireShape.accept(array.sides());
            return NumberArray.read(array);
        }
    }

    static void cells(Path file, IOConsumer<StoredArray> work) throws IOException {
        try (InputStream raw = Files.newInputStream(file)) {
            work.accept(header(file, raw));
        }
    }

    private static StoredArray header(Path file, InputStream raw) throws IOException {
        DataInputStream in = new DataInputStream(
                FileKind.of(file) == FileKind.GZIP ? new GZIPInputStream(raw, 1 << 16) : new BufferedInputStream(raw));
        int type = in.readInt();
        Cell cell = CELLS.get(type >> 8);
        if (cell == null) {
            throw new InputException("is not an IDX file; any other kind must be unpacked first");
        }
        List<Long> shape = new ArrayList<>();
        while (shape.size() < (type & 0xFF)) {
            shape.add(Integer.toUnsignedLong(in.readInt()));
        }
        return new StoredArray(in, shape, cell, ByteOrder.BIG_ENDIAN, false);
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
