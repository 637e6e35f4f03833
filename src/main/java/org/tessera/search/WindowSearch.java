package org.tessera.search;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * The loop that {@link Spotlight} and {@link SceneScan} share. Windows are scored, the best is taken, and it suppresses
 * those that saw the same thing.
 *
 * @param <W> a batch of windows
 * @param <L> what was seen in one of them
 * @param scoring passes on what is seen in each window of a batch that reaches the criterion
 */
record WindowSearch<W, L>(BiConsumer<W, Consumer<L>> scoring, Comparator<L> bestFirst, Suppression<W, L> suppression) {
    /** How what has been found keeps the same thing from being found again. */
    @FunctionalInterface
    interface Suppression<W, L> {
        boolean hides(L look, List<L> taken);

        /** Called when a window is taken. It returns any windows that should now be scored again. */
        default Stream<W> take(L look) {
            return Stream.empty();
        }
    }

    /** What is found, in the order that it was taken. The batches of a parallel stream are scored side by side. */
    List<L> among(Stream<W> proposed) {
        Queue<L> looks = new PriorityQueue<>(bestFirst);
        looks.addAll(scored(proposed));
        List<L> taken = new ArrayList<>();
        while (!looks.isEmpty()) {
            L best = looks.remove();
            if (!suppression.hides(best, taken)) {
                taken.add(best);
                looks.addAll(scored(suppression.take(best)));
            }
        }
        return taken;
    }

    private List<L> scored(Stream<W> proposed) {
        return proposed.<L>mapMulti(scoring).toList();
    }
}
