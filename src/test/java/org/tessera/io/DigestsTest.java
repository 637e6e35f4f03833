package org.tessera.io;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.tessera.io.Packing.text;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DigestsTest {
    @TempDir
    Path folder;

    private Path write(String name, String content) throws IOException {
        Path file = folder.resolve(name);
        Files.createDirectories(file.resolveSibling(""));
        return Files.writeString(file, content);
    }

    @ParameterizedTest
    @CsvSource({
        "pics, pics/cat/b.png, true",
        "pics, pics/cat/class_labels.txt, true",
        "pics, pics/cat/walk.MP4, true",
        "pics, pics/clip.npy, true",
        "pics, pics/._walk.mp4, false",
        "pics, pics/notes.txt, false",
        "pics, pics/cat/sizes.csv, false",
        "pics, pics/__MACOSX/cat/a.png, false",
        "t-images-idx3-ubyte, t-labels-idx1-ubyte, true",
        "images.csv, labels.csv, false"
    })
    void aFileCountsOnlyIfItMayBeRead(String source, String added, boolean counts) throws IOException {
        write("pics/cat/a.png", "one");
        write("t-images-idx3-ubyte", "\0\0\10pixels");
        write("images.csv", "shape");
        String before = Digests.ofStimuli(folder.resolve(source));
        write(added, "new");
        assertEquals(counts, !before.equals(Digests.ofStimuli(folder.resolve(source))));
    }

    @Test
    void aHiddenFolderIsNotEnteredAndAnArchiveIsItsFolder() throws IOException {
        write("pics/cat/a.png", "one");
        Path pictures = folder.resolve("pics");
        String digest = Digests.ofStimuli(pictures);
        Files.createSymbolicLink(
                Files.createDirectory(pictures.resolve(".trash")).resolve("loop"), pictures);
        assertEquals(digest, Digests.ofStimuli(pictures));

        byte[] zip = Packing.zip(Map.of("pics/cat/a.png", text("one"), "pics/notes.txt", text("mine")));
        assertEquals(digest, Digests.ofStimuli(Files.write(folder.resolve("pics.zip"), zip)));
        assertNotEquals(digest, Digests.ofStimuli(Files.write(folder.resolve("other.zip"), zip)));
    }
}
