package org.tessera.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.tessera.web.Served.at;
import static org.tessera.web.Served.encoded;
import static org.tessera.web.Served.form;
import static org.tessera.web.Served.integers;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tessera.Samples;
import org.tessera.conjunction.Recognition;
import org.tessera.core.Position;
import org.tessera.core.Seed;
import org.tessera.core.Settings;
import org.tessera.core.Size;
import org.tessera.fragment.Fragments;
import org.tessera.fragment.Joints;
import org.tessera.fragment.LocalConjunctions;
import org.tessera.io.Archive;
import org.tessera.io.StimulusFiles;
import org.tessera.network.Description;
import org.tessera.network.Network;
import org.tessera.network.Trial;
import org.tessera.network.Units;
import org.tessera.pooling.Code;
import org.tessera.pooling.Wired;
import org.tessera.stimulus.Drift;
import org.tessera.stimulus.Picture;
import org.tessera.stimulus.Stimulus;

class ExplorerTest {
    private static final Position TAUGHT = new Position(1, 1);
    private static Network lines;
    private static Network pictures;

    @TempDir
    private Path folder;

    @BeforeAll
    static void train() {
        lines = Samples.trained();
        pictures = Served.pictures();
    }

    @AfterAll
    static void free() {
        lines.close();
        pictures.close();
    }

    private static void teach(Served served, Network alike, Stimulus stimulus) {
        served.ask("teach", form(stimulus.pattern(), TAUGHT) + "&label=" + encoded(stimulus.label()));
        alike.teach(List.of(stimulus), TAUGHT);
    }

    @Test
    void answersAreThoseOfTheLibraryOnEitherKindOfUnit() {
        assertAgrees(lines, Samples.NOVEL.subList(0, 12));
        assertAgrees(pictures, Samples.textures(6, 2, 0, 1));
        Description stacked = Description.of(
                new Size(10, 9), new Fragments.Lines(Joints.TWO), new LocalConjunctions(200, 3, 2, 0.5, 100));
        try (Network network = Network.build(stacked.scrambled(true), Seed.of(3))) {
            network.learn(Drift.of(Samples.FAMILIAR).frames(200), new Wired());
            assertAgrees(network, Samples.NOVEL.subList(0, 4));
        }
    }

    /** Half of the stimuli are taught, and all are shown at random places. */
    private void assertAgrees(Network network, List<Stimulus> stimuli) {
        SplittableRandom random = new SplittableRandom(5);
        Map<String, Units> kinds = Map.of(
                "",
                new Units.Rate(),
                "&units=spiking",
                Units.Spiking.DEFAULT,
                "&units=spiking&jitter=3&loss=0.2",
                Units.Spiking.DEFAULT.withNoise(3, 0.2));
        try (Served served = new Served(network, folder);
                Network alike = network.copy()) {
            for (int k = 0; k < stimuli.size(); k++) {
                if (k % 2 == 0) {
                    teach(served, alike, stimuli.get(k));
                }
                Trial trial = new Trial(stimuli.get(k), new Position(random.nextInt(-1, 8), random.nextInt(-1, 7)));
                kinds.forEach((fields, units) -> {
                    Map<?, ?> answer = served.ask("show", form(trial.stimulus().pattern(), trial.at()) + fields);
                    Code code = units.show(alike, List.of(trial), activity -> activity.code())
                            .get(0);
                    Recognition named = units.recognize(alike, List.of(trial)).get(0);
                    List<Integer> pools =
                            IntStream.range(0, code.size()).mapToObj(code::pool).toList();
                    assertEquals(
                            named,
                            new Recognition((String) answer.get("label"), Settings.asNumber(answer.get("score"))));
                    assertEquals(pools, integers(answer, "f2", "pools"));
                    assertEquals(
                            pools,
                            integers(answer, "f1", "pools").stream()
                                    .filter(pool -> pool >= 0)
                                    .distinct()
                                    .sorted()
                                    .toList());
                    if (units instanceof Units.Spiking) {
                        assertEquals(
                                pools,
                                integers(
                                                answer,
                                                "spikes",
                                                network.layers().stages().size(),
                                                "cells")
                                        .stream()
                                        .sorted()
                                        .toList());
                    }
                });
            }
        }
    }

    @Test
    void lessonsAreDownloadedAndKeptAndCanBeUndone() throws IOException {
        byte[] before = Samples.bytes(lines);
        try (Network alike = lines.copy()) {
            List<String> notices;
            try (Served served = new Served(lines, folder)) {
                notices = served.notices;
                teach(
                        served,
                        alike,
                        Stimulus.named("<b>=1+1 & ü 🙂", Samples.NOVEL.get(0).pattern()));
                served.ask("teach", form(Samples.NOVEL.get(1).pattern(), TAUGHT) + "&label=slip");
                assertEquals(
                        alike.layers().conjunctions().labels(),
                        served.ask("undo", "edition=2").get("labels"));
                assertArrayEquals(
                        Samples.bytes(alike),
                        served.post("download", new byte[0]).body());
                teach(served, alike, Samples.NOVEL.get(2));
            }
            assertEquals(1, notices.size(), notices.toString());
            Path kept = Path.of(notices.get(0).substring(notices.get(0).indexOf(folder.toString())));
            assertArrayEquals(Samples.bytes(alike), Files.readAllBytes(kept));
        }
        assertArrayEquals(before, Samples.bytes(lines));
    }

