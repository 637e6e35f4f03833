package org.tessera.experiment;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.tessera.Samples.assertRefused;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tessera.Samples;
import org.tessera.core.Progress;
import org.tessera.core.Seed;
import org.tessera.core.Size;
import org.tessera.io.StimulusFiles;
import org.tessera.stimulus.DeadLeaves;
import org.tessera.stimulus.Picture;
import org.tessera.stimulus.Stimulus;

class HarderInputTest {
    @TempDir
    Path folder;

    private Result run(Config config) throws IOException {
        Config.Resolved resolved = config.data(folder).resolve();
        Result result = resolved.experiment().run(resolved.seed(), Progress.SILENT);
        result.save(folder.resolve("result"));
        return result;
    }

    private static void add(ZipOutputStream zip, String name, Picture picture) throws IOException {
        BufferedImage image =
                new BufferedImage(picture.size().width(), picture.size().height(), BufferedImage.TYPE_BYTE_GRAY);
        float[] grey = picture.greys();
        IntStream.range(0, grey.length)
                .forEach(
                        k -> image.getRaster().setSample(k % image.getWidth(), k / image.getWidth(), 0, 255 * grey[k]));
        zip.putNextEntry(new ZipEntry(name));
        ImageIO.write(image, "png", zip);
    }

    private ZipOutputStream archive(String name) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        return new ZipOutputStream(Files.newOutputStream(folder.resolve(name)));
    }

    @Test
    void twoStagesRemoveConfusionsThatOneCannot() throws IOException {
        try (ZipOutputStream zip = archive("photos.zip")) {
            for (int k = 0; k < 3; k++) {
                add(zip, k + ".png", DeadLeaves.draw(new Size(128, 128), Seed.of(k)));
            }
        }
        Result result = run(Config.load(Path.of("configs/hierarchy.yaml"))
                .set("stimuli", "{drifting: 'data:photos.zip', sigma: 4, novel: 1500}")
                .set("network.retina", "[11, 11]")
                .set("training.rule", "wired")
                .set("test.controls", "[]"));
        assertTrue(
                result.metrics().get("accuracy").doubleValue() > 0.85,
                result.metrics().toString());
        // A few rivals differ in how many of their squares have no detector, which lowers a score.
        assertEquals(0, result.metrics().get("one_stage_accuracy").doubleValue(), 0.01);
        assertTrue(result.metrics().get("library_coverage").doubleValue() < 1);
    }

    private Config confusionsAmong(String... names) throws IOException {
        try (ZipOutputStream zip = archive("edges.zip")) {
            for (int k = 0; k < names.length; k++) {
                int black = 4 + k;
                float[] grey = new float[100];
                IntStream.range(0, 100).forEach(pixel -> grey[pixel] = pixel % 10 < black ? 0 : 1);
                add(zip, names[k], new Picture(new Size(10, 10), grey));
            }
        }
        return Config.load(Path.of("configs/hierarchy.yaml"))
                .set("stimuli", "{kind: files, drifting: 'data:edges.zip', taught: 'data:edges.zip'}")
                .set("network.retina", "[11, 11]")
                .set("training", "{rule: wired, path: straight}")
                .set("test.controls", "[]");
    }

    @Test
    void stimuliOfOneLabelAreNotRivals() throws IOException {
        Config config = confusionsAmong("a.png", "b/1.png", "b/2.png");
        assertEquals(3, run(config).metrics().get("trials"));
        Config alike = confusionsAmong("a.png", "a.bmp");
        assertRefused(() -> run(alike), "confuses none");
    }

    @Test
    void confusionsAreNotMeasuredOnAnotherNetworkThanTheOneAskedFor() throws IOException {
        Config config = confusionsAmong("a.png", "b.png");
        assertRefused(() -> run(config.set("training.frames", "100")), "'5x5' took no fragments");
        assertRefused(() -> run(config.set("units", "spiking")), "only rate units");
    }

    @Test
    void noTestStimulusOrCopyOfOneIsStudied() {
        List<Stimulus> pictures = Samples.textures(4, 1, 0, 1);
        Stimulus example = new Stimulus("example", "class", pictures.get(0).pattern());
        Stimulus heldOut = new Stimulus("held-out", "class", pictures.get(1).pattern());
        StimulusSets material =
                new StimulusSets(pictures, List.of(example, pictures.get(2)), List.of(heldOut, pictures.get(2)));
        assertEquals(List.of(example), material.studied());
        assertEquals(
                List.of("example", "example"),
                material.withDistortions(1, Seed.of(1)).studied().stream()
                        .map(Stimulus::name)
                        .toList());
    }

    @Test
    void oneShotRunsAreReadFromArchivesAndScoredRunByRun() throws IOException {
        List<Picture> things = Samples.textures(14, 1, 0, 1).stream()
                .map(s -> (Picture) s.pattern())
                .toList();
        try (ZipOutputStream zip = archive("omniglot/images_background_small1.zip")) {
            for (int k = 0; k < 16; k++) {
                add(zip, "images_background_small1/Old/character" + k / 2 + "/" + k + ".png", things.get(k / 2));
            }
        }
        try (ZipOutputStream zip = archive("omniglot/all_runs.zip")) {
            for (int run = 0; run < 2; run++) {
                StringBuilder pairs = new StringBuilder();
                for (int k = 0; k < 3; k++) {
                    add(zip, "run" + run + "/training/class" + k + ".png", things.get(8 + 3 * run + k));
                    add(zip, "run" + run + "/test/item" + (2 - k) + ".png", things.get(8 + 3 * run + k));
                    pairs.append("run" + run + "/test/item" + (2 - k) + ".png run" + run + "/training/class" + k
                            + ".png\r\n");
                }
                zip.putNextEntry(new ZipEntry("run" + run + "/class_labels.txt"));
                zip.write(pairs.toString().getBytes(StandardCharsets.UTF_8));
            }
        }
        assertEquals(
                "Old/character0/0.png",
                StimulusFiles.read(folder.resolve("omniglot/images_background_small1.zip"))
                        .get(0)
                        .name());
        Config config = Config.load(Path.of("configs/omniglot.yaml"))
                .set(
                        "network",
                        "{retina: [18, 18], stages: {s: {f1: {kind: patches, count: 128, samples: 3, spacing: 1}}}}")
                .set("stimuli", "{shrink: 1, taught-distortions: 0}")
                .set("training.frames", "150000")
                .set("test", "{at: [0, 0], controls: [untrained, template]}");
        Setup setup = config.data(folder).resolve().experiment().setup();
        assertEquals(8 * 16, setup.stimuli().familiar(Seed.of(1)).size());
        Result result = run(config);
        assertEquals(6, result.metrics().get("trials"));
        assertEquals(1, result.metrics().get("accuracy").doubleValue());
        assertTrue(result.metrics().get("untrained_accuracy").doubleValue() <= 0.5);
    }
}
