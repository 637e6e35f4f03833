package org.tessera.web;

import java.util.concurrent.ExecutorService;
import java.util.concurrent.TimeUnit;

/** The end of background work, which must come before the native memory that it reads is freed. */
final class Threads {
    private Threads() {}

    /** Waits for all the work that has been given, even if interrupted. */
    static void finish(ExecutorService threads) {
        threads.shutdown();
        boolean interrupted = false;
        while (!threads.isTerminated()) {
            try {
                threads.awaitTermination(1, TimeUnit.DAYS);
            } catch (InterruptedException e) {
                interrupted = true;
            }
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }
}
