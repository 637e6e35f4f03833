package org.tessera.io;

import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;
import static java.nio.file.StandardOpenOption.DELETE_ON_CLOSE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;
import static org.tessera.core.InputException.require;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipInputStream;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.io.output.CloseShieldOutputStream;
import org.tessera.core.InputException;
import org.tessera.core.Key;
import org.tessera.core.Parameters;
import org.tessera.core.Seed;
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

    /** A loaded network, with the format of its file and the version of tessera that wrote it. */
    record Opened(Network network, int format, String version) {}

    record Manifest(
            @Key(means = "the format's number") int format,

            @Key(name = "tessera", means = "the version that wrote it")
            String version,

            @Key(name = "network", means = "what it was built from")
            Description description,

            @Key(means = "how it was made") History history,
            @Key(means = "its conjunction units' labels") List<String> labels,

            @Key(means = "the names of the entries that follow")
            List<String> tensors) {
        /** Checks the format before anything else, as a later format may have different keys. */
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
     * Takes a snapshot of a network, which can be saved after the network has changed or been closed. It is kept in a
     * temporary file, as it may not fit in the heap.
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

    /** Loads a network into memory, checking the whole file. The file is not needed afterwards. */
    public static Network load(Path file) {
        return open(file).network();
    }

    /**
     * Loads a network to be taught. The file may instead be a YAML description of one that needs no drift.
     *
     * @param background labels in place of the description's {@code crops.background}, if any
     */
    public static Network loadOrBuild(Path file, List<String> background) {
        if (!FilenameUtils.isExtension(file.toString().toLowerCase(Locale.ROOT), "yaml", "yml")) {
            require(background.isEmpty(), "%s: has its background already; --background needs a .yaml file", file);
            return load(file);
        }
        Map<?, ?> tree = Trees.readYaml(file);
        require(tree.containsKey("retina"), "%s: is not a network; 'tessera train' makes one from a config", file);
        Description description = InputException.at(file, () -> Parameters.read(tree, Description.class));
        require(description.isWired(), "%s: learns its pools from drift, so 'tessera train' it first", file);
        return Network.build(background.isEmpty() ? description : description.withBackground(background), Seed.of(1));
    }

    static Opened open(Path file) {
        Tensors tensors = new Tensors();
        try {
            return Failure.reading(file, () -> read(file, tensors));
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

    private static Opened read(Path file, Tensors tensors) throws IOException {
        require(
                Set.of(FileKind.ZIP, FileKind.NPZ).contains(FileKind.of(file)),
                "is not a trained network; 'tessera train' makes one");
        // A stream checks each entry's CRC, as a random-access zip file does not.
        try (ZipInputStream zip = new ZipInputStream(new BufferedInputStream(Files.newInputStream(file), 1 << 16))) {
            require(opens(zip, MANIFEST), "is damaged, or is not a tessera network");
            Map<?, ?> json = Trees.parseJson(zip.readNBytes(MAX_MANIFEST_BYTES));
            Manifest manifest = Settings.read(FormatOne.withBackground(json), Manifest::from);
            for (String name : manifest.tensors()) {
                require(opens(zip, name + ".npy"), "is damaged or cut short: it lacks %s", name);
                Npy.load(zip, name, tensors);
            }
            zip.closeEntry();
            if (manifest.format == 1) {
                FormatOne.upgrade(tensors, manifest.description);
            }
            Network network = Layers.restore(manifest.description, manifest.history, manifest.labels, tensors);
            return new Opened(network, manifest.format, manifest.version);
        } catch (ZipException | IllegalArgumentException | IndexOutOfBoundsException | NegativeArraySizeException e) {
            throw new InputException("is damaged (" + e.getMessage() + ")", e);
        }
    }

    private static boolean opens(ZipInputStream zip, String name) throws IOException {
        ZipEntry entry = zip.getNextEntry();
        return entry != null && entry.getName().equals(name);
    }
}
