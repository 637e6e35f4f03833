package org.tessera.network;

import java.util.List;
import java.util.OptionalLong;
import java.util.function.LongConsumer;
import java.util.stream.IntStream;
import org.tessera.pooling.Rule;
import org.tessera.stimulus.Drift;

/**
 * Decides how long to train when a drift has no set length. Training comes in <i>rounds</i>, each adding a quarter to
 * the frames, and ends when a round hardly raises the {@link Reach}. The rounds are computed from the network's
 * history, so training that is stopped between two of them resumes with the same result.
 */
public final class Rounds {
    /** The first round is long enough for each F1 unit to be active this often, on average. */
    private static final int ACTIVATIONS = 4;

    private static final long FEWEST_FRAMES = 20_000;

    /** A round must raise the {@link Reach} by this share of itself, for another to follow. */
    private static final double GAIN = 0.005;

    /** Pools start slowly, so while reach is below a half, training lasts at least this many times the first round. */
    private static final int PATIENCE = 16;

    /** Poor drift can give small gains for hours, so training stops at this many times the first round. */
    private static final int LONGEST = 100;

    private static final long UNJUDGED_FRAMES = 16_000_000;

    private Rounds() {}

    /** Sets a default length for a rule that connects every unit from the start, since reach cannot judge it. */
    public static Drift limited(Drift drift, Rule rule) {
        return drift.length().isEmpty() && rule.startsAfresh() ? drift.frames(UNJUDGED_FRAMES) : drift;
    }

    /**
     * Trains in rounds, or in one go if the drift has a length. A wired network is shown no frames.
     *
     * @param show makes the network learn from the given number of further frames, in one call or several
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
            // Also stop if the rule looked at no frames, since more would change nothing.
            if (settled || total >= LONGEST * first || network.layers().frames() == seen) {
                return;
            }
        }
    }

    /** The frames in the first round. Stacked stages are ignored, because they have no units until later. */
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
