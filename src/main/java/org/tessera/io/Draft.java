package org.tessera.io;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.apache.commons.collections4.ListUtils;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.function.IORunnable;

/**
 * The hidden folder in which an {@link Output} is written before it is moved into place. The writing process holds a
 * lock in it. A draft whose lock is free was left by a killed process, and the next write to the same place removes it.
 *
 * <p>To replace files in a folder, all the old ones are moved into the draft, and then all the new ones out of it. So
 * old and new files are never mixed, and an unfinished replacement can be undone.
 */
final class Draft implements AutoCloseable {
    private static final String PREFIX = ".tessera-";
    private static final String SUFFIX = ".partial";
    private static final String LOCK = "lock";
    private static final String NEW = "new";
    private static final String OLD = "old";

    /** A folder that exists only during a replacement. It lists the files being moved, as empty files. */
    private static final String MOVING = "moving";

    /** This process's own drafts, by name. Their locks must not be opened again, as that would release them. */
    private static final Map<String, Draft> OPEN = new ConcurrentHashMap<>();

    /** A file lock keeps out other processes, but not other threads. */
    private static final Object TURN = new Object();

    static {
        Runtime.getRuntime().addShutdownHook(new Thread(() -> OPEN.values().forEach(Draft::close)));
    }

    private final Path root;
    private final FileChannel lock;
    private boolean closed;

    private Draft(Path root, FileChannel lock) {
        this.root = root;
        this.lock = lock;
    }

    /** Starts a draft. The folder must be on the target's file system, so that moves are atomic. */
    static Draft of(Path target, Path folder) throws IOException {
        String name = prefix(target) + UUID.randomUUID() + SUFFIX;
        Path root = Files.createDirectory(folder.resolve(name));
        try {
            // The lock file is renamed only once it is held, so that a new draft never looks abandoned.
            Draft draft = new Draft(root, FileChannel.open(root.resolve("unlocked"), CREATE_NEW, WRITE));
            OPEN.put(name, draft);
            if (seize(draft.lock)) {
                move(root.resolve("unlocked"), root.resolve(LOCK));
            }
            return draft;
        } catch (IOException e) {
            FileUtils.deleteQuietly(root.toFile());
            throw e;
        }
    }

    static boolean isOne(Path path) {
        String name = String.valueOf(path.getFileName());
        return name.startsWith(PREFIX) && name.endsWith(SUFFIX);
    }

    /** Undoes and removes the drafts of a target that killed processes left in a folder. */
    static void clearUp(Path target, Path folder) throws IOException {
        clearDrafts(target, folder);
        Path turn = turn(target, folder);
        // A killed process may have left this lock file behind. Taking and releasing the lock deletes it.
        if (!Thread.holdsLock(TURN) && Files.isWritable(turn)) {
            holding(turn, () -> {});
        }
    }

    private static synchronized void clearDrafts(Path target, Path folder) throws IOException {
        try (DirectoryStream<Path> drafts = Files.newDirectoryStream(folder, prefix(target) + "*" + SUFFIX)) {
            for (Path root : drafts) {
                if (!OPEN.containsKey(String.valueOf(root.getFileName())) && Files.isWritable(root.resolve(LOCK))) {
                    clearIfAbandoned(root);
                }
            }
        }
    }

    /** Where the file or folder is to be written. */
    Path content() {
        return root.resolve(NEW);
    }

    boolean isIn(Path folder) {
        return parent(root).equals(folder.toAbsolutePath());
    }

    /** Flushes the new files to the disk, and gives their paths relative to {@link #content}. */
    List<Path> flushed() throws IOException {
        List<Path> files = filesIn(content());
        for (Path file : files) {
            try (FileChannel channel = FileChannel.open(content().resolve(file), WRITE)) {
                channel.force(true);
            }
        }
        flushFolders(content(), files);
        return files;
    }

    /** Does some work while holding a lock that keeps out every other writer of the same target. */
    synchronized void inTurn(Path target, IORunnable work) throws IOException {
        requireOpen();
        holding(turn(target, parent(root)), work);
    }

    private static Path turn(Path target, Path folder) {
        return folder.resolve(prefix(target) + "turn" + SUFFIX);
    }

    private static void holding(Path turn, IORunnable work) throws IOException {
        synchronized (TURN) {
            try (FileChannel channel = FileChannel.open(turn, CREATE, WRITE)) {
                await(channel);
                try {
                    work.run();
                } finally {
                    FileUtils.deleteQuietly(turn.toFile());
                }
            }
        }
    }

    /** Puts the content in the target's place, in one step. */
    synchronized void become(Path target) throws IOException {
        requireOpen();
        move(content(), target);
        flushFolder(parent(target));
    }

