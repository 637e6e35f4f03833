package org.tessera.core;

import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Function;
import org.apache.commons.lang3.exception.ExceptionUtils;

/** Runs independent jobs on several cores, and ends long work when its thread is interrupted. */
public final class Cores {
    /** Each job may hold a whole network in memory, so only a few run at once. */
    private static final int MOST_AT_ONCE = 4;

    private Cores() {}

    /** The results, in the order of the inputs. No job is still running when this returns or throws. */
    public static <T, R> List<R> map(List<T> inputs, Function<T, R> job, String task, Progress progress) {
        return map(inputs, job, Math.min(MOST_AT_ONCE, Runtime.getRuntime().availableProcessors()), task, progress);
    }

    /** Runs jobs that return nothing, {@code atOnce} at a time. Once one throws, no more are started. */
    public static <T> void each(List<T> inputs, int atOnce, Consumer<T> job) {
        AtomicBoolean failed = new AtomicBoolean();
        Function<T, T> unlessFailed = input -> {
            try {
                if (!failed.get()) {
                    job.accept(input);
                }
                return input;
            } catch (RuntimeException e) {
                failed.set(true);
                throw e;
            }
        };
        map(inputs, unlessFailed, atOnce, "", Progress.SILENT);
    }

    private static <T, R> List<R> map(List<T> inputs, Function<T, R> job, int atOnce, String task, Progress progress) {
        ExecutorService threads = Executors.newFixedThreadPool(atOnce);
        AtomicInteger done = new AtomicInteger();
        progress.report(task, 0, inputs.size());
        try {
            List<Future<R>> results = inputs.stream()
                    .map(input -> threads.submit(() -> {
                        R result = job.apply(input);
                        progress.report(task, done.incrementAndGet(), inputs.size());
                        return result;
                    }))
                    .toList();
            return results.stream().map(Cores::await).toList();
        } finally {
            threads.shutdownNow();
            finish(threads);
        }
    }

    private static <R> R await(Future<R> result) {
        try {
            return result.get();
        } catch (ExecutionException e) {
            throw ExceptionUtils.asRuntimeException(e.getCause());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException("interrupted");
        }
    }

    /** Waits for all submitted work, even if interrupted, so that the caller can safely free the tensors it uses. */
    public static void finish(ExecutorService threads) {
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

    /** Throws a {@link CancellationException} if this thread has been interrupted. Long work calls it now and then. */
    public static void stopIfInterrupted() {
        if (Thread.currentThread().isInterrupted()) {
            // Wait for other threads first: they may still be reading tensors that the caller will now free.
            ForkJoinPool.commonPool().awaitQuiescence(1, TimeUnit.MINUTES);
            throw new CancellationException("interrupted");
        }
    }
}
