package org.tessera.io;

import static org.tessera.core.InputException.require;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;
import org.tessera.core.InputException;
import org.tessera.core.Position;
import org.tessera.stimulus.Stimulus;

/** Reads stimuli in any of their forms: a CSV of segments, an image, a folder of images, IDX, or NumPy. */
public final class StimulusFiles {
    private static final String IMAGES = "a PNG, JPEG, PNM, TIFF, BMP or GIF image";
    private static final int MOST_NAMED = 10;

    private StimulusFiles() {}

    /** The stimuli with their own labels. An IDX file's are in the labels file beside it, and an .npz file's in it. */
    public static List<Stimulus> read(Path source) {
        List<Stimulus> stimuli = readIgnoringLabelFiles(source);
        FileKind kind = kind(source);
        return kind.isArray()
                ? Failure.reading(
                        source,
                        () -> StoredArrays.opened(
                                source,
                                arrays -> arrays.labels()
                                        .map(file -> relabel(stimuli, kind, file))
                                        .orElse(stimuli)))
                : stimuli;
    }

    /** The stimuli, labelled by a table that names them, or in order by a list: text, IDX or NumPy. */
    public static List<Stimulus> read(Path source, Path labels) {
        return relabel(readIgnoringLabelFiles(source), kind(source), labels);
    }

    /** Labels the pictures of an array from a file of labels. */
    public static List<Stimulus> labelArray(List<Stimulus> pictures, Path labels) {
        return relabel(pictures, FileKind.NPY, labels);
    }

    /** Whether a file would be read as one of its folder's pictures. */
    public static boolean isImage(Path file) {
        return ImageFile.isNamedLikeOne(file);
    }

    /** Reads stimuli to be taught or scored. Folders whose labels are ambiguous are refused. */
    public static List<Stimulus> readLabelled(Path source) {
        List<Stimulus> stimuli = read(source);
        requireClearLabels(source, stimuli);
        return stimuli;
    }

    /** Refuses a source in which more than one level of folders could be the classes. */
    public static void requireClearLabels(Path source, List<Stimulus> stimuli) {
        Failure.reading(source, () -> {
            FolderLabels.requireClear(imageNames(stimuli));
            return stimuli;
        });
    }

    /** Whether a source's stimuli have only numbers for labels: an array's indices, or names such as 1.png. */
    public static boolean isLabelledByIndex(Path source, List<Stimulus> stimuli) {
        return kind(source).isArray()
                ? Failure.reading(source, () -> StoredArrays.opened(source, StoredArrays::labels))
                        .isEmpty()
                : FolderLabels.areFileNumbers(imageNames(stimuli));
    }

    private static List<String> imageNames(List<Stimulus> stimuli) {
        return stimuli.stream()
                .map(Stimulus::name)
                .filter(ImageFile::isNamedLikeOne)
                .toList();
    }

    /**
     * A message that names the files in a folder or archive that are skipped, if there are any.
     *
     * @param film whether videos and arrays in a folder are read too
     */
    public static Optional<String> passedOver(Path source, boolean film) {
        List<String> names = Failure.reading(source, () -> switch (FileKind.of(source)) {
            case FOLDER, ZIP ->
                ImageFolder.others(source, film ? FileKind::isNamedLikeFrames : ImageFile::isNamedLikeOne);
            case NPZ -> StoredArrays.opened(source, StoredArrays::others);
            default -> List.<String>of();
        });
        if (names.stream().allMatch(name -> name.endsWith("/" + OneShotRuns.PAIRS))) {
            return Optional.empty();
        }
        // One of each extension, so that a thousand notes do not hide one picture.
        Map<String, String> examples = new LinkedHashMap<>();
        names.forEach(name -> examples.putIfAbsent(
                names.size() <= MOST_NAMED ? name : StringUtils.substringAfterLast(name, '.'), name));
        List<String> named = examples.values().stream().limit(MOST_NAMED).toList();
        return Optional.of(source + ": passed over what is not "
                + (kind(source) == FileKind.NPZ ? "called 'labels'" : IMAGES) + ": "
                + String.join(", ", named)
                + (named.size() < names.size() ? " and " + (names.size() - named.size()) + " more" : ""));
    }

    /** The stimuli, without opening any file of labels. */
    public static List<Stimulus> readIgnoringLabelFiles(Path source) {
        return Failure.reading(source, () -> {
            List<Stimulus> stimuli = switch (FileKind.of(source)) {
                case FOLDER, ZIP -> ImageFolder.opened(requireZipName(source), ImageFolder::images);
                case VIDEO -> throw new InputException("is a video, " + FilmFiles.FOR_DRIFT);
                case IMAGE ->
                    ImageFolder.labelled(
                            List.of(Stimulus.named(String.valueOf(source.getFileName()), ImageFile.read(source))));
                case NPY, NPZ, IDX ->
                    Stimulus.numbered(
                            "",
                            StoredArrays.opened(
                                    source, arrays -> arrays.numbers().pictures()));
                case OTHER ->
                    throw new InputException("is not a CSV of segments, IDX, .npy or .npz, nor is it named as " + IMAGES
                            + "; convert it to one of those");
                case TEXT -> ShapeTable.read(source);
            };
            require(!stimuli.isEmpty(), "holds no stimuli");
            return List.copyOf(stimuli);
        });
    }

    /** Whether a file would be read as a table of line shapes. */
    public static boolean isTable(Path source) {
        return kind(source) == FileKind.TEXT;
    }

    /** The top-left corner of each shape in a table of line shapes, by name. It is empty for pictures. */
    public static Map<String, Position> corners(Path source) {
        return isTable(source) ? Failure.reading(source, () -> ShapeTable.corners(source)) : Map.of();
    }

    /** Refuses a source that is not a folder, unless it is named as an archive of one. */
    static Path requireZipName(Path source) {
        require(
                Files.isDirectory(source)
                        || source.toString().toLowerCase(Locale.ROOT).endsWith(".zip"),
                "is a zip archive, as .xlsx files and networks are; give CSV, images, IDX, .npy or .npz");
        return source;
    }

    static FileKind kind(Path source) {
        return Failure.reading(source, () -> FileKind.of(source));
    }

    private static List<Stimulus> relabel(List<Stimulus> stimuli, FileKind source, Path file) {
        List<String> names = stimuli.stream().map(Stimulus::name).toList();
        return Stimulus.relabelled(stimuli, Failure.reading(file, () -> LabelFile.read(file, names, source)));
    }
}
