package org.tessera.experiment.sweep;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.tessera.Launch.names;
import static org.tessera.Samples.assertRefused;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tessera.core.Progress;
import org.tessera.experiment.Config;
import org.tessera.io.Table;
import org.tessera.io.Trees;

class SweepTest {
    @TempDir
    Path folder;

    private final List<Job> done = new ArrayList<>();

    /** Gives each run an accuracy that is known beforehand: a tenth of its seed, or a hundredth of its square. */
    private final Runner pretend = (jobs, ended) -> jobs.forEach(job -> {
        done.add(job);
        double accuracy = job.config().contains("wired") ? job.seed() / 10.0 : job.seed() * job.seed() / 100.0;
        String summary = Trees.json(Map.of("metrics", Map.of("accuracy", accuracy)));
        ended.accept(new Ending.Finished(job, Map.of(Job.SUMMARY, summary)));
    });

    private int runsDone(Sweep sweep) {
        done.clear();
        // One shard of a longer sweep, so that no time goes on plots.
        sweep.seeds(2).in(folder.resolve("out"), false).run(new Shard(1, 2), pretend, Progress.SILENT, news -> {});
        return done.size();
    }

    @Test
    void aRowHoldsWhatTheSameRunGivesAlone() {
        Table results = Small.run(Small.sweep(), folder, Runner.IN_THIS_PROCESS)
                .result()
                .orElseThrow()
                .tables()
                .get("results");
        assertEquals(List.of("1e4", "1e4", "1e4", "4e4", "4e4", "4e4"), results.texts("training.frames"));
        assertEquals(List.of("1", "2", "3", "1", "2", "3"), results.texts("seed"));
        Config.Resolved alone = Config.parse("small", Small.CONFIG)
                .set("training.frames", "40000")
                .seed(2)
                .resolve();
        alone.experiment()
                .run(alone.seed(), Progress.SILENT)
                .metrics()
                .forEach((name, value) -> assertEquals(value.doubleValue(), results.numbers(name)[4], 1e-7, name));
    }

    @Test
    void meansAndDifferencesAreThoseWorkedOutByHand() {
        Sweep sweep = Small.base()
                .vary("training.rule", "none", "wired")
                .vary("test.places", "1", "2")
                .seeds(3);
        Map<String, Table> tables =
                Small.run(sweep, folder, pretend).result().orElseThrow().tables();
        assertArrayEquals(
                new double[] {0.14 / 3, 0.14 / 3, 0.2, 0.2}, tables.get("means").numbers("mean"), 1e-12);
        assertEquals(0.2 + 4.302653 * 0.1 / Math.sqrt(3), tables.get("means").numbers("high")[2], 1e-6);
        Table comparisons = tables.get("comparisons");
        assertEquals(List.of("none", "none", "1", "1"), comparisons.texts("baseline"));
        assertArrayEquals(new double[] {0.46 / 3, 0.46 / 3, 0, 0}, comparisons.numbers("difference"), 1e-12);
        // The differences are 0.09, 0.16 and 0.21; with two degrees of freedom, p = 1 - t / sqrt(2 + t²).
        double t = 0.46 / 3 / Math.sqrt((0.0778 - 0.46 * 0.46 / 3) / 2 / 3);
        double p = 1 - t / Math.sqrt(2 + t * t);
        assertArrayEquals(new double[] {2 * p, 2 * p, Double.NaN, Double.NaN}, comparisons.numbers("p_holm"), 1e-9);
        assertTrue(names(folder.resolve("plots")).contains("differences-accuracy.png"));
    }

    @Test
    void shardsInOneFolderOrCopiedTogetherGiveTheUnbrokenResults() throws IOException {
        String unbroken = Small.results(folder);
        for (int k = 1; k <= 4; k++) {
            Standing standing = Small.sweep()
                    .in(folder.resolve(k == 4 ? "apart" : "together"), false)
                    .run(new Shard(k, 4), Runner.IN_THIS_PROCESS, Progress.SILENT, news -> {});
            assertTrue(standing.result().isEmpty());
        }
        assertFalse(Files.exists(folder.resolve("together/results.csv")));
        FileUtils.copyDirectory(
                folder.resolve("apart").toFile(), folder.resolve("together").toFile());
        Small.run(Small.sweep(), folder.resolve("together"), pretend);
        assertEquals(List.of(), done);
        assertEquals(unbroken, Files.readString(folder.resolve("together/results.csv")));
    }

    @Test
    void reuseFollowsContentAndNotPlaceOrSpelling() throws IOException {
        Path pictures = Files.createDirectories(folder.resolve("pictures/cat"));
        Files.writeString(pictures.resolve("a.png"), "one");
        Config config = Config.parse("small", Small.CONFIG).stimuli(pictures.getParent());
        assertEquals(1, runsDone(Sweep.of(config)));
        assertEquals(0, runsDone(Sweep.of(config).set("training.frames", "2e4").set("test.places", "5")));

        Path moved = Files.move(pictures.getParent(), folder.resolve("moved"));
        Files.writeString(moved.resolve(".DS_Store"), "stray");
        Sweep sweep = Sweep.of(config.stimuli(moved));
        assertEquals(0, runsDone(sweep));
        assertEquals(1, runsDone(sweep.set("training.contiguity.alpha", "0.16")));
        Files.writeString(moved.resolve("cat/a.png"), "two");
        assertEquals(1, runsDone(sweep));
        Files.move(moved.resolve("cat"), moved.resolve("dog"));
        assertEquals(1, runsDone(sweep));

        Files.writeString(folder.resolve("out/runs/" + done.get(0).key() + "/summary.json"), "{\"metrics\": {");
        assertEquals(1, runsDone(sweep));
    }

