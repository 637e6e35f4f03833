package org.tessera.io;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.commons.io.FilenameUtils;

/** SHA-256 digests, which tell whether saved work came from the same input. A file's place and date do not count. */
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

    /** The digest of the files that would be read from a source. Their names count too, as they may be labels. */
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

    private static String ofPictures(Path folder) throws IOException {
        List<Path> images = ImageFolder.files(folder, FileKind::isNamedLikeFrames);
        Stream<Path> pairs = images.stream()
                .map(image ->
                        folder.resolve(folder.relativize(image).getName(0)).resolve(OneShotRuns.PAIRS))
                .distinct()
                .filter(Files::isRegularFile);
        return of(Stream.concat(images.stream(), pairs)
                .map(file -> {
                    Path name = folder.relativize(file);
                    return FilenameUtils.separatorsToUnix(name.toString()) + "\0"
                            + Failure.reading(file, name, () -> bytes(file));
                })
                .sorted()
                .toArray(String[]::new));
    }

    private static String bytes(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            return DigestUtils.sha256Hex(in);
        }
    }
}
