package org.tessera.io;

import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;
import static java.nio.file.StandardOpenOption.DELETE_ON_CLOSE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;
import static org.tessera.core.InputException.require;

import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipInputStream;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.output.CloseShieldOutputStream;
import org.tessera.core.InputException;
import org.tessera.core.Key;
import org.tessera.core.Parameters;
import org.tessera.core.Settings;
import org.tessera.core.Version;
import org.tessera.network.Description;
import org.tessera.network.History;
import org.tessera.network.Layers;
import org.tessera.network.Network;
import org.tessera.tensor.Tensor;
import org.tessera.tensor.Tensors;

/** A network as one file: a zip archive of a JSON manifest and a {@code .npy} file for each tensor. */
public final class NetworkFile {
    private static final int FORMAT = 2;
    private static final String MANIFEST = "tessera.json";
    private static final int MAX_MANIFEST_BYTES = 256 << 20;

    /** Is given each tensor's {@code .npy} file in turn. */
    @FunctionalInterface
    interface TensorReader {
        void read(String name, InputStream npy) throws IOException;
    }

    record Manifest(
            @Key(means = "the format's number") int format,

            @Key(name = "tessera", means = "the version that wrote it")
            String version,

            @Key(name = "network", means = "what it was built from")
            Description description,

            @Key(means = "how it was made") History history,
            @Key(means = "those of its conjunction units") List<String> labels,

            @Key(means = "the names of the entries that follow")
            List<String> tensors) {
        /** The format comes first, as a later one may have any keys. */
        static Manifest from(Settings settings) {
            int format = settings.get("format", Settings::asInt);
            String version = settings.get("tessera", Settings::asText);
            require(
                    format >= 1 && format <= FORMAT,
                    "has format %d, from tessera %s; this tessera reads up to %d",
                    format,
                    version,
                    FORMAT);
            return Parameters.read(settings, Manifest.class);
        }

        Network restore(Tensors read) {
            if (format == 1) {
                FormatOne.upgrade(read, description);
            }
            return Layers.restore(description, history, labels, read);
        }
    }

    private NetworkFile() {}

    /** Saves to a file that does not exist yet. */
    public static void save(Network network, Path file) {
        save(network, Output.file(file, false));
    }

    public static void save(Network network, Output output) {
        output.write(draft -> write(network, Files.newOutputStream(draft)));
    }

    /**
     * The network's file as it is now, to be saved later, when the network may have changed or been closed. It waits on
     * disk, as it may not fit in the heap, and goes when the result or the process does.
     */
    public static Output.Content hold(Network network) {
        try {
            FileChannel held = FileChannel.open(Files.createTempFile("tessera", ".held"), READ, WRITE, DELETE_ON_CLOSE);
            write(network, CloseShieldOutputStream.wrap(Channels.newOutputStream(held)));
            return file -> Files.copy(Channels.newInputStream(held.position(0)), file, REPLACE_EXISTING);
        } catch (IOException e) {
            throw Failure.of(FileUtils.getTempDirectory().toPath(), "cannot be written", e);
        }
    }

    /** Checks the whole file, and needs it no more. */
    public static Network load(Path file) {
        Tensors tensors = new Tensors();
        try {
            return read(
                    file,
                    (name, npy) -> Npy.Matrix.read(npy, name).load(npy, name, tensors),
                    manifest -> manifest.restore(tensors));
        } catch (RuntimeException e) {
            tensors.close();
            throw e;
        }
    }

    private static void write(Network network, OutputStream out) throws IOException {
        Manifest manifest = new Manifest(
                FORMAT,
                Version.current(),
                network.description(),
                network.history(),
                network.layers().conjunctions().labels(),
                List.copyOf(network.layers().tensors().keySet()));
        try (Archive zip = new Archive(out)) {
            zip.entry(MANIFEST).write(Trees.json(Parameters.write(manifest)).getBytes(StandardCharsets.UTF_8));
            for (Map.Entry<String, Tensor> tensor : network.layers().tensors().entrySet()) {
                Npy.write(tensor.getValue(), zip.entry(tensor.getKey() + ".npy"));
            }
        }
    }

    /** Goes through a file's tensors, then makes something of its manifest. */
    static <T> T read(Path file, TensorReader reader, Function<Manifest, T> finish) {
        return Failure.reading(file, () -> readEntries(file, reader, finish));
    }

    private static <T> T readEntries(Path file, TensorReader reader, Function<Manifest, T> finish) throws IOException {
        require(
                Set.of(FileKind.ZIP, FileKind.NPZ).contains(FileKind.of(file)),
                "is not a trained network; 'tessera train' makes one");
        // A stream checks each entry's CRC, as a random-access zip file does not.
        try (ZipInputStream zip = new ZipInputStream(new BufferedInputStream(Files.newInputStream(file), 1 << 16))) {
            require(opens(zip, MANIFEST), "is damaged, or is not a tessera network");
            Map<?, ?> json = Trees.readJson(new ByteArrayInputStream(zip.readNBytes(MAX_MANIFEST_BYTES)));
            Manifest manifest = Settings.read(FormatOne.withBackground(json), Manifest::from);
            for (String name : manifest.tensors()) {
                require(opens(zip, name + ".npy"), "is damaged or cut short: it lacks %s", name);
                reader.read(name, zip);
            }
            zip.closeEntry();
            return finish.apply(manifest);
        } catch (ZipException | IllegalArgumentException | IndexOutOfBoundsException | NegativeArraySizeException e) {
            throw new InputException("is damaged (" + e.getMessage() + ")", e);
        }
    }

    private static boolean opens(ZipInputStream zip, String name) throws IOException {
        ZipEntry entry = zip.getNextEntry();
        return entry != null && entry.getName().equals(name);
    }
}
