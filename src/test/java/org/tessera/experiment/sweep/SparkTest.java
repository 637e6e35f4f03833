package org.tessera.experiment.sweep;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static org.tessera.Launch.names;

import java.io.IOException;
import java.net.HttpURLConnection;
import java.net.Proxy;
import java.net.URI;
import java.net.URLConnection;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.io.function.Uncheck;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.tessera.Launch;

class SparkTest {
    private static final String LOOPBACK = "127.0.0.1";

    @TempDir
    Path folder;

    private final List<Process> started = new ArrayList<>();

    @AfterEach
    void stopWhatWasStarted() throws InterruptedException {
        for (Process process : started) {
            process.descendants().forEach(ProcessHandle::destroyForcibly);
            process.destroyForcibly().waitFor();
        }
    }

    @Test
    void withoutSparkTheMessageSaysWhatToDo() throws Exception {
        ProcessBuilder command = Launch.tessera(folder, "sweep configs/line-shapes.yaml --spark local --out %/out");
        command.environment().remove("SPARK_HOME");
        Process sweep = command.start();
        String said = new String(sweep.getInputStream().readAllBytes(), UTF_8);
        assertEquals(2, sweep.waitFor());
        assertTrue(said.contains("set SPARK_HOME"), said);
        assertFalse(Files.exists(folder.resolve("out")));
    }

    @Test
    @Timeout(240) // Spark waits for ever for a worker that has died.
    void aMasterAndWorkerOnLoopbackGiveTheLocalResults() throws Exception {
        Path jars = Path.of(System.getenv().getOrDefault("SPARK_HOME", "target/spark"), "jars");
        assumeTrue(Files.isDirectory(jars), "needs SPARK_HOME, or mvn -f src/build/spark package");
        // A home of the test's own, so that no cluster's settings apply.
        Files.createSymbolicLink(folder.resolve("jars"), jars.toAbsolutePath());

        Process master = daemon("master.Master");
        Pattern announcement = Pattern.compile("Starting Spark master at (spark://127.0.0.1:[0-9]+)\\R");
        Launch.await(master, () -> announcement.matcher(log("master.Master")).find());
        Matcher address = announcement.matcher(log("master.Master"));
        assertTrue(address.find());
        daemon("worker.Worker", "--cores", "1", "--memory", "1g", "--work-dir", folder + "/work", address.group(1));

        String local = Small.results(folder);
        // Its stimuli come from a plug-in, which must reach the worker too.
        String line = Small.COMMAND + " --set stimuli.kind=mine --out %/spark --spark " + address.group(1);
        Process sweep = start(UserJar.command(folder, 1, line), "sweep");
        assertEquals(0, sweep.waitFor(), log("sweep"));
        assertEquals(local, Files.readString(folder.resolve("spark/results.csv")));
        assertEquals(1, names(folder.resolve("work")).size(), "the worker ran one application");
        for (String daemon : List.of("master.Master", "worker.Worker")) {
            Matcher pages =
                    Pattern.compile("started at (http://127.0.0.1:[0-9]+)").matcher(log(daemon));
            assertTrue(pages.find(), log(daemon));
            URLConnection page = URI.create(pages.group(1)).toURL().openConnection(Proxy.NO_PROXY);
            assertEquals(403, ((HttpURLConnection) page).getResponseCode());
        }
    }

    /** A standalone daemon always opens a port for its pages. A filter with a key that nobody has shuts them. */
    private Process daemon(String name, String... arguments) throws IOException {
        String key = Base64.getUrlEncoder()
                .encodeToString(UUID.randomUUID().toString().getBytes(UTF_8));
        ProcessBuilder command = Launch.java(
                folder + "/jars/*",
                "-Dspark.master.rest.enabled=false",
                "-Dspark.ui.filters=org.apache.spark.ui.JWSFilter",
                "-Dspark.org.apache.spark.ui.JWSFilter.param.secretKey=" + key,
                "org.apache.spark.deploy." + name);
        command.command().addAll(List.of("--host", LOOPBACK, "--port", "0", "--webui-port", "0"));
        command.command().addAll(List.of(arguments));
        return start(Small.brief(command), name);
    }

    private Process start(ProcessBuilder command, String name) throws IOException {
        command.environment().keySet().removeIf(variable -> variable.startsWith("SPARK_"));
        command.environment()
                .putAll(Map.of(
                        "SPARK_HOME",
                        folder.toString(),
                        "SPARK_SCALA_VERSION",
                        "2.13",
                        "SPARK_LOCAL_IP",
                        LOOPBACK,
                        "SPARK_LOCAL_HOSTNAME",
                        LOOPBACK,
                        "SPARK_LOCAL_DIRS",
                        folder.toString()));
        Process process =
                command.redirectOutput(folder.resolve(name + ".log").toFile()).start();
        started.add(process);
        return process;
    }

    private String log(String name) {
        return Uncheck.get(() -> Files.readString(folder.resolve(name + ".log")));
    }
}
