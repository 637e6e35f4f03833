package org.tessera.fragment;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Queue;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.tessera.core.Cores;
import org.tessera.core.Winner;
import org.tessera.tensor.FloatTensor;

/**
 * Correlates patches with fragments. Patches are queued, so that many are matched in one matrix product. One matcher
 * serves one thread.
 */
final class PatchMatcher implements AutoCloseable {
    /** Is told which fragments a patch was compared with, and its correlation with each. The arrays are reused. */
    @FunctionalInterface
    interface Correlated {
        void accept(int[] fragments, float[] correlations);
    }

    /** One of the numbered pieces of a larger job. */
    @FunctionalInterface
    interface Chunk {
        void run(int index, PatchMatcher matcher);
    }

    // The queue is long enough to make each product worth a call to BLAS, and short enough to stay in the cache.
    private static final int SHORTEST_QUEUE = 192;
    private static final int PATCHES_TO_A_GROUP = 32;
    private static final int MOST_CORRELATIONS = 1 << 22;

    /** Floats near this are 2⁻¹¹ apart. */
    private static final float ROUNDER = 6144;

    private final FragmentGroups groups;
    private final int length;
    private final float[] patches;
    private final Correlated[] waiting;
    private final Queue<Sequel> sequels = new ArrayDeque<>();
    private int count;

    // For each queued patch: its group, the next patch of that group, and where its correlations start.
    private final int[] groupOf;
    private final int[] nextInGroup;
    private final int[] starts;

    // The two sides of a matrix product, and its result.
    private final FloatTensor rows;
    private final FloatTensor columns;
    private final FloatTensor correlations;

    /** For each group, room for one patch's correlations. */
    private final float[][] answers;

    /** Something to do when so many of the queued patches have been answered. */
    private record Sequel(int after, Runnable work) {}

    private PatchMatcher(FragmentGroups groups) {
        this.groups = groups;
        length = groups.fragment(0).length;
        answers = new float[groups.count()][];
        Arrays.setAll(answers, group -> new float[groups.members(group).length]);
        int widest = Arrays.stream(answers).mapToInt(row -> row.length).reduce(groups.count(), Math::max);
        int room = Math.max(SHORTEST_QUEUE, Math.min(PATCHES_TO_A_GROUP * groups.count(), MOST_CORRELATIONS / widest));
        patches = new float[room * length];
        waiting = new Correlated[room];
        groupOf = new int[room];
        nextInGroup = new int[room];
        starts = new int[room];
        rows = FloatTensor.zeros(room, length);
        columns = FloatTensor.zeros(widest, length);
        correlations = FloatTensor.zeros(room, widest);
    }

    /**
     * Rounds a sample of a patch of length 1 to 11 binary places. Every sum of products is then exact in a float, so
     * no match depends on the order in which BLAS adds, which varies with the processor and the place in the batch.
     */
    static float rounded(float sample) {
        return (sample + ROUNDER) - ROUNDER;
    }

    /** Does the pieces of a job on all cores. Every answer has been given when this returns. */
    static void share(FragmentGroups groups, int pieces, Chunk piece) {
        AtomicInteger next = new AtomicInteger();
        int threads = Math.min(pieces, Runtime.getRuntime().availableProcessors());
        // Cores that take turns at every small piece spend their time waiting for each other's caches.
        int run = 1 + pieces / (SHORTEST_QUEUE * Math.max(1, threads));
        Thread caller = Thread.currentThread();
        IntStream.range(0, threads).parallel().forEach(thread -> {
            try (PatchMatcher matcher = new PatchMatcher(groups)) {
                for (int first = next.getAndAdd(run); first < pieces; first = next.getAndAdd(run)) {
                    for (int index = first; index < Math.min(pieces, first + run) && !caller.isInterrupted(); index++) {
                        piece.run(index, matcher);
                    }
                }
                matcher.flush();
            }
        });
        Cores.stopIfInterrupted();
    }

    /** Queues a patch. Patches are answered in order, once the queue is full or the job ends. */
    void match(float[] patch, Correlated answer) {
        System.arraycopy(patch, 0, patches, count * length, length);
        waiting[count++] = answer;
        if (count == waiting.length) {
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
        if (groups.count() > 1 && count > 0) {
            chooseGroups();
        }
        int[] firstInGroup = new int[groups.count()];
        Arrays.fill(firstInGroup, -1);
        for (int k = count - 1; k >= 0; k--) {
            nextInGroup[k] = firstInGroup[groupOf[k]];
            firstInGroup[groupOf[k]] = k;
        }
        for (int group = 0, filled = 0; group < firstInGroup.length; group++) {
            filled += firstInGroup[group] < 0 ? 0 : correlate(group, firstInGroup[group], filled);
        }
        for (int k = 0; k < count; k++) {
            answer(k);
        }
        count = 0;
    }

    private void chooseGroups() {
        float[] withCentres = new float[groups.count()];
        rows.write(0, patches, count * length);
        for (int group = 0; group < groups.count(); group++) {
            columns.write(group * length, groups.centre(group), length);
        }
        correlations.setToDotProducts(0, rows, count, columns, groups.count());
        for (int k = 0; k < count; k++) {
            correlations.read(k * withCentres.length, withCentres, withCentres.length);
            groupOf[k] = Winner.of(withCentres);
        }
    }

    /** Puts the correlations of a group's patches after those that are filled, and says how many they are. */
    private int correlate(int group, int firstPatch, int filled) {
        int[] members = groups.members(group);
        for (int k = 0; k < members.length; k++) {
            columns.write(k * length, groups.fragment(members[k]), length);
        }
        int taken = 0;
        for (int k = firstPatch; k >= 0; k = nextInGroup[k], taken++) {
            rows.write(taken * length, patches, k * length, length);
            starts[k] = filled + taken * members.length;
        }
        correlations.setToDotProducts(filled, rows, taken, columns, members.length);
        return taken * members.length;
    }

    private void answer(int patch) {
        float[] own = answers[groupOf[patch]];
        correlations.read(starts[patch], own, own.length);
        waiting[patch].accept(groups.members(groupOf[patch]), own);
        while (!sequels.isEmpty() && sequels.element().after == patch + 1) {
            sequels.remove().work.run();
        }
    }

    @Override
    public void close() {
        rows.close();
        columns.close();
        correlations.close();
    }
}
