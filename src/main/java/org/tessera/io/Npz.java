package org.tessera.io;

import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import org.tessera.tensor.Tensor;

/** A NumPy {@code .npz} file being written, with a note of each array's shape and meaning. It needs no pickle. */
final class Npz implements Closeable {
    private static final int HEADER_BYTES = 128;

    private final Archive archive;
    private final Table listing = Table.of("array", "shape", "meaning");

    Npz(Path file) throws IOException {
        archive = new Archive(Files.newOutputStream(file));
    }

    /** Writes a tensor, and closes it. */
    void add(String name, Tensor array, String meaning) throws IOException {
        try (array) {
            addKept(name, array, meaning);
        }
    }

    /** Writes a tensor that is somebody else's to close. */
    void addKept(String name, Tensor array, String meaning) throws IOException {
        Npy.write(array, archive.entry(name + ".npy"));
        String shape = Arrays.stream(array.shape()).mapToObj(Integer::toString).collect(Collectors.joining(" x "));
        listing.add(name, shape, meaning);
    }

    /** Writes strings as NumPy keeps them: in UTF-32, all padded with zeros to one length. */
    void add(String name, List<String> texts, String meaning) throws IOException {
        int longest = texts.stream()
                .mapToInt(text -> text.codePointCount(0, text.length()))
                .reduce(1, Math::max);
        String fields = "{'descr': '<U" + longest + "', 'fortran_order': False, 'shape': (" + texts.size() + ",), }";
        ByteBuffer header = ByteBuffer.allocate(HEADER_BYTES).order(ByteOrder.LITTLE_ENDIAN);
        header.put((Npy.MAGIC + "\1\0").getBytes(StandardCharsets.ISO_8859_1));
        header.putShort((short) (header.remaining() - Short.BYTES));
        header.put((fields + " ".repeat(header.remaining() - fields.length() - 1) + "\n")
                .getBytes(StandardCharsets.US_ASCII));
        OutputStream out = archive.entry(name + ".npy");
        out.write(header.array());
        for (String text : texts) {
            ByteBuffer cell = ByteBuffer.allocate(longest * Integer.BYTES).order(ByteOrder.LITTLE_ENDIAN);
            text.codePoints().forEach(cell::putInt);
            out.write(cell.array());
        }
        listing.add(name, Integer.toString(texts.size()), meaning);
    }

    Table listing() {
        return listing;
    }

    @Override
    public void close() throws IOException {
        archive.close();
    }
}
