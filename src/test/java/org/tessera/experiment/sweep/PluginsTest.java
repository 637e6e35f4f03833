package org.tessera.experiment.sweep;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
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

    private String sweep(int factor) throws IOException, InterruptedException {
        return said(UserJar.sweep(folder, factor, "--out %/out"), 0);
    }

    @Test
    void workersRunItAndRunsAreReusedOnlyWhileItIsTheSame() throws Exception {
        assertTrue(sweep(2).contains("3,product,1,6"));
        assertTrue(sweep(2).contains("2 of 2 runs were finished already"));
        String changed = sweep(5);
        assertTrue(changed.contains("3,product,1,15"), changed);
        assertFalse(changed.contains("finished already"), changed);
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
