package org.tessera.docs;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.tessera.Launch;

/** Runs every example in the docs that is not marked slow, and checks what the pages say of them. */
@DisabledOnOs(OS.WINDOWS)
class ExamplesTest {
    @TempDir
    static Path folder;

    @BeforeAll
    static void followTheDocs() throws IOException, InterruptedException {
        for (String shipped : List.of("configs", "networks", "docs")) {
            FileUtils.copyDirectory(
                    Path.of(shipped).toFile(), folder.resolve(shipped).toFile());
        }
        for (String page : List.of("README.md", "CHANGELOG.md")) {
            Files.copy(Path.of(page), folder.resolve(page));
        }
        // Java cannot change its working folder, so the examples need a process of their own.
        String classPath = Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
                .map(entry -> Path.of(entry).toAbsolutePath().toString())
                .collect(Collectors.joining(File.pathSeparator));
        ProcessBuilder runner =
                Launch.java(classPath, DocRunner.class.getName(), "--small").directory(folder.toFile());
        runner.environment().remove("TESSERA_DATA");
        // The work is too short to repay Java's slower compiler, in a sweep's workers too.
        runner.environment().put("JAVA_TOOL_OPTIONS", "-XX:TieredStopAtLevel=1");
        Process process = runner.start();
        String said = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertEquals(0, process.waitFor(), said);
    }

    @Test
    void theFilesThatTheManualNamesAreWritten() throws IOException {
        for (String page : List.of("README.md", "docs/tutorial.md", "docs/guides.md")) {
            DocPage.found("`(results/[^`]+)`", DocPage.read(Path.of(page)).prose())
                    .forEach(named -> assertTrue(Files.exists(folder.resolve(named)), named));
        }
    }

    @Test
    void theFirstRunBeatsItsControls() throws IOException {
        Map<String, String> accuracy = column("first/conditions.csv", 1);
        assertTrue(Double.parseDouble(accuracy.get("main")) > 0.95, accuracy::toString);
        assertTrue(Double.parseDouble(accuracy.get("untrained")) < 0.05, accuracy::toString);
        assertTrue(Double.parseDouble(accuracy.get("shuffled")) < 0.05, accuracy::toString);
    }

    @Test
    void theNewPicturesAreNamed() throws IOException {
        assertEquals(
                Map.of("cross.png", "cross", "ring.png", "ring", "triangle.png", "triangle"), column("answers.csv", 3));
    }

    @Test
    void theSweepShowsThatMoreDriftIsBetter() throws IOException {
        Map<String, String> means = column("amounts/headline.csv", 3);
        assertTrue(Double.parseDouble(means.get("5e4")) > Double.parseDouble(means.get("2e3")) + 0.5, means::toString);
        String report = Files.readString(folder.resolve("results/amounts/report.html"));
        assertTrue(report.contains("Sweep of tutorial") && report.contains("tessera sweep configs/tutorial.yaml"));
    }

    @Test
    void theEditedCurveHasTwoConditions() throws IOException {
        assertEquals(
                Set.of("main", "shuffled"),
                column("first/learning-curve.csv", 1).keySet());
    }

    /** A column of a table, by the table's first column. */
    private static Map<String, String> column(String table, int index) throws IOException {
        return Files.readAllLines(folder.resolve("results").resolve(table)).stream()
                .skip(1)
                .map(row -> row.split(",", -1))
                .collect(Collectors.toMap(row -> row[0], row -> row[index], (first, last) -> last));
    }
}
