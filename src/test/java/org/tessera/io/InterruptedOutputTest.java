package org.tessera.io;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.tessera.Launch.names;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tessera.Launch;

/** Real kills, at the worst moments. */
@DisabledOnOs(OS.WINDOWS)
class InterruptedOutputTest {
    private static final int FILES = 300;

    @TempDir
    Path folder;

    /** Replaces a folder's files with new ones, or stalls half-way through writing a file. */
    public static void main(String[] arguments) {
        Path target = Path.of(arguments[0]);
        if (Files.isDirectory(target)) {
            Output.folder(target, true).write(draft -> fill(draft, "new", FILES + 1));
        } else {
            Output.file(target, true).write(draft -> {
                Files.writeString(draft, "half");
                System.out.println();
                System.in.read();
            });
        }
    }

    private static void fill(Path into, String text, int count) throws IOException {
        for (int k = 0; k < count; k++) {
            Files.writeString(into.resolve("file" + k), text);
        }
    }

    private Process start(Path target) throws IOException {
        return Launch.java(System.getProperty("java.class.path"), getClass().getName(), target.toString())
                .start();
    }

    private Set<String> contents() throws IOException {
        Set<String> texts = new HashSet<>();
        for (String name : names(folder)) {
            if (name.startsWith("file")) {
                texts.add(Files.readString(folder.resolve(name)));
            }
        }
        return texts;
    }

    private void fillWithOld() throws IOException {
        fill(folder, "old", FILES);
        Files.writeString(folder.resolve("notes"), "mine");
    }

    /** The first file is the first to go and the first to come, so each step is caught early. */
    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aKillWhileAFolderIsReplacedMixesNothingAndIsUndone(boolean whileNewOnesComeIn) throws Exception {
        fillWithOld();
        Path first = folder.resolve("file0");
        long written = Files.getLastModifiedTime(first).toMillis() - 10_000;
        first.toFile().setLastModified(written);
        Process writer = start(folder);
        while (writer.isAlive()
                && (first.toFile().lastModified() == written
                        || (whileNewOnesComeIn && first.toFile().lastModified() == 0))) {
            Thread.onSpinWait();
        }
        writer.destroyForcibly().waitFor();
        assertTrue(contents().size() <= 1, "old and new are never seen together");

        Output.folder(folder, true);
        // On a busy machine the kill may come after the last move, and the new results then stand.
        boolean undone = contents().equals(Set.of("old"));
        assertEquals(Set.of(undone ? "old" : "new"), contents());
        assertEquals(
                undone ? FILES : FILES + 1,
                names(folder).stream().filter(name -> name.startsWith("file")).count());
        assertEquals("mine", Files.readString(folder.resolve("notes")));
    }

    @Test
    void anInterruptLetsTheMovesFinish() throws Exception {
        fillWithOld();
        Process writer = start(folder);
        while (writer.isAlive() && Files.exists(folder.resolve("file0"))) {
            Thread.onSpinWait();
        }
        writer.destroy();
        writer.waitFor();
        assertEquals(Set.of("new"), contents());
        assertEquals(FILES + 2, names(folder).size());
    }

    @Test
    void aDraftIsClearedUpOnceItsWriterIsDeadAndNotBefore() throws Exception {
        Path file = Files.writeString(folder.resolve("file"), "whole");
        Process writer = start(file);
        try {
            assertEquals('\n', writer.getInputStream().read());
            Output.file(file, true);
            assertEquals(2, names(folder).size());
        } finally {
            writer.toHandle().destroyForcibly();
            writer.waitFor();
        }
        assertEquals("whole", Files.readString(file));
        Output.file(file, true);
        assertEquals(List.of("file"), names(folder));
    }

    @Test
    void aMoveThatFailsPutsBackWhatWasThere() throws IOException {
        fill(folder, "old", 3);
        Files.writeString(folder.resolve("file5"), "old");
        try (Draft draft = Draft.of(folder, folder)) {
            fill(Files.createDirectory(draft.content()), "new", 4);
            List<Path> files = draft.flushed();
            Files.delete(draft.content().resolve("file3"));
            assertThrows(IOException.class, () -> draft.replace(files, List.of(Path.of("file5"))));
            assertFalse(contents().contains("old"));
        }
        assertEquals(List.of("file0", "file1", "file2", "file5"), names(folder));
        assertEquals(Set.of("old"), contents());
    }
}
