package org.tessera.io;

import static org.tessera.core.InputException.require;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.zip.ZipException;
import org.apache.commons.io.function.Uncheck;
import org.tessera.core.InputException;
import org.tessera.core.Key;
import org.tessera.core.Parameters;
import org.tessera.core.Settings;
import org.tessera.core.Version;
import org.tessera.network.Description;
import org.tessera.network.History;
import org.tessera.network.Network;
import org.tessera.tensor.Tensor;
import org.tessera.tensor.Tensors;

/** A network as one file: a zip archive of a JSON manifest and a {@code .npy} file for each tensor. */
public final class NetworkFile {
    private static final int FORMAT = 2;
    private static final String MANIFEST = "tessera.json";
    private static final int MAX_MANIFEST_BYTES = 256 << 20;
    private static final int MAX_KEPT_BYTES = 1 << 30;
    private static final String RULE_MEMORY = "/f2/rule/";

    /** Is given each tensor's {@code .npy} file in turn. */
    @FunctionalInterface
    interface TensorReader {
        void read(String name, ZipReader npy) throws IOException;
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
            return Network.restore(description, history, labels, read);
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

    /** The network's file as it is now, to be saved later, when the network may have changed or been closed. */
    public static HeldFile hold(Network network) {
        return new HeldFile(out -> write(network, out));
    }

    /**
     * Checks the whole file, and needs it no more. What a rule keeps between spells of drift is most of a network, and
     * recognition never reads it, so that stays deflated until it is asked for.
     */
    public static Network load(Path file) {
        Tensors tensors = new Tensors();
        Map<String, ZipReader.Packed> packed = new HashMap<>();
        try {
            Network network = read(
                    file,
                    (name, npy) -> loadOrKeep(name, npy, tensors).ifPresent(entry -> packed.put(name, entry)),
                    manifest -> manifest.restore(tensors));
            packed.forEach((name, entry) -> tensors.defer(
                    name,
                    () -> Uncheck.run(
                            () -> entry.read(npy -> Npy.Matrix.read(npy, name).load(npy, name, tensors)))));
            return network;
        } catch (RuntimeException e) {
            tensors.close();
            throw e;
        }
    }

    private static Optional<ZipReader.Packed> loadOrKeep(String name, ZipReader npy, Tensors tensors)
            throws IOException {
        ZipReader.Packed entry = npy.keep();
        Npy.Matrix matrix = Npy.Matrix.read(npy, name);
        // It would wait in the heap, which may be much smaller than the network, and it may hardly deflate.
        boolean fits = matrix.bytes() < Math.min(Runtime.getRuntime().maxMemory() / 8, MAX_KEPT_BYTES);
        if (name.contains(RULE_MEMORY) && npy.isDeflated() && fits) {
            matrix.check(npy, name);
            return Optional.of(entry);
        }
        npy.stopKeeping();
        matrix.load(npy, name, tensors);
        return Optional.empty();
    }

    private static void write(Network network, OutputStream out) throws IOException {
        try (Archive zip = new Archive(out)) {
            writeEntries(network, zip);
        }
    }

    private static void writeEntries(Network network, Archive zip) throws IOException {
        Manifest manifest = new Manifest(
                FORMAT,
                Version.current(),
                network.description(),
                network.history(),
                network.conjunctions().labels(),
                List.copyOf(network.tensors().keySet()));
        zip.entry(MANIFEST).write(Trees.json(Parameters.write(manifest)).getBytes(StandardCharsets.UTF_8));
        for (Map.Entry<String, Tensor> tensor : network.tensors().entrySet()) {
            Npy.write(tensor.getValue(), zip.entry(tensor.getKey() + ".npy"));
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
        try (ZipReader zip = new ZipReader(Files.newInputStream(file))) {
            require(zip.opens(MANIFEST), "is damaged, or is not a tessera network");
            Map<?, ?> json = Trees.readJson(new ByteArrayInputStream(zip.readNBytes(MAX_MANIFEST_BYTES)));
            Manifest manifest = Settings.read(FormatOne.withBackground(json), Manifest::from);
            for (String name : manifest.tensors()) {
                require(zip.opens(name + ".npy"), "is damaged or cut short: it lacks %s", name);
                reader.read(name, zip);
            }
            zip.closeEntry();
            return finish.apply(manifest);
        } catch (ZipException | IllegalArgumentException | IndexOutOfBoundsException | NegativeArraySizeException e) {
            throw new InputException("is damaged (" + e.getMessage() + ")", e);
        }
    }
}
