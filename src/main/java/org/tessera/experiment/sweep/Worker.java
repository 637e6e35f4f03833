package org.tessera.experiment.sweep;

import java.util.concurrent.BlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.tessera.tensor.Memory;

/** The program of a worker process: it does the jobs that its parent sends, and halts if it outgrows its memory. */
final class Worker {
    /** The status with which Java exits when its heap is full. */
    static final int OUT_OF_MEMORY = 3;

    private static final long LOOK_EVERY_NANOS = TimeUnit.MILLISECONDS.toNanos(50);

    private Worker() {}

    /** The one argument is the most bytes of memory that it may use. */
    public static void main(String[] arguments) throws InterruptedException {
        long allowed = Long.parseLong(arguments[0]);
        // Halt at once, or threads left by a failed run would keep the process alive and its parent waiting.
        Thread.currentThread().setUncaughtExceptionHandler((thread, problem) -> {
            System.err.println(problem);
            Runtime.getRuntime().halt(problem instanceof OutOfMemoryError ? OUT_OF_MEMORY : 1);
        });
        Pipe parent = Pipe.toParent();
        BlockingQueue<Job> jobs = parent.inbox(Job.class);
        Subprocess.background(() -> {
            while (Memory.resident() <= allowed) {
                LockSupport.parkNanos(LOOK_EVERY_NANOS);
            }
            Runtime.getRuntime().halt(OUT_OF_MEMORY);
        });
        while (parent.send(jobs.take().run())) {
            // So that this run's garbage does not count against the next run's memory.
            System.gc();
        }
    }
}
