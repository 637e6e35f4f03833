package org.tessera.web;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tessera.network.Network;

/** Every request here goes to the test's own server; other sites are only named in headers. */
class GuardTest {
    private static Network network;
    private static Served served;

    @BeforeAll
    static void serve(@TempDir Path folder) {
        network = Served.pictures();
        served = new Served(network, folder);
    }

    @AfterAll
    static void stop() {
        served.close();
        network.close();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            200 | GET ROOT          | Host: 127.0.0.1:PORT; Sec-Fetch-Site: none
            200 | POST ROOTdescribe | Host: 127.0.0.1:PORT; Origin: http://127.0.0.1:PORT; Sec-Fetch-Site: same-origin
            200 | POST ROOTdescribe | Host: localhost:9; Origin: http://localhost:9
            403 | GET /             | Host: 127.0.0.1:PORT
            403 | GET /main.js      | Host: 127.0.0.1:PORT
            403 | POST /00000000000000000000000000000000/download | Host: 127.0.0.1:PORT
            403 | GET ROOT          | Accept: */*
            403 | GET ROOT          | Host: other.example:PORT
            403 | GET ROOT          | Host: 127.0.0.1.other.example:PORT
            403 | GET ROOT          | Host: 127.0.0.1:PORT; Host: other.example
            403 | POST ROOTdescribe | Host: 127.0.0.1:PORT; Origin: https://other.example
            403 | POST ROOTdescribe | Host: 127.0.0.1:PORT; Origin: http://127.0.0.1:9
            403 | POST ROOTdescribe | Host: 127.0.0.1:PORT; Origin: null
            403 | GET ROOT          | Host: 127.0.0.1:PORT; Sec-Fetch-Site: cross-site
            403 | GET ROOT          | Host: 127.0.0.1:PORT; Sec-Fetch-Site: same-site
            404 | GET ROOTundo      | Host: 127.0.0.1:PORT
            404 | GET ROOTGuard.class | Host: 127.0.0.1:PORT
            404 | GET ROOT../web/main.js | Host: 127.0.0.1:PORT
            404 | POST ROOTmain.js  | Host: 127.0.0.1:PORT
            405 | OPTIONS ROOTshow  | Host: 127.0.0.1:PORT
            """)
    void onlyItsOwnPageIsAnswered(int status, String line, String headers) throws IOException {
        String request = (line + " HTTP/1.1; " + headers + "; Content-Length: 0; Connection: close; ; ")
                .replace("; ", "\r\n")
                .replace("ROOT", served.address().getPath())
                .replace("PORT", Integer.toString(served.address().getPort()));
        try (Socket socket =
                new Socket(served.address().getHost(), served.address().getPort())) {
            socket.getOutputStream().write(request.getBytes(StandardCharsets.US_ASCII));
            String reply = new String(socket.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
            assertTrue(reply.startsWith("HTTP/1.1 " + status), reply);
            assertTrue(reply.contains("default-src 'none'") && reply.contains("frame-ancestors 'none'"), reply);
            assertFalse(reply.contains(served.address().getPath()), "a reply gives the token away");
        }
    }

    @Test
    void eachRunIsOnLoopbackWithATokenOfItsOwn() {
        assertTrue(served.address().toString().matches("http://127\\.0\\.0\\.1:\\d+/[0-9a-f]{32}/"));
        assertNotEquals(new Guard().root(), new Guard().root());
    }

    @Test
    void requestsPastTheLimitsAreRefused() {
        assertEquals(
                413,
                served.post("show", new byte[ExplorerServer.MAX_FORM_BYTES + 1]).statusCode());
        assertEquals(
                413,
                served.post("drop?name=a.png", new byte[ExplorerServer.MAX_FILE_BYTES + 1])
                        .statusCode());
        assertEquals(200, served.get("").statusCode());
    }

    /** The build fills in Maven's properties in resources, and would spoil a script that had one's name in a string. */
    @Test
    void thePageIsServedAsWrittenAndNamesNothingOutside() throws IOException {
        List<Path> files;
        try (Stream<Path> all = Files.list(Path.of("src/main/resources/org/tessera/web"))) {
            files = all.toList();
        }
        assertFalse(files.isEmpty());
        for (Path file : files) {
            assertArrayEquals(
                    Files.readAllBytes(file),
                    served.get(file.getFileName().toString()).body(),
                    file.toString());
            assertFalse(Files.readString(file).replace("xmlns=\"http://", "").contains("://"), file.toString());
        }
    }
}
