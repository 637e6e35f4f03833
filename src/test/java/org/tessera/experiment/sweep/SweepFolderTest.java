package org.tessera.experiment.sweep;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.tessera.Launch.names;
import static org.tessera.Samples.assertRefused;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tessera.core.Progress;
import org.tessera.core.Seed;
import org.tessera.core.Settings;
import org.tessera.experiment.Config;
import org.tessera.experiment.Result;
import org.tessera.io.Table;
import org.tessera.io.Trees;

class SweepFolderTest {
    private static final Sweep SWEEP = Small.base().seeds(3);
    private static final Runner PRETEND = (jobs, ended) -> jobs.forEach(job -> ended.accept(new Ending.Finished(
            job, Map.of(Job.SUMMARY, Trees.json(Map.of("metrics", Map.of("accuracy", 0.5, "coverage", 0.7)))))));

    @TempDir
    Path folder;

    private void force() {
        SWEEP.in(folder, true).run(Shard.WHOLE, PRETEND, Progress.SILENT, news -> {});
    }

    private Path earlier(int index) {
        return folder.resolve("earlier")
                .resolve(names(folder.resolve("earlier")).get(index));
    }

    @Test
    void aConfigNamedLikeThePlanIsNeverLost() throws IOException {
        String mine = "# my notes\n" + Small.CONFIG;
        Path file = Files.writeString(folder.resolve("sweep.yaml"), mine);
        assertRefused(() -> SWEEP.in(folder, false), "exists already");
        assertEquals(mine, Files.readString(file));
        force();
        assertEquals(mine, Files.readString(earlier(0).resolve("sweep.yaml")));
    }

    @Test
    void aRepeatWritesNothingAndKeepsWhateverDiffers() throws IOException {
        Small.run(SWEEP, folder, PRETEND);
        Path results = Files.setLastModifiedTime(folder.resolve("results.csv"), FileTime.fromMillis(0));
        String written = Files.readString(results);
        Files.delete(folder.resolve("means.csv"));
        Small.run(SWEEP, folder, PRETEND);
        assertEquals(0, Files.getLastModifiedTime(results).toMillis());
        assertTrue(Files.exists(folder.resolve("means.csv")));
        assertFalse(Files.exists(folder.resolve("earlier")));

        Files.writeString(results, "edited");
        Small.run(SWEEP, folder, PRETEND);
        assertEquals("edited", Files.readString(earlier(0).resolve("results.csv")));
        assertEquals(written, Files.readString(results));

        Small.run(SWEEP.metrics("coverage"), folder, PRETEND);
        assertEquals(List.of("means-coverage.png", "means-coverage.svg"), names(folder.resolve("plots")));
        assertEquals(
                List.of("means-accuracy.png", "means-accuracy.svg"),
                names(earlier(1).resolve("plots")));
    }

    @Test
    void aRunsFilesAreSetAsideAndTheReportIsTheSweeps() throws IOException {
        Result run = new Result(Seed.of(1));
        run.table("conditions", Table.of("condition"));
        run.config(Map.of("key", "of the old run"));
        run.save(folder);
        Files.writeString(folder.resolve("notes.csv"), "mine");
        force();
        assertEquals(
                List.of("conditions.csv", "config.yaml", "plots", "report.html", "report.json", "summary.json"),
                names(earlier(0)));
        assertEquals("mine", Files.readString(folder.resolve("notes.csv")));
        String page = Files.readString(folder.resolve("report.html"));
        assertTrue(page.contains("3 seeds, from 1 to 3") && page.contains("familiar: 200"));
        assertFalse(page.contains("of the old run"));
    }

    @Test
    void pathsInConfigsAndErrorsAreRelative() throws IOException {
        Path shapes = Path.of("docs/letters.csv");
        Sweep sweep = Sweep.of(Config.parse("small", Small.CONFIG).stimuli(shapes))
                .vary("stimuli.drifting", "docs/letters.csv", "docs/trials.csv")
                .seeds(1);
        Small.run(sweep, folder, Runner.IN_THIS_PROCESS);
        assertTrue(Files.readString(folder.resolve("runs.csv")).contains("\"docs/trials.csv: the header"));
        assertTrue(Files.readString(folder.resolve("report.html")).contains("drifting: &quot;docs/letters.csv&quot;"));
        Path run = folder.resolve("runs").resolve(names(folder.resolve("runs")).get(0));
        Map<?, ?> stimuli =
                Settings.asMap(Trees.readYaml(run.resolve("config.yaml")).get("stimuli"));
        Path written = Path.of(String.valueOf(stimuli.get("drifting")));
        assertFalse(written.isAbsolute());
        assertTrue(Files.isSameFile(shapes, run.resolve(written)));
    }
}
