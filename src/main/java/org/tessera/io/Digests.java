package org.tessera.io;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.commons.io.FilenameUtils;

/** SHA-256 digests, by which finished work is known again. None depends on where a file is, or on its date. */
public final class Digests {
    private static final int BRIEF = 16;

    private Digests() {}

    public static String of(String... parts) {
        return DigestUtils.sha256Hex(String.join("\0", parts));
    }

    /** Enough of a digest to name a file by. */
    public static String brief(String digest) {
        return digest.substring(0, BRIEF);
    }

    public static String ofFile(Path file) {
        return Failure.reading(file, () -> bytes(file));
    }

    /** Of all that may be read as stimuli or film, and nothing else: names too, as labels, and label files. */
    public static String ofStimuli(Path source) {
        if (!Files.isDirectory(source) && !Files.isRegularFile(source)) {
            return "absent";
        }
        return Failure.reading(source, () -> {
            String name = String.valueOf(source.getFileName());
            return switch (FileKind.of(source)) {
                case FOLDER, ZIP -> ImageFolder.opened(source, FileKind::isNamedLikeFrames, Digests::ofPictures);
                case IDX ->
                    of(
                            name,
                            bytes(source),
                            Idx.labelsBeside(source).map(Digests::ofFile).orElse(""));
                case IMAGE, VIDEO, NPY, NPZ, TEXT, OTHER -> of(name, bytes(source));
            };
        });
    }

    /** Of the names and bytes of the files under a folder. */
    static String ofFolder(Path folder) throws IOException {
        return ofFiles(folder, filesUnder(folder));
    }

    private static String ofPictures(Path folder) throws IOException {
        List<Path> images = ImageFolder.files(folder, FileKind::isNamedLikeFrames);
        Stream<Path> pairs = images.stream()
                .map(image ->
                        folder.resolve(folder.relativize(image).getName(0)).resolve(OneShotRuns.PAIRS))
                .distinct()
                .filter(Files::isRegularFile);
        return ofFiles(folder, Stream.concat(images.stream(), pairs).toList());
    }

    private static String ofFiles(Path folder, List<Path> files) {
        return of(files.stream()
                .map(file -> {
                    Path name = folder.relativize(file);
                    return FilenameUtils.separatorsToUnix(name.toString()) + "\0"
                            + Failure.reading(file, name, () -> bytes(file));
                })
                .sorted()
                .toArray(String[]::new));
    }

    static List<Path> filesUnder(Path folder) throws IOException {
        try (Stream<Path> all = Files.walk(folder, FileVisitOption.FOLLOW_LINKS)) {
            return all.filter(Files::isRegularFile).toList();
        } catch (UncheckedIOException e) {
            throw e.getCause();
        }
    }

    private static String bytes(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            return DigestUtils.sha256Hex(in);
        }
    }
}
