package org.tessera.experiment.sweep;

import java.io.File;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.stream.Collectors;
import org.tessera.io.Program;

/**
 * {@link Worker} processes, each with its own cores and memory. One is started when none is idle, and is kept for the
 * next job, as Java and ND4J take seconds to start. Whatever ends a worker costs only the job that it was doing.
 */
final class WorkerPool implements AutoCloseable {
    /** The first three keep the heap close to what is in use. */
    private static final List<String> JAVA_OPTIONS = List.of(
            "-XX:+UseSerialGC",
            "-Xmn64m",
            "-XX:MinHeapFreeRatio=15",
            "-Xms96m",
            "-XX:CompressedClassSpaceSize=128m",
            "-XX:ReservedCodeCacheSize=128m",
            "-XX:+ExitOnOutOfMemoryError",
            "--enable-native-access=ALL-UNNAMED",
            "-Dsun.misc.unsafe.memory.access=allow");

    private final ProcessBuilder start;
    private final long bytes;
    private final Queue<Subprocess> idle = new ConcurrentLinkedQueue<>();

    /** The plug-ins are listed apart from the class path so that a worker computes the same digest as its parent. */
    WorkerPool(List<Path> classPath, List<Path> plugins, int cores, long bytes) {
        this.bytes = bytes;
        List<String> command = new ArrayList<>(List.of(Subprocess.java()));
        // Pass on the system properties, such as the folder for temporary files.
        ManagementFactory.getRuntimeMXBean().getInputArguments().stream()
                .filter(option -> option.startsWith("-D") && !option.startsWith("-Dcom.sun.management"))
                .forEach(command::add);
        command.addAll(JAVA_OPTIONS);
        // MaxRAM, unlike -Xmx, lets Java shrink the heap to fit a limit on address space (ulimit -v).
        long heap = Math.min(bytes / 5 * 4, Long.getLong("tessera.heap", Long.MAX_VALUE));
        command.addAll(List.of(
                "-XX:MaxRAM=" + heap,
                "-XX:MaxRAMPercentage=100",
                "-XX:MinRAMPercentage=100",
                "-XX:ActiveProcessorCount=" + cores));
        command.addAll(List.of("-cp", joined(classPath), Worker.class.getName(), Long.toString(bytes)));
        start = new ProcessBuilder(command);
        start.environment().put(Program.PLUGINS, joined(plugins));
    }

    Ending run(Job job) {
        Subprocess worker = Optional.ofNullable(idle.poll()).orElseGet(() -> new Subprocess(start, line -> {}));
        Optional<Ending> ending = worker.pipe().send(job) ? worker.pipe().receive(Ending.class) : Optional.empty();
        if (ending.isPresent()) {
            idle.add(worker);
            return ending.get();
        }
        int status = worker.end();
        String cause = status == Worker.OUT_OF_MEMORY
                ? String.format(Locale.ROOT, "it needs more than %,d MiB; see --memory", bytes >> 20)
                : "its process ended with status " + status + worker.lastWords();
        return new Ending.Failed(job, cause, true);
    }

    @Override
    public void close() {
        idle.forEach(Subprocess::close);
        idle.clear();
    }

    private static String joined(List<Path> entries) {
        return entries.stream().map(Path::toString).collect(Collectors.joining(File.pathSeparator));
    }
}
