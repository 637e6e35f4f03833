package org.tessera;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Gives a shell the tutorial's own commands, and checks what the page says of them. */
@DisabledOnOs(OS.WINDOWS)
class TutorialTest {
    private static final String LAUNCHER = """
            #!/bin/sh
            exec "$JAVA" "@$OPTIONS" -XX:TieredStopAtLevel=1 org.tessera.cli.Tessera "$@"
            """;

    @TempDir
    Path folder;

    @Test
    void itsCommandsDoWhatItSays() throws Exception {
        String page = Files.readString(Path.of("docs/tutorial.md"));
        follow(found("(?s)```sh\n(.*?)```", page).collect(Collectors.joining()));

        found("`(results/[^`]+)`", page).forEach(named -> assertTrue(Files.exists(folder.resolve(named)), named));
        Map<String, String> accuracy = column("first/conditions.csv", 1);
        assertTrue(Double.parseDouble(accuracy.get("main")) > 0.95, accuracy::toString);
        assertTrue(Double.parseDouble(accuracy.get("untrained")) < 0.05, accuracy::toString);
        assertTrue(Double.parseDouble(accuracy.get("shuffled")) < 0.05, accuracy::toString);
        assertEquals(
                Map.of("cross.png", "cross", "ring.png", "ring", "triangle.png", "triangle"), column("answers.csv", 3));
        Map<String, String> means = column("amounts/headline.csv", 3);
        assertTrue(Double.parseDouble(means.get("5e4")) > Double.parseDouble(means.get("2e3")) + 0.5, means::toString);
        assertEquals(
                Set.of("main", "shuffled"),
                column("first/learning-curve.csv", 1).keySet());
        String report = Files.readString(folder.resolve("results/amounts/report.html"));
        assertTrue(report.contains("Sweep of tutorial") && report.contains("tessera sweep configs/tutorial.yaml"));
    }

    /** In a folder laid out as an install is, whose launcher starts the classes under test. */
    private void follow(String commands) throws IOException, InterruptedException {
        for (String shipped : List.of("configs", "networks", "docs")) {
            Files.createSymbolicLink(folder.resolve(shipped), Path.of(shipped).toAbsolutePath());
        }
        Path launcher = Files.createDirectory(folder.resolve("bin")).resolve("tessera");
        assertTrue(Files.writeString(launcher, LAUNCHER).toFile().setExecutable(true));
        ProcessBuilder shell = new ProcessBuilder("sh", "-ec", commands).directory(folder.toFile());
        shell.environment().remove("TESSERA_DATA");
        shell.environment().put("JAVA", System.getProperty("java.home") + "/bin/java");
        shell.environment()
                .put("OPTIONS", Path.of("bin/jvm.options").toAbsolutePath().toString());
        shell.environment().put("CLASSPATH", System.getProperty("java.class.path"));
        Process process = shell.redirectErrorStream(true).start();
        String said = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertEquals(0, process.waitFor(), said);
    }

    /** A column of a table, by the table's first column. */
    private Map<String, String> column(String table, int index) throws IOException {
        return Files.readAllLines(folder.resolve("results").resolve(table)).stream()
                .skip(1)
                .map(row -> row.split(",", -1))
                .collect(Collectors.toMap(row -> row[0], row -> row[index], (first, last) -> last));
    }

    private static Stream<String> found(String regex, String text) {
        return Pattern.compile(regex).matcher(text).results().map(match -> match.group(1));
    }
}