    /**
     * Moves new files into the folder that holds the draft, replacing any of the same names.
     *
     * @param outdated other files in that folder, which are removed as well
     */
    synchronized void replace(List<Path> files, List<Path> outdated) throws IOException {
        requireOpen();
        Path folder = parent(root);
        Path listed = Files.createDirectory(root.resolve("listed"));
        Path old = Files.createDirectory(root.resolve(OLD));
        for (Path file : files) {
            Files.createDirectories(parent(listed.resolve(file)));
            Files.createFile(listed.resolve(file));
            // Folders are made first, so that moving, and moving back, need no room on the disk.
            Files.createDirectories(parent(old.resolve(file)));
            Files.createDirectories(parent(folder.resolve(file)));
        }
        flushFolders(listed, files);
        move(listed, root.resolve(MOVING));
        flushFolder(root);
        for (Path file : ListUtils.union(files, outdated)) {
            moveIfThere(folder.resolve(file), old.resolve(file));
        }
        for (Path file : files) {
            move(content().resolve(file), folder.resolve(file));
        }
        flushFolders(folder, files);
        move(root.resolve(MOVING), listed);
    }

    /** Deletes whatever was not moved into place. On Ctrl-C it first waits for any moves under way. */
    @Override
    public synchronized void close() {
        if (closed) {
            return;
        }
        closed = true;
        try (lock) {
            discard(root);
        } catch (IOException leftForTheNextWrite) {
            // The draft may hold earlier results, so it stays until they can be put back.
            return;
        } finally {
            OPEN.remove(String.valueOf(root.getFileName()));
        }
        FileUtils.deleteQuietly(root.toFile());
    }

    private void requireOpen() throws IOException {
        if (closed) {
            throw new IOException("tessera was interrupted");
        }
    }

    private static void clearIfAbandoned(Path root) throws IOException {
        try (FileChannel lock = FileChannel.open(root.resolve(LOCK), WRITE)) {
            if (!seize(lock)) {
                return;
            }
            discard(root);
        } catch (NoSuchFileException itsOwnerHasJustFinished) {
            return;
        }
        FileUtils.deleteQuietly(root.toFile());
    }

    /** Undoes any unfinished moves, then deletes the new files. If it is interrupted, it can safely run again. */
    private static void discard(Path root) throws IOException {
        Path moving = root.resolve(MOVING);
        if (Files.exists(moving)) {
            Path folder = parent(root);
            List<Path> files = filesIn(moving);
            for (Path file : files) {
                if (!Files.exists(root.resolve(NEW).resolve(file))) {
                    moveIfThere(folder.resolve(file), root.resolve(NEW).resolve(file));
                }
            }
            for (Path file : filesIn(root.resolve(OLD))) {
                moveIfThere(root.resolve(OLD).resolve(file), folder.resolve(file));
            }
            flushFolders(folder, files);
            move(moving, root.resolve("undone"));
        }
        FileUtils.deleteQuietly(root.resolve(NEW).toFile());
        FileUtils.deleteQuietly(root.resolve(OLD).toFile());
    }

    /** Some cluster file systems have no locks. There a draft is never taken for abandoned. */
    private static boolean seize(FileChannel lock) {
        try {
            return lock.tryLock() != null;
        } catch (IOException noLocksHere) {
            return false;
        }
    }

    private static void await(FileChannel turn) {
        try {
            turn.lock();
        } catch (IOException noLocksHere) {
            // Without locks, two writers can clash only between the last check and the move.
        }
    }

    /** How the names of a target's drafts start. Those of a folder lie inside it, so they do not need its name. */
    private static String prefix(Path target) {
        String name = Files.isDirectory(target) ? "" : String.valueOf(target.getFileName());
        return PREFIX + Integer.toHexString(name.hashCode()) + "-";
    }

    private static List<Path> filesIn(Path top) throws IOException {
        try (Stream<Path> all = Files.walk(top)) {
            return all.filter(path -> !Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS))
                    .map(top::relativize)
                    .sorted()
                    .toList();
        }
    }

    private static void moveIfThere(Path from, Path to) throws IOException {
        try {
            move(from, to);
        } catch (NoSuchFileException absent) {
            // Checking first would be a race: another process may be moving the same file.
        }
    }

    private static void move(Path from, Path to) throws IOException {
        Files.createDirectories(parent(to));
        Files.move(from, to, StandardCopyOption.ATOMIC_MOVE);
    }

    private static void flushFolders(Path top, List<Path> files) {
        files.stream().map(file -> parent(top.resolve(file))).distinct().forEach(Draft::flushFolder);
    }

    /** A renamed file survives a power cut only if its folder has been flushed too. */
    private static void flushFolder(Path folder) {
        try (FileChannel channel = FileChannel.open(folder, READ)) {
            channel.force(true);
        } catch (IOException e) {
            // Windows cannot open a folder, and has no need to.
        }
    }

    private static Path parent(Path path) {
        return Objects.requireNonNull(path.toAbsolutePath().getParent());
    }
}
