package org.tessera.io;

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
import java.util.jar.Attributes;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.io.function.IOFunction;
import org.jspecify.annotations.Nullable;

/** The files of the running program: to tell this build from others, and to start it again elsewhere. */
public final class Program {
    private static final String PACKAGE = "org/tessera";

    private static @Nullable String digest;

    private Program() {}

    /** A digest of tessera's classes and version. The version alone would stay the same when a rule was edited. */
    public static synchronized String digest() {
        if (digest == null) {
            digest = withClasses(Digests::ofFolder);
        }
        return digest;
    }

    /** The jar or folder that tessera's classes are in. */
    public static Path location() {
        return Path.of(URI.create(Program.class
                .getProtectionDomain()
                .getCodeSource()
                .getLocation()
                .toString()));
    }

    public static List<Path> classPath() {
        return Arrays.stream(System.getProperty("java.class.path").split(File.pathSeparator, -1))
                .map(entry -> Path.of(entry).toAbsolutePath())
                .toList();
    }

    /** The jars on the class path, with those that their manifests name. */
    public static List<Path> jars() {
        List<Path> jars = new ArrayList<>();
        for (Path jar : classPath().stream().filter(Files::isRegularFile).toList()) {
            jars.add(jar);
            jars.addAll(Failure.reading(jar, () -> namedBy(jar)));
        }
        return jars.stream().filter(Files::isRegularFile).distinct().toList();
    }

    /** Writes a jar of tessera's classes alone, which leads to none of its libraries. */
    public static void pack(Path jar) {
        Output.file(jar, false)
                .write(draft -> withClasses(classes -> {
                    try (JarOutputStream out = new JarOutputStream(Files.newOutputStream(draft))) {
                        for (Path file : Digests.filesUnder(classes)) {
                            String name = PACKAGE + "/" + classes.relativize(file);
                            out.putNextEntry(new JarEntry(FilenameUtils.separatorsToUnix(name)));
                            Files.copy(file, out);
                        }
                    }
                    return draft;
                }));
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

    private static <T> T withClasses(IOFunction<Path, T> work) {
        Path location = location();
        return Failure.reading(location, () -> {
            if (Files.isDirectory(location)) {
                return work.apply(location.resolve(PACKAGE));
            }
            try (FileSystem jar = FileSystems.newFileSystem(location)) {
                return work.apply(jar.getPath(PACKAGE));
            }
        });
    }
}
