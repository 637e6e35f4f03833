package org.tessera.experiment.sweep;

import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicReference;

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

    private record Hand(Subprocess child, AtomicReference<String> lastWords) {}

    private final List<String> command = new ArrayList<>();
    private final long bytes;
    private final Queue<Hand> idle = new ConcurrentLinkedQueue<>();

    WorkerPool(List<Path> classPath, int cores, long bytes) {
        this.bytes = bytes;
        command.add(Subprocess.java());
        // Such as the folder for temporary files.
        ManagementFactory.getRuntimeMXBean().getInputArguments().stream()
                .filter(option -> option.startsWith("-D") && !option.startsWith("-Dcom.sun.management"))
                .forEach(command::add);
        command.addAll(JAVA_OPTIONS);
        // Under a limit on address space, Java keeps such a heap to half of it, and the launcher may allow less.
        long heap = Math.min(bytes / 5 * 4, Long.getLong("tessera.heap", Long.MAX_VALUE));
        command.addAll(List.of(
                "-XX:MaxRAM=" + heap,
                "-XX:MaxRAMPercentage=100",
                "-XX:MinRAMPercentage=100",
                "-XX:ActiveProcessorCount=" + cores));
        command.addAll(List.of("-cp", Subprocess.classPath(classPath), Worker.class.getName(), Long.toString(bytes)));
    }

    Outcome run(Job job) {
        Hand hand = Optional.ofNullable(idle.poll()).orElseGet(this::start);
        Pipe pipe = hand.child().pipe();
        Optional<Outcome> outcome = pipe.send(job) ? pipe.receive(Outcome.class) : Optional.empty();
        if (outcome.isPresent()) {
            idle.add(hand);
            return outcome.get();
        }
        int status = hand.child().end();
        return new Outcome.Failed(
                job,
                status == Worker.OUT_OF_MEMORY
                        ? String.format(Locale.ROOT, "it needs more than %,d MiB; see --memory", bytes >> 20)
                        : ("its process ended with status " + status + " "
                                        + hand.lastWords().get())
                                .strip(),
                true);
    }

    @Override
    public void close() {
        idle.forEach(hand -> hand.child().close());
        idle.clear();
    }

    private Hand start() {
        AtomicReference<String> lastWords = new AtomicReference<>("");
        return new Hand(
                new Subprocess(new ProcessBuilder(command), line -> lastWords.set("(" + line + ")")), lastWords);
    }
}
