package org.tessera.web;

import static org.tessera.core.InputException.require;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.tessera.core.Cores;
import org.tessera.core.InputException;
import org.tessera.io.NetworkFile;
import org.tessera.io.Output;
import org.tessera.network.Network;
import org.tessera.network.Trial;

/**
 * The lessons given on the page, and the copy of the network that they were taught to. After each lesson the copy is
 * saved in a private folder, in the background, so that nothing is lost if the user forgets to download it.
 */
final class PageLessons implements AutoCloseable {
    private final Network original;
    private final Path keepUnder;
    private final String fileName;
    private final Consumer<String> notices;
    private final List<Trial> given = new CopyOnWriteArrayList<>();
    private final ExecutorService saver = Executors.newSingleThreadExecutor();
    private final AtomicInteger edition = new AtomicInteger();
    private volatile Network taught;
    private @Nullable Path kept;
    private boolean keptIsCurrent;

    PageLessons(Network original, Path keepUnder, String fileName, Consumer<String> notices) {
        this.original = original;
        this.keepUnder = keepUnder;
        this.fileName = fileName;
        this.notices = notices;
        taught = original.copy();
    }

    /** The taught network. Do not use it while {@link #teach} or {@link #undo} is running. */
    Network network() {
        return taught;
    }

    List<Trial> given() {
        return List.copyOf(given);
    }

    /** A count of changes to the lessons, by which a browser tab can tell that it is out of date. */
    int edition() {
        return edition.get();
    }

    String fileName() {
        return fileName;
    }

    synchronized void teach(Trial lesson) {
        taught.teach(List.of(lesson.stimulus()), lesson.at());
        given.add(lesson);
        changed();
    }

    /** Undoes the last lesson by teaching the others to a fresh copy. {@code seen} is the edition that the tab has. */
    synchronized void undo(int seen) {
        require(!given.isEmpty(), "no lesson has been given here");
        require(seen == edition(), "The lessons were changed in another tab, so none was undone. Here they are now.");
        Network fresh = original.copy();
        given.remove(given.size() - 1);
        given.forEach(lesson -> fresh.teach(List.of(lesson.stimulus()), lesson.at()));
        taught.close();
        taught = fresh;
        changed();
    }

    /** The taught network's file. */
    synchronized byte[] bytes() {
        try {
            return Files.readAllBytes(keep());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void close() {
        Cores.finish(saver);
        taught.close();
    }

    private void changed() {
        edition.incrementAndGet();
        keptIsCurrent = false;
        saver.execute(() -> {
            try {
                keep();
            } catch (IOException | InputException e) {
                notices.accept("Warning: the lessons could not be kept on disk: " + e.getMessage());
            }
        });
    }

    private synchronized Path keep() throws IOException {
        Path file = kept != null
                ? kept
                : Files.createTempDirectory(keepUnder, "tessera-lessons-").resolve(fileName);
        kept = file;
        if (!keptIsCurrent || !Files.exists(file)) {
            boolean first = !Files.exists(file);
            NetworkFile.save(taught, Output.file(file, true));
            keptIsCurrent = true;
            if (first) {
                notices.accept("The lessons are also kept in " + file);
            }
        }
        return file;
    }
}
