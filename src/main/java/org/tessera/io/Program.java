package org.tessera.io;

import static org.tessera.core.InputException.require;

import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.ServiceLoader;
import java.util.jar.Attributes;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.io.function.IOFunction;
import org.jspecify.annotations.Nullable;
import org.tessera.core.InputException;
import org.tessera.core.Plugin;

/** The jars of the running program, for telling one build from another and for starting it in other processes. */
public final class Program {
    /** The environment variable that names a user's jars, which the launchers put on the class path. */
    public static final String PLUGINS = "TESSERA_PLUGINS";

    private static @Nullable String digest;

    private Program() {}

    /** A digest of tessera and its plug-ins. Unlike the version number, it changes whenever the code does. */
    public static synchronized String digest() {
        if (digest == null) {
            String own = inside(location(), root -> checksums(root.resolve("org/tessera")));
            Stream<String> added = plugins().stream()
                    .map(plugin -> inside(plugin, Program::checksums))
                    .distinct();
            digest = Digests.of(Stream.concat(Stream.of(own), added).toArray(String[]::new));
        }
        return digest;
    }

    /** The jar or folder that tessera's classes are in. */
    public static Path location() {
        return locationOf(Program.class);
    }

    /** The jars that {@value #PLUGINS} names. One that is missing or damaged is refused, as Java would ignore it. */
    public static List<Path> namedPlugins() {
        String names = System.getenv().getOrDefault(PLUGINS, "");
        return names.isEmpty()
                ? List.of()
                : InputException.at(
                        PLUGINS,
                        () -> Stream.of(names.split(File.pathSeparator, -1))
                                .map(Program::jar)
                                .toList());
    }

    /** Those jars, and any other jar or folder on the class path that has a {@link Plugin}. */
    public static List<Path> plugins() {
        Stream<Path> offering = ServiceLoader.load(Plugin.class).stream().map(plugin -> locationOf(plugin.type()));
        return Stream.concat(namedPlugins().stream(), offering)
                .filter(plugin -> !plugin.equals(location()))
                .distinct()
                .toList();
    }

    /** The class path of this process. */
    public static List<Path> classPath() {
        return Arrays.stream(System.getProperty("java.class.path").split(File.pathSeparator, -1))
                .map(entry -> Path.of(entry).toAbsolutePath())
                .toList();
    }

    /** The libraries' jars: those on the class path and those that their manifests name. */
    public static List<Path> libraries() {
        List<Path> jars = new ArrayList<>();
        for (Path jar : classPath().stream().filter(Files::isRegularFile).toList()) {
            jars.add(jar);
            jars.addAll(Failure.reading(jar, () -> namedBy(jar)));
        }
        List<Path> plugins = plugins();
        return jars.stream()
                .filter(Files::isRegularFile)
                .map(Program::real)
                .filter(jar -> !jar.equals(location()) && !plugins.contains(jar))
                .distinct()
                .toList();
    }

    /** Packs a jar or folder into a new jar. tessera's own manifest is left out, as its paths are local. */
    public static void pack(Path source, Path jar) {
        Output.file(jar, false)
                .write(draft -> inside(source, root -> {
                    try (JarOutputStream out = new JarOutputStream(Files.newOutputStream(draft))) {
                        for (Path file : Output.filesUnder(root)) {
                            String name = FilenameUtils.separatorsToUnix(file.toString());
                            if (!name.equals(JarFile.MANIFEST_NAME) || !source.equals(location())) {
                                out.putNextEntry(new JarEntry(name));
                                Files.copy(root.resolve(file), out);
                            }
                        }
                    }
                    return draft;
                }));
    }

    /** Each file's name and CRC. A jar lists its files' CRCs, which saves unpacking a thousand classes. */
    private static String checksums(Path root) throws IOException {
        StringBuilder all = new StringBuilder();
        for (Path name : Output.filesUnder(root)) {
            Path file = root.resolve(name);
            Object crc = ImageFolder.isInArchive(file)
                    ? Files.getAttribute(file, "zip:crc")
                    : FileUtils.checksumCRC32(file.toFile());
            all.append(name).append(' ').append(crc).append('\n');
        }
        return all.toString();
    }

    private static Path jar(String name) {
        require(!name.isEmpty(), "has an empty entry; put one '%s' between two jars", File.pathSeparator);
        Path jar = real(Path.of(name));
        try (JarFile opened = new JarFile(jar.toFile())) {
            return Path.of(opened.getName());
        } catch (IOException e) {
            throw new InputException(name + ": is not a jar that can be read", e);
        }
    }

    private static Path locationOf(Class<?> type) {
        return real(Path.of(URI.create(
                type.getProtectionDomain().getCodeSource().getLocation().toString())));
    }

    private static Path real(Path file) {
        return Failure.reading(file, file::toRealPath);
    }

    private static List<Path> namedBy(Path jar) throws IOException {
        try (JarFile file = new JarFile(jar.toFile())) {
            Manifest manifest = file.getManifest();
            String names =
                    manifest == null ? null : manifest.getMainAttributes().getValue(Attributes.Name.CLASS_PATH);
            URI base = jar.toRealPath().toUri();
            return names == null
                    ? List.of()
                    : Arrays.stream(names.strip().split(" +", -1))
                            .map(name -> Path.of(base.resolve(name)))
                            .toList();
        }
    }

    private static <T> T inside(Path jarOrFolder, IOFunction<Path, T> work) {
        return Failure.reading(jarOrFolder, () -> {
            if (Files.isDirectory(jarOrFolder)) {
                return work.apply(jarOrFolder);
            }
            try (FileSystem jar = FileSystems.newFileSystem(jarOrFolder)) {
                return work.apply(jar.getPath("/"));
            }
        });
    }
}
