package org.tessera.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tessera.Emblems;
import org.tessera.Samples;
import org.tessera.core.Progress;
import org.tessera.core.Size;
import org.tessera.experiment.Config;
import org.tessera.stimulus.Picture;
import org.tessera.stimulus.Stimulus;
import org.tessera.stimulus.Warp;

/** Pictures with no config, and with one that does not suit them. */
class NoConfigTest {
    private static final String SMALL = " --set network.stages.patches.f1.count=64";

    @TempDir
    private Path folder;

    @BeforeEach
    void draw() throws IOException {
        Emblems.write(
                Samples.blobs(12, 1).stream()
                        .map(blob -> Stimulus.named(
                                blob.name() + ".png", Warp.resized(Picture.of(blob.pattern()), new Size(48, 48))))
                        .toList(),
                folder.resolve("blobs"));
    }

    @Test
    void runSaysWhatItChoseAndNamesNewPicturesElsewhere() throws IOException {
        Shell run = Shell.run(folder, "run --stimuli %/blobs --out %/r --set test.places=3" + SMALL)
                .succeeds();
        assertTrue(
                run.err().contains("12 pictures of up to 48x48") && run.err().contains("2 pixels to each"), run.err());
        assertTrue(run.out().contains("main,1,") && run.out().contains("untrained,0,"), run.out());
        assertFalse(run.err().contains("Note:"), run.err());
        assertTrue(Files.readString(folder.resolve("r/config.yaml")).contains("scale: 2"));
    }

    @Test
    void trainWritesAConfigThatRepeatsItAndReplacesNoFile() throws IOException {
        Files.writeString(folder.resolve("n.yaml"), "mine");
        String train = "train --stimuli %/blobs --out %/n.tessera --seed 4 --set training.frames=2000" + SMALL;
        Shell.run(folder, train).succeeds();
        Shell.run(folder, train + " --force").succeeds();
        assertEquals("mine", Files.readString(folder.resolve("n.yaml")));
        assertFalse(Files.exists(folder.resolve("n-3.yaml")));
        Shell.run(folder, "train %/n-2.yaml --out %/again.tessera").succeeds();
        assertEquals(-1, Files.mismatch(folder.resolve("n.tessera"), folder.resolve("again.tessera")));
    }

    @Test
    void aRetinaThatIsTooSmallDrawsTheKeysToSet() {
        String remedy = "set network.scale=3 and network.retina=[96,96]";
        String config = " configs/pictures.yaml --stimuli %/blobs --set training.frames=1000";
        assertTrue(Shell.run(folder, "run --out %/r" + config).err().contains(remedy));
        assertTrue(Shell.run(folder, "train --out %/n" + config).err().contains(remedy));
        assertTrue(Shell.run(folder, "teach %/n %/blobs --out %/t").err().contains(remedy));
    }

    @Test
    void aPoorResultIsExplained() {
        Config.Resolved config = Config.load(Path.of("configs/pictures.yaml"))
                .set("training.frames", "100")
                .set("test", "{controls: [], curve-points: 1}")
                .resolve();
        List<String> warnings =
                config.experiment().run(config.seed(), Progress.SILENT).warnings();
        assertTrue(warnings.get(0).contains("training.frames"), warnings::toString);
    }

    @Test
    void somethingMustBeGiven() {
        Shell run = Shell.run(folder, "run");
        assertEquals(2, run.status());
        assertTrue(run.err().contains("--stimuli"), run.err());
    }
}
