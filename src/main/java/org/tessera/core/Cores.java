package org.tessera.core;

import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Function;
import org.apache.commons.lang3.exception.ExceptionUtils;

/** Independent jobs of unequal length, shared between the machine's cores. */
public final class Cores {
    /** Each job may hold a network, so more cores than this would cost more memory than the time is worth. */
    private static final int MOST_AT_ONCE = 4;

    private Cores() {}

    /** The results, in the order of the inputs. No job is still running when this returns or throws. */
    public static <T, R> List<R> map(List<T> inputs, Function<T, R> job, String task, Progress progress) {
        return map(inputs, job, Math.min(MOST_AT_ONCE, Runtime.getRuntime().availableProcessors()), task, progress);
    }

    /** Does jobs that need no result, this many at once. The first to throw stops those that have not started. */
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
            stop(threads);
        }
    }

    private static <R> R await(Future<R> result) {
        try {
            return result.get();
        } catch (ExecutionException e) {
            throw ExceptionUtils.asRuntimeException(e.getCause());
        } catch (InterruptedException e) {
            throw interrupted(e);
        }
    }

    private static void stop(ExecutorService threads) {
        threads.shutdownNow();
        try {
            threads.awaitTermination(Long.MAX_VALUE, TimeUnit.DAYS);
        } catch (InterruptedException e) {
            throw interrupted(e);
        }
    }

    private static IllegalStateException interrupted(InterruptedException e) {
        Thread.currentThread().interrupt();
        return new IllegalStateException("interrupted", e);
    }
}
