package org.tessera.study.experience;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.commons.collections4.ListUtils;
import org.apache.commons.math3.stat.StatUtils;
import org.apache.commons.math3.util.MathArrays;
import org.tessera.core.Names;
import org.tessera.experiment.Result;
import org.tessera.io.Table;
import org.tessera.measure.Estimate;
import org.tessera.network.Network;
import org.tessera.plot.Chart;

/** Records each pair's selectivity in every test of a {@link Swap}, and reports the means over pairs. */
final class SwapReport {
    enum Regime {
        SWAPPED,
        RESTORED,
        UNSWAPPED
    }

    private static final double MARGIN = 0.15;
    private static final String SWAP = "swap";
    private static final List<String> PLACES = List.of(SWAP, "other");
    private static final List<String> CAUSES =
            List.of("overlap", "rewired_swap_place", "rewired_other_place", "rewired_centre");

    private final Table trials = Table.of("seed", "p", "n", "phase", "place", "exposures", "selectivity");
    private final Table pairs =
            new Table(ListUtils.union(List.of("seed", "p", "n", "swap_place", "before", "after"), CAUSES));

    void test(Network subject, SwapPair pair, Regime phase, int exposures) {
        long seed = subject.history().seed().value();
        for (String place : PLACES) {
            double selectivity = pair.selectivity(subject, place.equals(SWAP) ? pair.swapPlace() : pair.otherPlace());
            trials.add(seed, pair.p().name(), pair.n().name(), Names.of(phase), place, exposures, selectivity);
        }
    }

    /** Records what the swaps did to the wiring. */
    void diagnose(SwapPair pair, Network before, Network after) {
        pairs.add(
                before.history().seed().value(),
                pair.p().name(),
                pair.n().name(),
                pair.swapPlace().toString(),
                pair.selectivity(before, pair.swapPlace()),
                pair.selectivity(after, pair.swapPlace()),
                pair.overlap(before),
                pair.rewired(before, after, pair.swapPlace()),
                pair.rewired(before, after, pair.otherPlace()),
                pair.rewired(before, after, pair.centre()));
    }

    /** Reports the means. Each phase ended after {@code last} exposures. */
    void finish(int last, Result result) {
        result.describe("Selectivity is a conjunction unit's response to its own stimulus, minus its response to the"
                + " other of the pair. Each phase had " + last + " exposures of each stimulus at each place, and the"
                + " conjunction units were held fixed.");
        result.explain(Map.of(
                "before", "after drift alone",
                "swapped", "each stimulus turned into the other as the eye moved to it from the swap place",
                "restored", "the swaps were followed by as many normal exposures",
                "unswapped", "a control: normal exposures only"));
        Table summary = result.tableOf("selectivity", "phase", "place", "selectivity", "low", "high", "pairs");
        int count = pairs.rows().size();
        double[] both = MathArrays.ebeAdd(before(SWAP), before(PLACES.get(1)));
        result.metric("selectivity_before", selectivity(MathArrays.scale(0.5, both)));
        for (String place : PLACES) {
            summary.add("before", place, selectivity(before(place)), count);
            result.metric(
                    "share_lost_" + place + "_place", shareLost(before(place), values(Regime.SWAPPED, place, last)));
        }
        for (Regime phase : Regime.values()) {
            for (String place : PLACES) {
                Estimate mean = selectivity(values(phase, place, last));
                summary.add(Names.of(phase), place, mean, count);
                String prefix = phase == Regime.SWAPPED ? "" : Result.prefix(Names.of(phase));
                result.metric(prefix + "selectivity_after_" + place + "_place", mean);
            }
        }
        long reversed =
                Arrays.stream(pairs.numbers("after")).filter(after -> after < 0).count();
        result.metric("pairs", count);
        result.metric("share_reversed", Estimate.ofCount(reversed, count));
        CAUSES.forEach(cause ->
                result.metric(cause, Estimate.mean(pairs.numbers(cause)).within(0, 1)));
        drawChanges(result);
        result.table("pairs", pairs);
        result.table("trials", trials);
    }

    private static Estimate selectivity(double[] ofPairs) {
        return Estimate.mean(ofPairs).within(-1, 1);
    }

    /** The share of the selectivity that was lost. It is a ratio of means, so its interval is by the delta method. */
    private static Estimate shareLost(double[] start, double[] end) {
        double mean = StatUtils.mean(start);
        double kept = StatUtils.mean(end) / mean;
        return Estimate.mean(IntStream.range(0, start.length)
                .mapToDouble(pair -> 1 - kept - (end[pair] - kept * start[pair]) / mean)
                .toArray());
    }

    /** Draws the change in selectivity, from before the first exposure, against the number of exposures. */
    private void drawChanges(Result result) {
        Table changes = result.tableOf("changes", "phase", "place", "exposures", "change", "low", "high");
        for (Regime phase : Regime.values()) {
            for (int exposures : trials.groupBy("exposures").keySet().stream()
                    .map(Integer::valueOf)
                    .toList()) {
                for (String place : PLACES) {
                    double[] change = MathArrays.ebeSubtract(values(phase, place, exposures), before(place));
                    changes.add(Names.of(phase), place, exposures, Estimate.mean(change));
                }
            }
        }
        // The panels share one scale, or the control's smallest wobble would fill its panel.
        double[] means = changes.numbers("change");
        List<Double> range = List.of(StatUtils.min(means) - MARGIN, StatUtils.max(means) + MARGIN);
        result.figure(
                "selectivity", Chart.named("swap", Map.of("pairs", pairs.rows().size(), "range", range), changes));
    }

    private double[] before(String place) {
        return values(Regime.SWAPPED, place, 0);
    }

    /** Each pair's selectivity in one test. */
    private double[] values(Regime phase, String place, int exposures) {
        Table then = trials.where("exposures", Integer.toString(exposures));
        return then.where("phase", Names.of(phase)).where("place", place).numbers("selectivity");
    }
}
