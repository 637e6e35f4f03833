package org.tessera.io;

import static org.tessera.core.InputException.require;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.tessera.core.Cores;
import org.tessera.core.InputException;
import org.tessera.stimulus.Picture;

/** Reads film in any of its forms: a video, an animated GIF, a TIFF stack, an array, an image, or a folder of them. */
public final class FilmFiles {
    static final String FOR_DRIFT = "which is for drift ('train' and 'run'); still pictures are needed here";

    private FilmFiles() {}

    /** Wraps an exception from the caller's own code, so that the readers do not report it as a damaged file. */
    static final class CallersFailure extends RuntimeException {
        private static final long serialVersionUID = 1L;

        private CallersFailure(Throwable cause) {
            super(cause);
        }
    }

    /**
     * Passes each frame of a source in turn to {@code frames}: grey (0 to 1), upright, and shrunk to at most {@code
     * widest} pixels across. Only one frame is held at a time, so damage may be found after some have been passed on.
     * Frames may differ in size. An exception from {@code frames} ends the reading, and is thrown unchanged.
     */
    public static void read(Path source, int widest, Consumer<Picture> frames) {
        require(widest > 0, "frames must be at least 1 pixel wide, not %d", widest);
        try {
            read(source, source, raw -> {
                Picture picture = raw.fitted(widest);
                try {
                    Cores.stopIfInterrupted();
                    frames.accept(picture);
                } catch (RuntimeException | OutOfMemoryError e) {
                    throw new CallersFailure(e);
                }
            });
        } catch (CallersFailure e) {
            throw ExceptionUtils.asRuntimeException(e.getCause());
        }
    }

    /**
     * Whether a source is certainly film: a video, an animated GIF, a TIFF stack, or a folder of those with no still
     * image. A source that cannot be read gives false.
     */
    public static boolean isFilm(Path source) {
        try {
            return switch (FileKind.of(source)) {
                case VIDEO -> Files.isReadable(source);
                case IMAGE -> ImageFile.isStack(source);
                case FOLDER -> {
                    List<Path> files = ImageFolder.files(
                            source, file -> FileKind.isNamedLikeVideo(file) || ImageFile.isNamedLikeOne(file));
                    yield !files.isEmpty() && files.stream().allMatch(FilmFiles::isFilm);
                }
                default -> false;
            };
        } catch (IOException | InputException e) {
            return false;
        }
    }

    private static void read(Path file, Path name, Consumer<RawFrame> frames) {
        Failure.reading(file, name, () -> {
            FileKind kind = FileKind.of(file);
            require(
                    !ImageFolder.isInArchive(file) || (kind != FileKind.ZIP && kind != FileKind.NPZ),
                    ImageFolder.UNPACK);
            switch (kind) {
                case FOLDER, ZIP ->
                    ImageFolder.opened(
                            StimulusFiles.requireZipName(file),
                            FileKind::isNamedLikeFrames,
                            root -> folder(root, frames));
                case IMAGE -> ImageFile.frames(file, frames);
                case VIDEO -> Video.read(file, frames);
                case NPY, NPZ, IDX ->
                    StoredArrays.opened(file, arrays -> {
                        arrays.numbers().frames(frames);
                        return file;
                    });
                case TEXT, OTHER ->
                    throw new InputException(
                            Files.size(file) == 0 ? "is empty" : "is not a video, an image, IDX or .npy");
            }
            return file;
        });
    }

    /** Reads every file of film in a folder, and returns their paths. */
    private static List<Path> folder(Path folder, Consumer<RawFrame> frames) throws IOException {
        List<Path> files = ImageFolder.files(folder, FileKind::isNamedLikeFrames).stream()
                .filter(file -> !Failure.reading(file, folder.relativize(file), () -> isList(file)))
                .toList();
        require(!files.isEmpty(), "holds no video and no frames");
        files.forEach(file -> read(file, folder.relativize(file), frames));
        return files;
    }

    /** Labels and times are often saved beside the frames. */
    private static boolean isList(Path file) throws IOException {
        return FileKind.of(file) == FileKind.NPY && Npy.isList(file);
    }
}