    @Test
    void badRequestsAreExplainedAndTeachNothing() {
        String shape = form(Samples.NOVEL.get(0).pattern(), TAUGHT);
        String[][] cases = {
            {"show", "segments=0,0,1&x=0&y=0", "x1,y1,x2,y2"},
            {"show", "segments=1,1,1,1&x=0&y=0", "two different ends"},
            {"show", "segments=0,0,9999,1&x=0&y=0", "from 0 to 511"},
            {"show", "segments=0,0,1,1&x=40&y=0", "misses the 10x9 retina"},
            {"show", "width=1&height=1&greys=AAAAAA==&x=0&y=0", "detects line shapes"},
            {"show", "width=1&height=1&greys=AADAfw==&x=0&y=0", "from 0 to 1"},
            {"show", "width=9&height=9&greys=AAAAAA==&x=0&y=0", "do not fill 9x9"},
            {"show", "width=9000&height=9000&greys=&x=0&y=0", "at most 512"},
            {"show", shape + "&units=spiking&loss=2", "loss"},
            {"show", shape + "&x=1", "twice"},
            {"show", "x=%zz", "form"},
            {"teach", shape + "&label=+", "label"},
            {"teach", shape + "&label=a&lable=b", "unknown key"},
            {"teach", "segments=0,0,1,1&x=0&y=0&label=a", "drives no pool"},
            {"undo", "edition=0", "no lesson"},
            {"pool", "pool=-1", "no pool -1"},
            {"growth", "from=7", "no snapshot 7"},
        };
        try (Served served = new Served(lines, folder)) {
            for (String[] bad : cases) {
                String message = served.refusal(bad[0], bad[1].getBytes(UTF_8));
                assertTrue(message.contains(bad[2]), message);
            }
            SplittableRandom random = new SplittableRandom(9);
            for (int k = 0; k < 300; k++) {
                byte[] garbled = (shape + "&units=spiking&jitter=1").getBytes(UTF_8);
                garbled[random.nextInt(garbled.length)] = (byte) "-09e,&=%+.x\0ÿ".charAt(random.nextInt(13));
                assertTrue(
                        List.of(200, 400).contains(served.post("show", garbled).statusCode()),
                        new String(garbled, UTF_8));
            }
            assertEquals(List.of(), served.ask("describe", "").get("labels"));
        }
    }

    /** Sixteen bits of random grey, which a browser's own decoder would cut to eight. */
    static byte[] png(int width, int height) throws IOException {
        BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_USHORT_GRAY);
        image.getRaster()
                .setSamples(
                        0,
                        0,
                        width,
                        height,
                        0,
                        new SplittableRandom(4).ints(width * height, 0, 65_536).toArray());
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        ImageIO.write(image, "png", bytes);
        return bytes.toByteArray();
    }

    @Test
    void aDroppedPictureIsWhatTheCommandsWouldRead() throws IOException {
        Path file = Files.write(folder.resolve("picture.png"), png(9, 7));
        try (Served served = new Served(pictures, folder)) {
            Object read = at(served.ask("drop?name=" + encoded("../<b> ü.v2.PNG"), png(9, 7)), "stimuli", 0);
            assertEquals("../<b> ü.v2", at(read, "label"));
            Map<?, ?> sent = (Map<?, ?>) at(read, "pattern");
            assertEquals(Picture.of(StimulusFiles.read(file).get(0).pattern()), Settings.read(sent, Patterns::read));

            Object large = at(served.ask("drop?name=large.png", png(100, 60)), "stimuli", 0);
            assertEquals(
                    List.of(10L, 10L, 6L),
                    List.of(at(large, "shrunk"), at(large, "pattern", "width"), at(large, "pattern", "height")));

            String damaged = served.refusal("drop?name=cut.png", Arrays.copyOf(png(9, 7), 60));
            assertTrue(damaged.startsWith("cut.png: ") && damaged.contains("damaged"), damaged);
            assertFalse(damaged.contains("tessera-dropped"), damaged);
        }
    }

    @Test
    void aDroppedTableGivesItsShapesToALineNetworkAlone() throws IOException {
        byte[] letters = Files.readAllBytes(Path.of("docs/letters.csv"));
        try (Served served = new Served(lines, folder);
                Served other = new Served(pictures, folder)) {
            Map<?, ?> read = served.ask("drop?name=letters.csv", letters);
            assertEquals(List.of("L", "T", "Z"), Settings.asList(read.get("stimuli"), shape -> at(shape, "label")));
            assertTrue(other.refusal("drop?name=letters.csv", letters).contains("detects pictures"));
            assertTrue(served.refusal("drop?name=a.png", png(4, 4)).contains("detects line shapes"));
        }
    }

    @Test
    void aDroppedArchiveOfAFolderIsLabelledByItsSubfolders() throws IOException {
        ByteArrayOutputStream zip = new ByteArrayOutputStream();
        try (Archive archive = new Archive(zip)) {
            archive.entry("my pets/cat/1.png").write(png(4, 4));
            archive.entry("my pets/dog/1.png").write(png(5, 5));
        }
        try (Served served = new Served(pictures, folder)) {
            Map<?, ?> read = served.ask("drop?name=" + encoded("my pets.zip"), zip.toByteArray());
            assertEquals(List.of("cat", "dog"), Settings.asList(read.get("stimuli"), each -> at(each, "label")));
            for (String stem : List.of("..", "語".repeat(150))) {
                assertEquals(
                        stem, at(served.ask("drop?name=" + encoded(stem + ".png"), png(4, 4)), "stimuli", 0, "label"));
            }
        }
    }
}
