package org.tessera.experiment.sweep;

import static org.tessera.core.InputException.require;

import java.io.File;
import java.io.Serializable;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.tessera.core.InputException;
import org.tessera.io.Program;

/**
 * Does jobs on Apache Spark. Spark and tessera need different versions of some libraries, so they share no process: a
 * {@link SparkDriver} is submitted on Spark's own jars, and its tasks hand the jobs to ordinary {@link Worker}s.
 *
 * @param home where Spark is installed
 * @param master such as {@code spark://host:7077} or {@code local[4]}
 * @param atOnce the most cores to take
 * @param bytes the memory for each run; without it, one core's share of the machine that it lands on
 * @param news receives Spark's warnings
 */
public record Spark(Path home, String master, OptionalInt atOnce, OptionalLong bytes, Consumer<String> news)
        implements Runner {
    /** By name, as the class cannot be loaded without Spark. */
    private static final String DRIVER = Spark.class.getPackageName() + ".SparkDriver";

    /** The JDK's packages that Spark needs reflective access to. */
    private static final List<String> OPENED = List.of(
            "java.lang",
            "java.lang.invoke",
            "java.lang.reflect",
            "java.io",
            "java.net",
            "java.nio",
            "java.util",
            "java.util.concurrent",
            "java.util.concurrent.atomic",
            "jdk.internal.ref",
            "sun.nio.ch",
            "sun.nio.cs",
            "sun.security.action");

    private static final Pattern WARNING =
            Pattern.compile("^\\S+ \\S+ (WARN|ERROR) (?!NativeCodeLoader)|^(Exception in|Error:)");

    /**
     * What an executor needs to start its workers.
     *
     * @param libraries the URIs of tessera's libraries
     * @param plugins those of the user's jars
     * @param bytes for each run, or 0 for a core's share
     */
    record Equipment(List<URI> libraries, List<URI> plugins, long bytes) implements Serializable {}

    /** What the driver is to do. */
    record Order(List<Job> jobs, Equipment equipment) implements Serializable {}

    public Spark {
        require(
                Files.isDirectory(home.resolve("jars")),
                "SPARK_HOME is %s, which has no jars folder; it should be where Apache Spark 4 is installed",
                home);
        require(atOnce.orElse(1) >= 1, "--jobs must be at least 1");
        bytes.ifPresent(Workers::requireMemory);
    }

    @Override
    public void run(List<Job> jobs, Consumer<Ending> ended) {
        if (jobs.isEmpty()) {
            return;
        }
        Equipment equipment = new Equipment(
                Program.libraries().stream().map(Path::toUri).toList(),
                Program.plugins().stream().map(plugin -> packed(plugin).toUri()).toList(),
                bytes.orElse(0));
        try (Subprocess driver = new Subprocess(onSpark(submission(packed(Program.location()))), this::pass)) {
            driver.pipe().send(new Order(List.copyOf(jobs), equipment));
            for (int k = 0; k < jobs.size(); k++) {
                ended.accept(driver.pipe()
                        .receive(Ending.class)
                        .orElseThrow(() -> new InputException("Spark at " + master + " stopped with status "
                                + driver.end() + "; finished runs are kept, and the same command goes on")));
            }
        }
    }

    /** Packs a jar under a unique name, since Spark sends only files and tells them apart by name. */
    private static Path packed(Path jarOrFolder) {
        Path jar = FileUtils.getTempDirectory().toPath().resolve("tessera-" + UUID.randomUUID() + ".jar");
        Program.pack(jarOrFolder, jar);
        jar.toFile().deleteOnExit();
        return jar;
    }

    /** What {@code spark-submit} would run, without its scripts, which differ between systems. */
    private List<String> submission(Path jar) {
        String conf = System.getenv().getOrDefault("SPARK_CONF_DIR", home + File.separator + "conf");
        List<String> classPath = new ArrayList<>(List.of(conf, home.resolve("jars") + File.separator + "*"));
        Stream.of("HADOOP_CONF_DIR", "YARN_CONF_DIR", "SPARK_DIST_CLASSPATH")
                .map(System::getenv)
                .filter(Objects::nonNull)
                .forEach(classPath::add);
        List<String> command = new ArrayList<>(
                List.of(Subprocess.java(), "-Xmx1g", "-cp", String.join(File.pathSeparator, classPath)));
        OPENED.forEach(name -> command.add("--add-opens=java.base/" + name + "=ALL-UNNAMED"));
        command.addAll(List.of("-Dio.netty.tryReflectionSetAccessible=true", "org.apache.spark.deploy.SparkSubmit"));
        command.addAll(List.of("--master", master, "--deploy-mode", "client", "--name", "tessera", "--class", DRIVER));
        atOnce.ifPresent(cores -> command.addAll(List.of("--conf", "spark.cores.max=" + cores)));
        command.add(jar.toString());
        return command;
    }

    private ProcessBuilder onSpark(List<String> command) {
        ProcessBuilder process = new ProcessBuilder(command);
        process.environment().put("SPARK_HOME", home.toAbsolutePath().toString());
        process.environment().putIfAbsent("SPARK_SCALA_VERSION", "2.13");
        if (master.matches("local.*|spark://(localhost|127\\.0\\.0\\.1):[0-9]+")) {
            // Spark would otherwise listen to the whole network, with no password.
            process.environment().put("SPARK_LOCAL_IP", "127.0.0.1");
        }
        return process;
    }

    private void pass(String line) {
        if (WARNING.matcher(line).find()) {
            news.accept("Spark: " + line);
        }
    }
}
