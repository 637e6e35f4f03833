package org.tessera.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StartUpTest {
    @TempDir
    Path folder;

    @Test
    void commandsThatAreNotReadAreStillListedAndSuggested() {
        for (String command : List.of("run", "sweep", "recognize", "census")) {
            assertEquals(
                    Shell.run(folder, "help " + command).succeeds().out(),
                    Shell.run(folder, command + " --help").succeeds().out());
        }
        assertTrue(Shell.run(folder, "--help").succeeds().out().contains("Name each stimulus at each place."));
        assertTrue(Shell.run(folder, "recognise").err().contains("tessera recognize"));
    }
}
