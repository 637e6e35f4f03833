package org.tessera.io;

import static org.tessera.core.InputException.require;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.tessera.core.InputException;
import org.tessera.core.Position;
import org.tessera.stimulus.Picture;
import org.tessera.stimulus.Stimulus;

/** Reads stimuli in any of their forms: a CSV of segments, an image, a folder of images, IDX, or NumPy. */
public final class StimulusFiles {
    private StimulusFiles() {}

    /** The stimuli with their own labels. An IDX file's are in the labels file beside it. */
    public static List<Stimulus> read(Path source) {
        List<Stimulus> stimuli = readIgnoringLabelFiles(source);
        FileKind kind = Failure.reading(source, () -> FileKind.of(source));
        Optional<Path> labels =
                kind == FileKind.IDX || kind == FileKind.GZIP ? Idx.labelsBeside(source) : Optional.empty();
        return labels.map(file -> relabel(stimuli, file)).orElse(stimuli);
    }

    /** The stimuli, labelled in order from a text file with a label on each line, or from IDX or NumPy. */
    public static List<Stimulus> read(Path source, Path labels) {
        return relabel(readIgnoringLabelFiles(source), labels);
    }

    /** The stimuli, without opening any file of labels. */
    public static List<Stimulus> readIgnoringLabelFiles(Path source) {
        return Failure.reading(source, () -> {
            List<Stimulus> stimuli = switch (FileKind.of(source)) {
                case FOLDER -> ImageFolder.read(source);
                case VIDEO -> throw new InputException("is a video, " + FilmFiles.FOR_DRIFT);
                case IMAGE ->
                    List.of(ImageFolder.stimulus(String.valueOf(source.getFileName()), ImageFile.read(source)));
                case NPY ->
                    numbered(Npy.read(source, NumberArray::requirePictures).toPictures());
                case IDX, GZIP ->
                    numbered(Idx.read(source, NumberArray::requirePictures).toPictures());
                case TEXT -> ShapeTable.read(source);
                case ZIP -> archive(source);
            };
            require(!stimuli.isEmpty(), "holds no stimuli");
            return List.copyOf(stimuli);
        });
    }

    /** Whether a file would be read as a table of line shapes. */
    public static boolean isTable(Path source) {
        return Failure.reading(source, () -> FileKind.of(source) == FileKind.TEXT);
    }

    /** Where a table of line shapes draws each, by its name. Pictures start at 0,0, and are not listed. */
    public static Map<String, Position> corners(Path source) {
        return Failure.reading(
                source, () -> FileKind.of(source) == FileKind.TEXT ? ShapeTable.corners(source) : Map.of());
    }

    private static List<Stimulus> archive(Path source) throws IOException {
        requireZipName(source);
        return ImageFolder.read(source);
    }

    static void requireZipName(Path source) {
        require(
                source.toString().toLowerCase(Locale.ROOT).endsWith(".zip"),
                "is a zip archive, as .xlsx, .npz and networks are; give CSV, images, IDX or .npy");
    }

    private static List<Stimulus> numbered(List<Picture> pictures) {
        return IntStream.range(0, pictures.size())
                .mapToObj(index -> Stimulus.named(Integer.toString(index), pictures.get(index)))
                .toList();
    }

    private static List<Stimulus> relabel(List<Stimulus> stimuli, Path file) {
        return Failure.reading(file, () -> {
            List<String> labels =
                    LabelFile.read(file, stimuli.stream().map(Stimulus::name).toList());
            return IntStream.range(0, labels.size())
                    .mapToObj(k -> new Stimulus(
                            stimuli.get(k).name(), labels.get(k), stimuli.get(k).pattern()))
                    .toList();
        });
    }
}
