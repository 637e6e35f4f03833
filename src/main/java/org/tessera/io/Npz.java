package org.tessera.io;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import org.tessera.tensor.Tensor;

/** A NumPy {@code .npz} file being written, with a note of each array's shape and meaning. It needs no pickle. */
final class Npz implements Closeable {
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

    void add(String name, List<String> texts, String meaning) throws IOException {
        Npy.write(texts, archive.entry(name + ".npy"));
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
