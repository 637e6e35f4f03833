package org.tessera.io;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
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

    /** Of all that may be read when stimuli are: names too, which may be labels, and the labels beside an IDX file. */
    public static String ofStimuli(Path source) {
        if (Files.isDirectory(source)) {
            return Failure.reading(source, () -> ofFolder(source, Digests::mayBeRead));
        }
        return Files.isRegularFile(source)
                ? of(
                        String.valueOf(source.getFileName()),
                        ofFile(source),
                        Idx.labelsBeside(source).map(Digests::ofFile).orElse(""))
                : "absent";
    }

    /** Of the names and bytes of some of the files under a folder, chosen by their paths from it. */
    static String ofFolder(Path folder, Predicate<Path> wanted) throws IOException {
        List<String> entries = new ArrayList<>();
        for (Path file : filesUnder(folder)) {
            Path name = folder.relativize(file);
            if (wanted.test(name)) {
                entries.add(FilenameUtils.separatorsToUnix(name.toString()) + "\0" + bytes(file));
            }
        }
        return of(entries.stream().sorted().toArray(String[]::new));
    }

    static List<Path> filesUnder(Path folder) throws IOException {
        try (Stream<Path> all = Files.walk(folder, FileVisitOption.FOLLOW_LINKS)) {
            return all.filter(Files::isRegularFile).toList();
        } catch (UncheckedIOException e) {
            throw e.getCause();
        }
    }

    private static boolean mayBeRead(Path name) {
        String path = "/" + FilenameUtils.separatorsToUnix(name.toString()).toLowerCase(Locale.ROOT);
        return !path.contains("/.")
                && (ImageFile.isNamedLikeOne(name) || FilenameUtils.isExtension(path, "txt", "csv"));
    }

    private static String bytes(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            return DigestUtils.sha256Hex(in);
        }
    }
}
