package org.tessera.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.tessera.Launch.names;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tessera.core.Settings;
import org.tessera.experiment.Config;

class RunCommandTest {
    private static final String SHAPES = "run configs/line-shapes.yaml --stimuli docs/letters.csv"
            + " --set network.retina=[8,8] --set training.frames=1e3 --set test.controls=[] --set test.curve-points=1";
    private static final String COMPARISON = "run configs/foldiak-1991.yaml --set seeds=2 --set training.frames=100";

    @TempDir
    private Path folder;

    @Test
    void aForcedRunLeavesNothingOfTheOldOneAndAllOfTheUsers() throws IOException {
        Shell.run(folder, SHAPES + " --out %/mixed").succeeds();
        Shell.run(folder, COMPARISON + " --out %/clean").succeeds();
        for (String mine : List.of("mixed/notes.csv", "mixed/plots/a.png", "clean/notes.csv", "clean/plots/a.png")) {
            Files.writeString(folder.resolve(mine), "mine");
        }
        Shell.run(folder, COMPARISON + " --out %/mixed --force").succeeds();
        assertEquals(names(folder.resolve("clean")), names(folder.resolve("mixed")));
        assertEquals(names(folder.resolve("clean/plots")), names(folder.resolve("mixed/plots")));

        Path network = Files.writeString(folder.resolve("mixed/network.tessera"), "mine");
        Shell.run(folder, COMPARISON + " --out %/mixed --force").succeeds();
        assertEquals("mine", Files.readString(network));
    }

    @Test
    void pathsAreRelativeAndLeadToTheStimuliAndAMapCannotReplaceTheRun() throws IOException {
        Files.createSymbolicLink(folder.resolve("link"), Files.createDirectories(folder.resolve("a/b")));
        Shell.run(folder, SHAPES + " --out %/link/run").succeeds();
        Path run = folder.resolve("link/run");
        for (String name : List.of("report.html", "report.json")) {
            assertFalse(Files.readString(run.resolve(name))
                    .contains(Path.of("docs").toAbsolutePath().toString()));
        }
        assertTrue(Files.readString(run.resolve("config.yaml")).contains("drifting: \"../"));
        Object stimuli =
                Config.load(run.resolve("config.yaml")).resolve().settings().get("stimuli");
        assertEquals(
                Path.of("docs/letters.csv").toAbsolutePath(),
                Settings.asMap(stimuli).get("drifting"));

        Shell map =
                Shell.run(folder, "map %/a/b/run/network.tessera docs/letters.csv --first 1 --out %/a/b/run --force");
        assertTrue(map.err().contains("was not written by 'tessera map'"), map.err());
        assertTrue(Files.exists(run.resolve("conditions.csv")));
    }
}
