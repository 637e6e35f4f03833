package org.tessera.cli;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.PipedReader;
import java.io.PipedWriter;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.net.InetAddress;
import java.net.Proxy;
import java.net.ServerSocket;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ExploreCommandTest {
    @TempDir
    private static Path folder;

    @BeforeAll
    static void train() {
        Shell.run(folder, "train configs/foldiak-1991.yaml --out %/bars.tessera")
                .succeeds();
    }

    @Test
    void itPrintsAnAddressAndServesThePageUntilStopped() throws IOException, InterruptedException {
        Path file = folder.resolve("bars.tessera");
        byte[] before = Files.readAllBytes(file);
        PipedReader printed = new PipedReader();
        PrintWriter out = new PrintWriter(new PipedWriter(printed), true);
        Thread command = new Thread(() -> {
            try (out) {
                Tessera.run(out, new PrintWriter(new StringWriter()), "explore", file.toString());
            }
        });
        command.start();
        try (InputStream page = URI.create(new BufferedReader(printed).readLine())
                .toURL()
                .openConnection(Proxy.NO_PROXY)
                .getInputStream()) {
            assertTrue(new String(page.readAllBytes(), StandardCharsets.UTF_8).contains("<title>tessera"));
        } finally {
            command.interrupt();
            command.join();
        }
        assertArrayEquals(before, Files.readAllBytes(file));
    }

    @Test
    void badInputIsRefusedBeforeAnythingIsServed() throws IOException {
        try (ServerSocket taken = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            String[][] cases = {
                {"%/none.tessera", "none.tessera"},
                {"%/bars.tessera --port 70000", "from 0 to 65535"},
                {"%/bars.tessera --port " + taken.getLocalPort(), "cannot be used"},
                {"%/bars.tessera --config configs/psychophysics.yaml", "psychophysics.yaml: holds pictures"},
                {"%/bars.tessera --config configs/digits.yaml --data %", "train-images"},
            };
            for (String[] bad : cases) {
                Shell shell = Shell.run(folder, "explore " + bad[0]);
                assertEquals(2, shell.status(), shell.err());
                assertTrue(shell.out().isEmpty() && shell.err().contains(bad[1]), shell.err());
            }
        }
    }
}
