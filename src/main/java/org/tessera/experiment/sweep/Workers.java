package org.tessera.experiment.sweep;

import static org.tessera.core.InputException.require;

import com.sun.management.OperatingSystemMXBean;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Consumer;
import org.tessera.core.Cores;
import org.tessera.io.Program;

/**
 * Does jobs in processes on this machine, which share its cores and memory equally. A run's need for memory cannot be
 * known beforehand. So one that outgrows its share is stopped, and tried again with half as many at a time. It fails
 * only if it does not fit alone.
 *
 * @param atOnce the most runs at a time
 * @param bytes the memory for all of them together, native memory included
 */
public record Workers(int atOnce, long bytes) implements Runner {
    /** What Java, ND4J and a small network take. */
    static final long LEAST_BYTES = 400L << 20;

    public Workers {
        require(atOnce >= 1, "--jobs must be at least 1, not %d", atOnce);
        requireMemory(bytes);
    }

    /** A run for each core, in three quarters of the memory. Both are a container's or batch job's, if limited. */
    public static Workers onThisMachine() {
        long memory = Math.min(
                ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class).getTotalMemorySize(),
                ControlGroups.memoryLimit(Path.of("/")));
        return new Workers(Runtime.getRuntime().availableProcessors(), Math.max(LEAST_BYTES, memory / 4 * 3));
    }

    static void requireMemory(long bytes) {
        require(bytes >= LEAST_BYTES, "--memory must be at least %dM", LEAST_BYTES >> 20);
    }

    @Override
    public void run(List<Job> jobs, Consumer<Ending> ended) {
        List<Job> left = jobs;
        int most = (int) Math.min(atOnce, bytes / LEAST_BYTES);
        while (!left.isEmpty()) {
            int count = Math.min(most, left.size());
            left = round(left, count, ended);
            most = count / 2;
        }
    }

    /** Runs the jobs, {@code count} at a time, and returns those that should be tried again with more memory. */
    private List<Job> round(List<Job> jobs, int count, Consumer<Ending> ended) {
        Queue<Job> crowded = new ConcurrentLinkedQueue<>();
        int cores = Math.max(1, Runtime.getRuntime().availableProcessors() / count);
        try (WorkerPool pool = new WorkerPool(Program.classPath(), Program.namedPlugins(), cores, bytes / count)) {
            Cores.each(jobs, count, job -> {
                Ending ending = pool.run(job);
                if (ending instanceof Ending.Failed failed && failed.fatal() && count > 1) {
                    crowded.add(job);
                } else {
                    ended.accept(ending);
                }
            });
        }
        return List.copyOf(crowded);
    }
}
