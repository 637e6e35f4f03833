package org.tessera.io;

import static org.tessera.io.NumberType.F4;
import static org.tessera.io.NumberType.F8;
import static org.tessera.io.NumberType.I1;
import static org.tessera.io.NumberType.I2;
import static org.tessera.io.NumberType.I4;
import static org.tessera.io.NumberType.U1;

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
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import org.tessera.core.InputException;

/** IDX files, the format of MNIST, gzipped or not. */
final class Idx {
    private static final Map<Integer, NumberType> TYPES =
            Map.of(0x08, U1, 0x09, I1, 0x0B, I2, 0x0C, I4, 0x0D, F4, 0x0E, F8);

    private Idx() {}

    static NumberArray array(Path file) throws IOException {
        try (DataInputStream in = open(file, 0)) {
            int code = in.readInt();
            NumberType type = TYPES.get(code >> 8);
            if (type == null) {
                throw new InputException("is not an IDX file; any other kind must be unpacked first");
            }
            List<Long> sides = new ArrayList<>();
            while (sides.size() < (code & 0xFF)) {
                sides.add(Integer.toUnsignedLong(in.readInt()));
            }
            int header = Integer.BYTES * (1 + sides.size());
            return new NumberArray(() -> open(file, header), sides, type, ByteOrder.BIG_ENDIAN, false);
        }
    }

    private static DataInputStream open(Path file, int skipped) throws IOException {
        InputStream raw = new BufferedInputStream(Files.newInputStream(file));
        try {
            raw.mark(1);
            boolean zipped = raw.read() != 0;
            raw.reset();
            InputStream in = zipped ? new BufferedInputStream(new GZIPInputStream(raw, 1 << 16), 1 << 16) : raw;
            in.skipNBytes(skipped);
            return new DataInputStream(in);
        } catch (IOException e) {
            raw.close();
            throw e;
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
