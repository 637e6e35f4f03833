package org.tessera.io;

import static org.tessera.core.InputException.require;

import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Path;
import java.nio.file.ProviderNotFoundException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.io.function.IOFunction;
import org.tessera.core.InputException;

/**
 * The arrays of an IDX, {@code .npy} or {@code .npz} source: one of pictures, and perhaps one of their labels.
 *
 * @param others the names of any further lists, which are not read
 */
record StoredArrays(Path pictures, Optional<Path> labels, List<String> others) {
    private static final Set<String> LABELS = Set.of("labels", "label", "y");

    /** Opens the source, does some work with its arrays, and closes it. */
    static <T> T opened(Path file, IOFunction<StoredArrays, T> work) throws IOException {
        FileKind kind = FileKind.of(file);
        if (kind != FileKind.NPZ) {
            return work.apply(new StoredArrays(
                    file, kind == FileKind.IDX ? Idx.labelsBeside(file) : Optional.empty(), List.of()));
        }
        try (FileSystem archive = FileSystems.newFileSystem(file)) {
            return work.apply(in(archive.getPath("/")));
        } catch (ProviderNotFoundException e) {
            throw new InputException("is a damaged .npz file", e);
        }
    }

    NumberArray numbers() throws IOException {
        return FileKind.of(pictures) == FileKind.IDX ? Idx.array(pictures) : Npy.array(pictures);
    }

    private static StoredArrays in(Path root) throws IOException {
        List<Path> pictures = new ArrayList<>();
        List<Path> labels = new ArrayList<>();
        List<Path> others = new ArrayList<>();
        for (Path array : ImageFolder.files(root, entry -> entry.toString().endsWith(".npy"))) {
            boolean named = LABELS.contains(name(array).toLowerCase(Locale.ROOT));
            (named ? labels : Npy.isList(array) ? others : pictures).add(array);
        }
        require(
                pictures.size() == 1,
                "must hold one array of pictures, and perhaps one called 'labels', but its pictures could be %s",
                names(pictures));
        require(labels.size() <= 1, "its labels could be any of %s", names(labels));
        return new StoredArrays(pictures.get(0), labels.stream().findFirst(), names(others));
    }

    private static List<String> names(List<Path> arrays) {
        return arrays.stream().map(StoredArrays::name).toList();
    }

    private static String name(Path array) {
        return FilenameUtils.getBaseName(array.toString());
    }
}
