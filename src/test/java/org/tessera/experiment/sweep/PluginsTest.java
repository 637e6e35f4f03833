package org.tessera.experiment.sweep;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tessera.Launch;
import org.tessera.io.Program;

/** A user's jar, given as the launchers give it. */
class PluginsTest {
    @TempDir
    Path folder;

    private static String said(ProcessBuilder command, int status) throws IOException, InterruptedException {
        Process process = command.start();
        String said = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertEquals(status, process.waitFor(), said);
        return said;
    }

    private String sweep(int factor, String more) throws IOException, InterruptedException {
        Files.writeString(folder.resolve("times.yaml"), "experiment: times");
        return said(
                UserJar.command(
                        folder, factor, "sweep %/times.yaml --vary number=1,3 --seeds 1 --jobs 1 --out %/out" + more),
                0);
    }

    @Test
    void workersRunItAndRunsAreReusedOnlyWhileItIsTheSame() throws Exception {
        assertTrue(sweep(2, "").contains("3,product,1,6"));
        String rebuilt = sweep(2, " --dry-run");
        assertTrue(rebuilt.contains("3,1,finished") && !rebuilt.contains("waiting,"), rebuilt);
        String changed = sweep(5, " --dry-run");
        assertTrue(changed.contains("3,1,waiting") && !changed.contains("finished,"), changed);
    }

    @ParameterizedTest
    @CsvSource({
        "%/absent.jar, absent.jar: no such file",
        "%/notes.jar, is not a jar",
        "%, is not a jar",
        "+, empty entry"
    })
    void oneThatJavaWouldPassOverIsRefused(String names, String cause) throws Exception {
        Files.writeString(folder.resolve("notes.jar"), "not a jar");
        ProcessBuilder command = Launch.tessera(folder, "--version");
        command.environment()
                .put(Program.PLUGINS, names.replace("+", File.pathSeparator).replace("%", folder.toString()));
        String said = said(command, 2);
        assertTrue(said.startsWith("tessera: TESSERA_PLUGINS: ") && said.contains(cause), said);
    }
}
