package org.tessera.network;

import java.util.List;
import java.util.OptionalLong;
import java.util.function.LongConsumer;
import java.util.stream.IntStream;
import org.tessera.pooling.Rule;
import org.tessera.stimulus.Drift;

/**
 * Drift that goes on until the pools stop improving. It comes in rounds, each of which adds a quarter to the frames,
 * and ends with the first that brings hardly more activity to a pool. The rounds follow from the network's history, so
 * training that is stopped between two of them goes on as if it had not been.
 */
public final class Rounds {
    /** The first round is long enough for each F1 unit to be active this often, on average. */
    private static final int ACTIVATIONS = 4;

    private static final long FEWEST_FRAMES = 20_000;

    /** A round must raise the {@link Reach} by this share of itself, for another to follow. */
    private static final double GAIN = 0.005;

    /** Pools start slowly, so while most activity reaches none, they have this many times the first round. */
    private static final int PATIENCE = 16;

    /** Poor drift can go on gaining a little for hours, so it is given no more than this many times the first round. */
    private static final int LONGEST = 100;

    private static final long UNJUDGED_FRAMES = 16_000_000;

    private Rounds() {}

    /** The drift, with a length if the rule gives every unit an owner at once, so that reach says nothing. */
    public static Drift limited(Drift drift, Rule rule) {
        return drift.length().isEmpty() && rule.startsAfresh() ? drift.frames(UNJUDGED_FRAMES) : drift;
    }

    /**
     * Goes through the drift, which is a single round if it has a length. A wired network needs no frame.
     *
     * @param show must have the network learn from so many more frames of it, in any parts
     */
    public static void run(Network network, Drift drift, Rule rule, LongConsumer show) {
        OptionalLong length = network.description().isWired()
                ? OptionalLong.of(0)
                : limited(drift, rule).length();
        if (length.isPresent()) {
            show.accept(length.getAsLong());
            return;
        }
        network.learn(drift.frames(0), rule);
        List<Reach> reach = Reach.ofStages(network, drift);
        long waiting = network.layers().hierarchy.lastStart();
        long first = firstRound(reach);
        for (long before = 0, total = first; ; before = total, total += total / 4) {
            long done = network.history().lastSpell().orElseThrow().frames() - waiting;
            if (done >= total) {
                continue;
            }
            long seen = network.layers().frames();
            show.accept(total - done);
            List<Reach> earlier = reach;
            reach = Reach.ofStages(network, drift);
            boolean settled = done == before && isLevel(earlier, reach, total >= PATIENCE * first ? 0 : 0.5);
            // A rule that looks at no frame has nothing to wait for.
            if (settled || total >= LONGEST * first || network.layers().frames() == seen) {
                return;
            }
        }
    }

    /** Stacked stages are left out, as they gain their units on the way. */
    private static long firstRound(List<Reach> stages) {
        return stages.stream()
                .filter(reach -> !reach.stage().plan().isStacked())
                .mapToLong(reach -> Math.round(ACTIVATIONS * reach.framesPerActivation()))
                .reduce(FEWEST_FRAMES, Math::max);
    }

    private static boolean isLevel(List<Reach> before, List<Reach> after, double least) {
        return before.size() == after.size()
                && IntStream.range(0, after.size()).allMatch(k -> {
                    double share = after.get(k).share();
                    return share >= least && share - before.get(k).share() <= GAIN * share;
                });
    }
}
