package org.tessera.io;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tessera.core.Position;
import org.tessera.network.History;
import org.tessera.network.Network;
import org.tessera.stimulus.Stimulus;

/** The network and its responses were written by the tessera of format 1, and must never be made again. */
class FormatOneTest {
    private static final Path FILES = Path.of("src/test/resources/format-1");

    @TempDir
    Path folder;

    /** It is scrambled, and has subimages with joined and with shuffled pools, parts of two sizes, and patches. */
    @Test
    void everyKindOfPictureFragmentRespondsAsItDidBeforeAndAfterItIsSavedAgain() throws IOException {
        byte[] file = Files.readAllBytes(FILES.resolve("mixed-codes.npy"));
        float[] then = new float[12 * 34];
        ByteBuffer.wrap(file, file.length - Float.BYTES * then.length, Float.BYTES * then.length)
                .order(ByteOrder.LITTLE_ENDIAN)
                .asFloatBuffer()
                .get(then);
        List<Stimulus> stimuli = StimulusFiles.read(FILES.resolve("mixed-stimuli.npy"));
        try (Network old = NetworkFile.load(FILES.resolve("mixed.tessera"))) {
            NetworkFile.save(old, folder.resolve("new"));
            try (Network saved = NetworkFile.load(folder.resolve("new"))) {
                for (Network network : List.of(old, saved)) {
                    assertArrayEquals(
                            then,
                            network.encode(stimuli, new Position(3, 2)).ravel().toFloatVector());
                    assertEquals(old.history(), network.history());
                    assertEquals(12, network.layers().conjunctions().labels().size());
                }
            }
        }
        assertEquals(2, NetworkFacts.of(folder.resolve("new")).get("format"));
    }

    @Test
    void informativePartsAreNotChosenAgain() {
        try (Network old = NetworkFile.load(FILES.resolve("informative.tessera"))) {
            History before = old.history();
            assertFalse(old.layers().stages().get(0).needsLabels());
            old.study(StimulusFiles.read(Path.of("docs/pictures/known")));
            assertEquals(before, old.history());
            assertEquals(20, old.layers().pools());
        }
    }
}
