package org.tessera.io;

import static org.tessera.core.InputException.require;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;

/**
 * A file or folder that is written whole or not at all. It is claimed before the work starts, so that a refusal wastes
 * no time. It is then written in a hidden {@link Draft} and moved into place. Claiming it also cleans up after any
 * earlier write that was killed.
 */
public final class Output {
    /** Writes a file, or fills a folder, at the path that it is given. */
    @FunctionalInterface
    public interface Content {
        void writeTo(Path path) throws IOException;
    }

    /** A last check before new files are moved into place. No other process can write there meanwhile. */
    @FunctionalInterface
    public interface Admission {
        /** Throws to refuse the new files. Otherwise it gives any old files that are to be removed. */
        List<Path> admit(Path content) throws IOException;
    }

    private final Path target;
    private final boolean folder;
    private final boolean force;
    private final Admission guard;

    private Output(Path target, boolean folder, boolean force, Admission guard) {
        this.target = target;
        this.folder = folder;
        this.force = force;
        this.guard = guard;
        clearUp();
        check();
    }

    /** Claims a file. One that exists is replaced only if forced. */
    public static Output file(Path target, boolean force) {
        return new Output(target, false, force, content -> List.of());
    }

    /** Claims a folder that is absent or empty. If forced, files of the same names are replaced and others kept. */
    public static Output folder(Path target, boolean force) {
        return folder(target, force, content -> List.of());
    }

    /** Claims a folder, with a last check of the new files. */
    public static Output folder(Path target, boolean force, Admission guard) {
        return new Output(target, true, force, guard);
    }

    /** Claims a file, and refuses to write it if another process has done so since, whose work would be lost. */
    public static Output unchangedFile(Path target, boolean force) {
        List<Object> claimed = stamp(target);
        return new Output(target, false, force, content -> {
            require(
                    stamp(target).equals(claimed),
                    "%s: was written by another command meanwhile, so this one has saved nothing; give it again",
                    target);
            return List.of();
        });
    }

    public void write(Content content) {
        try (Draft draft = Draft.of(target, nearestFolder())) {
            content.writeTo(folder ? Files.createDirectory(draft.content()) : draft.content());
            draft.inTurn(target, () -> publish(draft));
        } catch (IOException e) {
            throw Failure.of(target, "cannot be written", e);
        } catch (UncheckedIOException e) {
            throw Failure.of(target, "cannot be written", Objects.requireNonNull(e.getCause()));
        }
    }

    /** Writes a file of text. */
    public void write(String text) {
        write(draft -> Files.writeString(draft, text));
    }

    private void publish(Draft draft) throws IOException {
        List<Path> outdated = guard.admit(draft.content());
        List<Path> files = draft.flushed();
        if (!folder || !draft.isIn(target)) {
            check();
            if (!Files.isDirectory(target)) {
                draft.become(target);
                return;
            }
            // The folder has appeared meanwhile, and its files are replaced from a draft inside it.
            write(inside -> FileUtils.copyDirectory(draft.content().toFile(), inside.toFile()));
            return;
        }
        // Every file is checked before any is moved, so that a refusal leaves the folder as it was.
        files.forEach(file -> file(target.resolve(file), force));
        draft.replace(files, force ? outdated : List.of());
    }

    /** A file's identity, time and size, one of which changes whenever it is written. */
    private static List<Object> stamp(Path file) {
        try {
            BasicFileAttributes now = Files.readAttributes(file, BasicFileAttributes.class);
            return List.of(String.valueOf(now.fileKey()), now.lastModifiedTime(), now.size());
        } catch (IOException absent) {
            return List.of();
        }
    }

    private void clearUp() {
        Path nearest = nearestFolder();
        if (Files.isDirectory(nearest) && Files.isReadable(nearest) && Files.isWritable(nearest)) {
            try {
                Draft.clearUp(target, nearest);
            } catch (IOException e) {
                throw Failure.of(target, "cannot be put back as it was before a write that was cut short", e);
            }
        }
    }

    private void check() {
        require(Files.exists(target) || !Files.isSymbolicLink(target), "%s: is a link to nothing", target);
        if (Files.exists(target)) {
            require(Files.isDirectory(target) == folder, "%s: is %s", target, folder ? "not a folder" : "a folder");
            require(folder || Files.isRegularFile(target), "%s: is not an ordinary file", target);
            require(
                    force || (folder && !holdsAnything()),
                    "%s: exists already; choose another name, or replace it with --force",
                    target);
        }
        Path parent = nearestFolder();
        require(Files.isDirectory(parent), "%s: cannot be written, as %s is not a folder", target, parent);
        require(Files.isWritable(parent), "%s: cannot be written, as %s is read-only", target, parent);
    }

    private boolean holdsAnything() {
        try (Stream<Path> entries = Files.list(target)) {
            return !entries.allMatch(Draft::isOne);
        } catch (IOException e) {
            throw Failure.of(target, "cannot be read", e);
        }
    }

    /** Where the draft goes: on the target's own file system, where a move is atomic. */
    private Path nearestFolder() {
        Path path = target.toAbsolutePath();
        if (!folder) {
            path = Objects.requireNonNull(path.getParent());
        }
        while (!Files.exists(path)) {
            path = Objects.requireNonNull(path.getParent());
        }
        return path;
    }

    /** The files in a folder and its subfolders, as sorted paths relative to it. */
    public static List<Path> filesUnder(Path folder) throws IOException {
        Path real = folder.toRealPath();
        try (Stream<Path> all = Files.walk(real)) {
            return all.filter(Files::isRegularFile)
                    .map(real::relativize)
                    .sorted()
                    .toList();
        }
    }
}
