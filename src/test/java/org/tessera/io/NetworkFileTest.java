package org.tessera.io;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.tessera.Samples.assertRefused;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.zip.CRC32;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tessera.Samples;
import org.tessera.core.InputException;
import org.tessera.core.Names;
import org.tessera.core.Position;
import org.tessera.core.Seed;
import org.tessera.network.Network;
import org.tessera.network.Trial;
import org.tessera.stimulus.Drift;
import org.tessera.stimulus.Stimulus;
import org.tessera.tensor.Tensor;

class NetworkFileTest {
    private static final Path FORMAT_1 = Path.of("src/test/resources/format-1");

    @TempDir
    Path folder;

    @Test
    void aReloadedNetworkGivesTheSameAnswersAndTheSameBytes() {
        List<Stimulus> classes = Samples.textures(12, 3, 0, 1).stream()
                .map(s -> new Stimulus(s.name(), s.name().substring(0, 9), s.pattern()))
                .toList();
        List<Trial> trials = Trial.of(classes, List.of(new Position(9, 8)));
        try (Network network = Network.build(Samples.PATCHES.scrambled(true), Seed.of(1))) {
            network.learn(Drift.of(classes).frames(40_000));
            network.teach(classes, new Position(0, 0));
            NetworkFile.save(network, folder.resolve("n"));
            try (Network loaded = NetworkFile.load(folder.resolve("n"))) {
                assertEquals("texture-1", loaded.recognize(trials).get(11).label());
                assertEquals(network.recognize(trials), loaded.recognize(trials));
                assertArrayEquals(Samples.bytes(network), Samples.bytes(loaded));
            }
        }
    }

    @Test
    void aLoadedNetworkNeedsItsFileNoMoreAndGoesOnLearning() throws IOException {
        Drift drift = Drift.of(Samples.textures(12, 3, 0, 1)).frames(5000);
        Path file = folder.resolve("n");
        try (Network network = Network.build(Samples.PATCHES, Seed.of(1))) {
            network.learn(drift);
            NetworkFile.save(network, file);
            network.learn(drift);
            long before = Tensor.openBytes();
            try (Network loaded = NetworkFile.load(file)) {
                Files.writeString(file, "overwritten");
                loaded.learn(drift);
                assertArrayEquals(Samples.bytes(network), Samples.bytes(loaded));
            }
            assertEquals(before, Tensor.openBytes());
        }
    }

    @ParameterizedTest
    @CsvSource({"0,true,", "0,false,", "-4,true,holds less", "4,true,holds more", "-4,false,holds less"})
    void theRulesMemoryIsCheckedHoweverItIsZipped(int surplus, boolean deflated, String complaint) throws IOException {
        Path original = FORMAT_1.resolve("lines.tessera");
        Path file = folder.resolve("zipped-again");
        try (ZipInputStream in = new ZipInputStream(Files.newInputStream(original));
                ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(file))) {
            for (ZipEntry old = in.getNextEntry(); old != null; old = in.getNextEntry()) {
                byte[] bytes = in.readAllBytes();
                bytes = Arrays.copyOf(bytes, bytes.length + (old.getName().contains("/rule/") ? surplus : 0));
                CRC32 sum = new CRC32();
                sum.update(bytes);
                ZipEntry entry = new ZipEntry(old.getName());
                entry.setMethod(deflated ? ZipEntry.DEFLATED : ZipEntry.STORED);
                entry.setSize(bytes.length);
                entry.setCrc(sum.getValue());
                out.putNextEntry(entry);
                out.write(bytes);
            }
        }
        if (complaint != null) {
            assertRefused(() -> NetworkFile.load(file), complaint);
            return;
        }
        try (Network expected = NetworkFile.load(original);
                Network loaded = NetworkFile.load(file)) {
            assertArrayEquals(Samples.bytes(expected), Samples.bytes(loaded));
        }
    }

    /** These files must never be made again: they stand for what users have saved. */
    @ParameterizedTest
    @CsvSource({"lines.tessera,letters.csv", "patches.tessera,letters.npy"})
    void format1StillOpensAndAnswers(String network, String stimuli) {
        try (Network loaded = NetworkFile.load(FORMAT_1.resolve(network))) {
            List<Stimulus> letters = StimulusFiles.read(FORMAT_1.resolve(stimuli));
            for (Stimulus letter : letters) {
                assertEquals(
                        letter.label(),
                        loaded.recognize(letter, new Position(4, 3)).label());
            }
            assertEquals(
                    List.of("drift", "teach"),
                    loaded.history().steps().stream()
                            .map(step -> Names.of(step.purpose()))
                            .toList());
            loaded.learn(Drift.of(letters).frames(100));
        }
    }

    /** The responses are those that the networks gave when they were saved, before any is scaled by its fit. */
    @ParameterizedTest
    @CsvSource({"crops.tessera, 0.8685924", "views.tessera, 0.8581645"})
    void storedNetworksOfSubimagesAnswerAsTheyDid(String network, double score) {
        try (Network loaded = NetworkFile.load(FORMAT_1.resolve(network))) {
            List<Trial> cross =
                    Trial.of(StimulusFiles.read(FORMAT_1.resolve("cross.png")), List.of(new Position(0, 0)));
            assertEquals("cross", loaded.recognize(cross).get(0).label());
            float[] responses = loaded.layers()
                    .conjunctions()
                    .compete(loaded.layers().codes(cross).get(0));
            assertEquals(score, responses[loaded.layers().conjunctions().unit("cross")], 1e-5);
        }
    }

    @Test
    void aDamagedFileIsRefusedOrElseReadsAsItWas() throws IOException {
        byte[] whole = Files.readAllBytes(FORMAT_1.resolve("lines.tessera"));
        Path file = folder.resolve("damaged");
        long held = Tensor.openBytes();
        byte[] expected;
        try (Network network = NetworkFile.load(Files.write(file, whole))) {
            expected = Samples.bytes(network);
        }
        int refused = 0;
        for (int at = 0; at < whole.length; at += whole.length / 100) {
            byte[] flipped = whole.clone();
            flipped[at] ^= 0x11;
            for (byte[] damaged : List.of(flipped, Arrays.copyOf(whole, at))) {
                try (Network network = NetworkFile.load(Files.write(file, damaged))) {
                    assertArrayEquals(expected, Samples.bytes(network));
                } catch (InputException e) {
                    assertTrue(e.getMessage().startsWith(file.toString()), e.getMessage());
                    refused++;
                }
            }
        }
        assertTrue(refused > 100);
        assertEquals(held, Tensor.openBytes());
    }

    @Test
    void aLaterFormatSaysWhichTesseraMadeIt() throws IOException {
        Path file = folder.resolve("later");
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(file))) {
            zip.putNextEntry(new ZipEntry("tessera.json"));
            zip.write("{\"format\": 99, \"tessera\": \"7.0\", \"other\": 1}".getBytes(StandardCharsets.UTF_8));
        }
        assertRefused(() -> NetworkFile.load(file), "format 99, from tessera 7.0");
        assertRefused(() -> NetworkFile.load(Path.of("networks/patches.yaml")), "not a trained network");
    }
}
