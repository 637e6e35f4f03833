package org.tessera.fragment;

import java.util.ArrayDeque;
import java.util.Queue;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.tessera.core.Cores;
import org.tessera.tensor.FloatTensor;

/** Correlates many patches with a library, a matrix product at a time. One matcher serves one thread. */
final class PatchMatcher implements AutoCloseable {
    /** Is told a patch's correlation with each library patch, in an array that is reused. */
    @FunctionalInterface
    interface Correlated {
        void accept(float[] correlations);
    }

    /** One of the numbered pieces of a larger job. */
    @FunctionalInterface
    interface Chunk {
        void run(int index, PatchMatcher matcher);
    }

    /** Patches to a matrix product: enough to hide ND4J's overhead, few enough for the result to stay in cache. */
    private static final int BLOCK = 192;

    private static final float GRAIN = 1 << 11;

    private final FloatTensor library;
    private final FloatTensor block;
    private final FloatTensor correlations;
    private final float[] patches;
    private final float[] row;
    private final Correlated[] waiting = new Correlated[BLOCK];
    private final Queue<Sequel> sequels = new ArrayDeque<>();
    private int count;

    /** Something to do when so many of the queued patches have been answered. */
    private record Sequel(int after, Runnable work) {}

    private PatchMatcher(FloatTensor library) {
        this.library = library;
        block = FloatTensor.zeros(BLOCK, library.size(1));
        correlations = FloatTensor.zeros(BLOCK, library.size(0));
        patches = new float[block.length()];
        row = new float[library.size(0)];
    }

    /**
     * Rounds a sample of a patch of length 1 to 11 binary places. Every sum of products is then exact in a float, so
     * no match depends on the order in which BLAS adds, which varies with the processor and the place in the batch.
     */
    static float rounded(float sample) {
        return (float) Math.rint(sample * GRAIN) / GRAIN;
    }

    /** Does the pieces of a job on all cores. Every answer has been given when this returns. */
    static void share(FloatTensor library, int pieces, Chunk piece) {
        AtomicInteger next = new AtomicInteger();
        int threads = Math.min(pieces, Runtime.getRuntime().availableProcessors());
        Thread caller = Thread.currentThread();
        IntStream.range(0, threads).parallel().forEach(thread -> {
            try (PatchMatcher matcher = new PatchMatcher(library)) {
                for (int index = next.getAndIncrement();
                        index < pieces && !caller.isInterrupted();
                        index = next.getAndIncrement()) {
                    piece.run(index, matcher);
                }
                matcher.flush();
            }
        });
        Cores.stopIfInterrupted();
    }

    /** Queues a patch. It is answered once its block is full, or the job ends. */
    void match(float[] patch, Correlated answer) {
        System.arraycopy(patch, 0, patches, count * patch.length, patch.length);
        waiting[count++] = answer;
        if (count == BLOCK) {
            flush();
        }
    }

    /** Does something once every patch that is queued now has been answered. */
    void then(Runnable next) {
        if (count == 0) {
            next.run();
        } else {
            sequels.add(new Sequel(count, next));
        }
    }

    private void flush() {
        block.write(0, patches, patches.length);
        correlations.setToDotProducts(block, library);
        for (int k = 0; k < count; k++) {
            correlations.read(k * row.length, row, row.length);
            waiting[k].accept(row);
            while (!sequels.isEmpty() && sequels.element().after == k + 1) {
                sequels.remove().work.run();
            }
        }
        count = 0;
    }

    @Override
    public void close() {
        block.close();
        correlations.close();
    }
}
