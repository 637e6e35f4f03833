package org.tessera.experiment.sweep;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.tessera.Launch.names;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.tessera.Launch;
import org.tessera.cli.Shell;

/** Sweeps in real worker processes. */
class WorkersTest {
    @TempDir
    Path folder;

    @Test
    void aKilledSweepGoesOnAndGivesTheUnbrokenResults() throws Exception {
        String unbroken = Small.results(folder);
        String command = Small.COMMAND + " --jobs 1 --out %/killed";
        Path runs = folder.resolve("killed/runs");
        Process sweep = Small.brief(Launch.tessera(folder, command)).start();
        try {
            Launch.await(sweep, () -> names(runs).stream().anyMatch(name -> !name.startsWith(".")));
        } finally {
            sweep.destroyForcibly().waitFor();
        }
        assertFalse(Files.exists(folder.resolve("killed/results.csv")));

        Shell again = Shell.run(folder, command).succeeds();
        assertTrue(again.err().contains("of 6 runs were finished already"), again.err());
        assertTrue(again.out().startsWith("training.frames,metric,n,mean,low,high\n1e4,accuracy,3,"), again.out());
        assertEquals(unbroken, Files.readString(folder.resolve("killed/results.csv")));
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aFullDiskLeavesEarlierResultsWhole() throws Exception {
        Files.writeString(folder.resolve("small.yaml"), Small.CONFIG);
        Small.run(Small.base().seeds(2), folder.resolve("unbroken"), Runner.IN_THIS_PROCESS);
        String earlier = Files.readString(folder.resolve("unbroken/results.csv"));
        List<String> files = names(folder.resolve("unbroken"));
        long plot = Files.size(folder.resolve("unbroken/plots/means-accuracy.png"));
        Process sweep = Launch.onAFullDisk(Launch.tessera(folder, "sweep %/small.yaml --seeds 2 --out %/unbroken"))
                .start();
        String said = new String(sweep.getInputStream().readAllBytes(), UTF_8);
        assertEquals(2, sweep.waitFor(), said);
        assertTrue(said.contains("cannot be written"), said);
        assertEquals(files, names(folder.resolve("unbroken")));
        assertEquals(earlier, Files.readString(folder.resolve("unbroken/results.csv")));
        assertEquals(plot, Files.size(folder.resolve("unbroken/plots/means-accuracy.png")));
    }

    @Test
    void aRunThatOutgrowsItsShareIsDoneAloneAndFailsOnlyIfItCannotFit() throws Exception {
        // Földiák's rule has a weight, in native memory, from each F1 unit to each pool.
        Files.writeString(folder.resolve("heavy.yaml"), """
                experiment: comparison
                seeds: 1
                factors: {only: {level: {}}}
                network: {retina: [100, 100], stages: {lines: {f1: {kind: orientations}}}}
                stimuli: {kind: bars}
                training: {rule: foldiak, frames: 1}
                test: {places: 1}
                """);
        Shell sweep = Shell.run(
                folder,
                "sweep %/heavy.yaml --vary network.stages.lines.f2.pools=6400,2500 --seeds 1 --jobs 2 --memory 1G"
                        + " --out %/out");
        assertEquals(1, sweep.status(), sweep.err());
        assertTrue(sweep.err().contains("pools=6400 seed=1: it needs more than 1,024 MiB"), sweep.err());
        List<String> rows = Files.readAllLines(folder.resolve("out/results.csv"));
        assertTrue(rows.get(2).startsWith("2500,1,finished"), sweep.err());
    }
}