    @Test
    void stimuliThatChangeDuringASweepFailItsRuns() throws IOException {
        Path shapes = Files.copy(Path.of("docs/letters.csv"), folder.resolve("shapes.csv"));
        SweepFolder planned = Sweep.of(Config.parse("small", Small.CONFIG).stimuli(shapes))
                .seeds(1)
                .in(folder.resolve("out"), false);
        Files.writeString(shapes, Files.readString(shapes) + "\n");
        List<String> news = new ArrayList<>();
        assertEquals(
                1,
                planned.run(Shard.WHOLE, Runner.IN_THIS_PROCESS, Progress.SILENT, news::add)
                        .failed());
        assertTrue(news.toString().contains("not what they were"), news.toString());
    }

    @Test
    void aFailedRunHasARowStopsNothingAndIsTriedAgain() throws IOException {
        Sweep sweep = Small.base().vary("test.at", "[50, 50]", "[2, 2]").seeds(2);
        Standing standing = Small.run(sweep, folder, Runner.IN_THIS_PROCESS);
        assertEquals(List.of(2, 2), List.of(standing.finished(), standing.failed()));
        assertTrue(Files.readAllLines(folder.resolve("results.csv")).get(1).startsWith("\"[50, 50]\",1,failed,,"));
        assertTrue(Files.readAllLines(folder.resolve("runs.csv")).get(1).contains("retina"));
        assertEquals(0, Small.run(sweep, folder, pretend).failed());
        assertEquals(2, done.size());
    }

    @Test
    void anotherSweepsTablesAreSetAsideAndItsRunsReused() throws IOException {
        Small.run(Small.base().seeds(2), folder, pretend);
        String first = Files.readString(folder.resolve("results.csv"));
        List<String> summaries = new ArrayList<>(names(folder));
        summaries.remove("runs");
        Small.run(Small.base().seeds(3), folder, pretend);
        assertEquals(3, done.size());
        Path aside = folder.resolve("earlier")
                .resolve(names(folder.resolve("earlier")).get(0));
        assertEquals(summaries, names(aside));
        assertEquals(first, Files.readString(aside.resolve("results.csv")));
    }

    @Test
    void everyCombinationIsCheckedBeforeAnythingIsWritten() throws IOException {
        Path out = folder.resolve("out");
        Sweep regions = Small.base()
                .vary("network.retina", "[12,12]", "[8,8]")
                .vary("training.region", "[0,0,8,8]", "[0,0,10,10]");
        assertRefused(() -> regions.in(out, false), "with network.retina=[8,8] training.region=[0,0,10,10]", "inside");
        assertRefused(() -> Small.base().vary("training.frame", "1").in(out, false), "did you mean 'training.frames'");
        assertRefused(() -> Small.base().vary("training.frames", "1e3", "1000").in(out, false), "the same experiment");
        assertRefused(
                () -> Small.base()
                        .set("stimuli", "{kind: files, drifting: gone}")
                        .in(out, false),
                "no such file");
        assertRefused(
                () -> Sweep.of(Config.parse("small", Small.CONFIG).stimuli(folder))
                        .in(out, false),
                "inside the stimuli");
        assertRefused(() -> Small.sweep().seeds(50_001).in(out, false), "100,000 runs");
        assertRefused(() -> Small.sweep().set("training.frames", "5"), "both set and varied");
        assertEquals(List.of(), names(folder));

        Files.writeString(folder.resolve("results.csv"), "mine");
        assertRefused(() -> Small.sweep().in(folder, false), "exists already");
    }

    @Test
    void aWideKeyUndoesNoNarrowOne() {
        Sweep sweep = Small.base()
                .set("network.retina", "[9, 9]")
                .vary("network.scrambled", "true")
                .vary("network", "networks/line-shapes.yaml", "networks/four-joints.yaml");
        for (Job run : SweepPlan.of(sweep, folder).runs()) {
            var network = Config.parse("run", run.config())
                    .resolve()
                    .experiment()
                    .setup()
                    .network();
            assertEquals(9, network.retina().width());
            assertTrue(network.scrambled());
        }
    }

    @Test
    void runsOfAnExperimentWithSeedsOfItsOwnShareNone() {
        Sweep sweep = Sweep.of(Config.load(Path.of("configs/rules.yaml"))).seeds(3);
        assertEquals(
                List.of(1L, 6L, 11L), SweepPlan.of(sweep, folder).settings().get("seeds"));
    }

    @Test
    void everyShippedConfigReachesAWorkerUnchanged() {
        for (String name : names(Path.of("configs"))) {
            Config config = Config.load(Path.of("configs", name)).data(folder);
            Config sent =
                    Config.parse(name, Trees.yaml(config.resolve().settings())).data(folder);
            assertEquals(config.fingerprint(Path::toString), sent.fingerprint(Path::toString), name);
        }
    }
}
