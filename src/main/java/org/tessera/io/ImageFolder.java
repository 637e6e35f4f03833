package org.tessera.io;

import static org.tessera.core.InputException.require;

import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.FileSystem;
import java.nio.file.FileSystemLoopException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.ProviderNotFoundException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.zip.ZipException;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.io.function.IOFunction;
import org.apache.commons.lang3.StringUtils;
import org.tessera.core.InputException;
import org.tessera.stimulus.Stimulus;

/** The images in a folder and its subfolders, in natural order. Hidden files and other kinds are passed over. */
final class ImageFolder {
    static final String UNPACK = "cannot be read inside a zip archive; unpack that, and give the folder";

    private static final Pattern NUMBER = Pattern.compile("[0-9]+");
    private static final int DIGITS = 24;

    /** Hidden names, and those under which macOS, Windows and file servers keep copies and thumbnails. */
    private static final Pattern STRAY = Pattern.compile(
            "(?i)(^|/)(\\.|(__MACOSX|\\$RECYCLE\\.BIN|System Volume Information|@eaDir|#recycle|lost\\+found"
                    + "|Thumbs\\.db|desktop\\.ini)(/|$))");

    /** The path is kept beside the name, since a name outside the locale's charset cannot be made into a path. */
    private record FolderEntry(Path file, String name, String order) {}

    private ImageFolder() {}

    /** Opens a folder or an archive. An archive that holds just a folder of its own name stands for that folder. */
    static <T> T opened(Path source, IOFunction<Path, T> reader) throws IOException {
        return opened(source, ImageFile::isNamedLikeOne, reader);
    }

    /** The same, with a test of which files are wanted. */
    static <T> T opened(Path source, Predicate<Path> wanted, IOFunction<Path, T> reader) throws IOException {
        if (Files.isDirectory(source)) {
            return reader.apply(source);
        }
        require(FileKind.of(source) == FileKind.ZIP, "is neither a folder nor a zip archive");
        try (FileSystem archive = FileSystems.newFileSystem(source)) {
            Path root = archive.getPath("/");
            Path inner = root.resolve(FilenameUtils.getBaseName(source.toString()));
            return reader.apply(
                    Files.isDirectory(inner)
                                    && files(inner, wanted).size()
                                            == files(root, wanted).size()
                            ? inner
                            : root);
        } catch (ProviderNotFoundException e) {
            throw new InputException("is a damaged zip archive", e);
        } catch (ZipException e) {
            throw new InputException(
                    "is a damaged zip archive, or its names are not plain UTF-8 (" + e.getMessage()
                            + "); unpack it, and give the folder",
                    e);
        }
    }

    static boolean isInArchive(Path file) {
        return !file.getFileSystem().equals(FileSystems.getDefault());
    }

    static List<Stimulus> images(Path folder) throws IOException {
        List<FolderEntry> entries = entries(folder, ImageFile::isNamedLikeOne);
        require(
                !entries.isEmpty() || files(folder, FileKind::isNamedLikeVideo).isEmpty(),
                "holds only video, " + FilmFiles.FOR_DRIFT);
        long pixels = 0;
        for (FolderEntry entry : entries) {
            pixels += read(folder, entry, ImageFile::size).area();
            Limit.PIXELS.check(pixels);
        }
        return labelled(entries.stream()
                .map(entry -> Stimulus.named(entry.name(), read(folder, entry, ImageFile::read))
                        .inSequence(entry.name()
                                .substring(0, Math.max(0, entry.name().lastIndexOf('/')))))
                .toList());
    }

    /** The names of the files in a source that are not wanted. */
    static List<String> others(Path source, Predicate<Path> wanted) throws IOException {
        return opened(
                source,
                wanted,
                folder -> entries(folder, wanted.negate()).stream()
                        .map(FolderEntry::name)
                        .toList());
    }

    /** The wanted files, in natural order. */
    static List<Path> files(Path folder, Predicate<Path> wanted) throws IOException {
        return entries(folder, wanted).stream().map(FolderEntry::file).toList();
    }

    private static <T> T read(Path folder, FolderEntry entry, IOFunction<Path, T> reader) {
        return Failure.reading(entry.file(), folder.relativize(entry.file()), () -> reader.apply(entry.file()));
    }

    static List<Stimulus> labelled(List<Stimulus> images) {
        return Stimulus.relabelled(
                images, FolderLabels.of(images.stream().map(Stimulus::name).toList()));
    }

    private static List<FolderEntry> entries(Path folder, Predicate<Path> wanted) throws IOException {
        List<FolderEntry> entries = new ArrayList<>();
        collect(folder, folder, wanted, new HashSet<>(), entries);
        entries.sort(Comparator.comparing(FolderEntry::order).thenComparing(FolderEntry::name));
        return entries;
    }

    /** Hidden and system folders are not entered, as some of them cannot be opened. */
    private static void collect(
            Path root, Path folder, Predicate<Path> wanted, Set<Path> above, List<FolderEntry> found)
            throws IOException {
        Limit.NESTING.check(above.size());
        Path real = folder.toRealPath();
        if (!above.add(real)) {
            throw new FileSystemLoopException(folder.toString());
        }
        try (DirectoryStream<Path> files = Files.newDirectoryStream(folder)) {
            for (Path file : files) {
                String name =
                        FilenameUtils.separatorsToUnix(root.relativize(file).toString());
                boolean stray = STRAY.matcher(name).find();
                if (!stray && Files.isDirectory(file)) {
                    collect(root, file, wanted, above, found);
                } else if (!stray && wanted.test(file)) {
                    Limit.STIMULI.check(found.size() + 1);
                    found.add(new FolderEntry(file, name, naturalOrder(name)));
                }
            }
        } catch (DirectoryIteratorException e) {
            throw e.getCause();
        }
        above.remove(real);
    }

    /** Pads numbers, so that frame2 sorts before frame10. */
    private static String naturalOrder(String name) {
        return NUMBER.matcher(name.toLowerCase(Locale.ROOT))
                .replaceAll(number -> StringUtils.leftPad(number.group(), DIGITS, '0'));
    }
}
