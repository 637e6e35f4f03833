package org.tessera.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tessera.Movies;
import org.tessera.Samples;
import org.tessera.io.NetworkFile;
import org.tessera.network.Network;
import org.tessera.network.Reach;
import org.tessera.stimulus.Drift;
import org.tessera.stimulus.Picture;

class FilmCommandsTest {
    private static final String SMALL = " --set network.retina=[10,10] --set network.stages.patches.f1.count=32";
    private static final String TRAIN = "train configs/video.yaml" + SMALL;

    @TempDir
    private Path folder;

    private void save(List<Picture> frames, IntFunction<String> name) throws IOException {
        for (int t = 0; t < frames.size(); t++) {
            BufferedImage image = new BufferedImage(48, 48, BufferedImage.TYPE_BYTE_GRAY);
            float[] grey = frames.get(t).greys();
            IntStream.range(0, grey.length).forEach(k -> grey[k] *= 255);
            image.getRaster().setSamples(0, 0, 48, 48, 0, grey);
            Path file = folder.resolve(name.apply(t) + ".png");
            Files.createDirectories(file.getParent());
            ImageIO.write(image, "png", file.toFile());
        }
    }

    @Test
    void howFramesAreDividedIntoFoldersMakesNoDifference() throws IOException {
        List<Picture> frames = Movies.pan(1, 70, 1);
        save(frames, t -> "whole/" + t);
        save(frames, t -> "parts/" + t / 3 + "/" + t % 3);
        Shell whole = Shell.run(folder, TRAIN + " --stimuli %/whole --out %/a").succeeds();
        Shell.run(folder, TRAIN + " --stimuli %/parts --out %/b").succeeds();
        assertEquals(-1, Files.mismatch(folder.resolve("a"), folder.resolve("b")));
        assertTrue(whole.err().contains("no part of the retina is blind"), whole.err());
    }

    @Test
    void aStillFilmIsRefusedUnlessAControlIsAskedFor() throws IOException {
        save(Movies.pan(1, 20, 0), t -> "still/" + t);
        Shell refused = Shell.run(folder, TRAIN + " --stimuli %/still --out %/a");
        assertEquals(2, refused.status());
        assertTrue(refused.err().contains("still: nothing moves"), refused.err());
        assertFalse(Files.exists(folder.resolve("a")));
        Shell.run(folder, TRAIN + " --stimuli %/still --out %/a --set training.shuffled=true --set training.frames=99")
                .succeeds();
    }

    @Test
    void aVideoIsPlayedAsFilmWhateverTheConfigsPath() {
        Shell.run(
                        folder,
                        "train configs/pictures.yaml --stimuli src/test/resources/film/h264.mp4"
                                + " --out %/a --set training.rule=wired")
                .succeeds();
        assertTrue(Shell.run(folder, "inspect %/a").succeeds().out().contains("recorded"));
    }

    @Test
    void aRunOnFilmTestsPatchesOfItsEndAtNewPlaces() throws IOException {
        save(Movies.pan(1, 100, 2), t -> "pan/" + t);
        String table = Shell.run(
                        folder,
                        "run configs/video.yaml --stimuli %/pan --out %/run --set network.stages.patches.f1.count=64"
                                + " --set training.frames=15000 --set test.places=1"
                                + " --set test.controls=[untrained,wired]")
                .succeeds()
                .out();
        Map<String, Double> accuracy = table.lines()
                .skip(1)
                .map(row -> row.split(","))
                .collect(Collectors.toMap(cells -> cells[0], cells -> Double.parseDouble(cells[1])));
        assertEquals(accuracy.get("wired"), accuracy.get("main"), 0.02, table);
        assertTrue(accuracy.get("main") > 0.9, table);
        assertEquals(0, accuracy.get("untrained"), 0.01);
    }

    @Test
    void aNetworkOfTheFirstFormatLearnsMoreAndKeepsItsPools() {
        try (Network network = NetworkFile.load(Path.of("src/test/resources/format-1/lines.tessera"))) {
            int[] before = IntStream.range(0, network.layers().f2().units())
                    .map(network.layers().f2()::owner)
                    .toArray();
            Drift drift = Drift.of(Samples.FAMILIAR);
            network.learn(drift);
            assertTrue(Reach.of(network, drift).orElseThrow().share() > 0.98);
            long lost = IntStream.range(0, before.length)
                    .filter(unit -> before[unit] == network.layers().f1().typeOf(unit)
                            && network.layers().f2().owner(unit) != before[unit])
                    .count();
            assertTrue(lost < 0.01 * before.length, lost + " of " + before.length);
        }
    }
}
