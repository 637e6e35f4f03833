package org.tessera.experiment;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tessera.cli.Shell;

class ComparisonTest {
    @Test
    void itsReportShowsTheStimuli(@TempDir Path folder) throws IOException {
        Shell.run(folder, "run configs/foldiak-1991.yaml --set seeds=2 --out %/out")
                .succeeds();
        assertTrue(Files.exists(folder.resolve("out/plots/stimuli.png")));
        assertTrue(Files.readString(folder.resolve("out/report.html")).contains("first condition and seed"));
    }
}
