package org.tessera.study.experience;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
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

/** Gathers each pair's selectivities, and gives their means with intervals over the pairs. */
final class SwapReport {
    enum Regime {
        SWAPPED,
        RESTORED,
        UNSWAPPED
    }

    /** One test, which every pair has. */
    private record Probe(Regime phase, String place, int exposures) {}

    private static final double MARGIN = 0.15;
    private static final String SWAP = "swap";
    private static final String OTHER = "other";
    private static final List<String> CAUSES =
            List.of("overlap", "rewired_swap_place", "rewired_other_place", "rewired_centre");

    private final Result result;
    private final int last;
    private final Map<Probe, List<Double>> found = new LinkedHashMap<>();
    private final Table summary;
    private final Table trials = Table.of("seed", "p", "n", "phase", "place", "exposures", "selectivity");
    private final Table pairs =
            new Table(ListUtils.union(List.of("seed", "p", "n", "swap_place", "before", "after"), CAUSES));

    SwapReport(Result result, SwapDesign design) {
        this.result = result;
        last = Collections.max(design.exposures());
        summary = result.tableOf("selectivity", "phase", "place", "selectivity", "low", "high", "pairs");
        result.describe("Selectivity is a conjunction unit's response to its own stimulus less that to the other of"
                + " its pair. Each phase had " + last + " exposures of each stimulus at each place, and the readout"
                + " was held fixed.");
        result.explain(Map.of(
                "before", "after drift alone",
                "swapped", "the two changed into each other on the way from the swap place",
                "restored", "after the swaps, as many normal exposures",
                "unswapped", "a control: normal exposures only"));
    }

    void test(Network subject, SwapPair pair, Regime phase, int exposures) {
        for (String place : List.of(SWAP, OTHER)) {
            double selectivity = pair.selectivity(subject, place.equals(SWAP) ? pair.swapPlace() : pair.otherPlace());
            found.computeIfAbsent(new Probe(phase, place, exposures), fresh -> new ArrayList<>())
                    .add(selectivity);
            long seed = subject.history().seed().value();
            trials.add(seed, pair.p().name(), pair.n().name(), Names.of(phase), place, exposures, selectivity);
        }
    }

    /** Notes what the swaps did to the wiring. */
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

    void finish() {
        int count = pairs.rows().size();
        double[] both = MathArrays.ebeAdd(before(SWAP), before(OTHER));
        result.metric("selectivity_before", selectivity(MathArrays.scale(0.5, both)));
        for (String place : List.of(SWAP, OTHER)) {
            summary.add("before", place, selectivity(before(place)), count);
            result.metric("share_lost_" + place + "_place", shareLost(place));
        }
        for (Regime phase : Regime.values()) {
            for (String place : List.of(SWAP, OTHER)) {
                Estimate mean = selectivity(values(new Probe(phase, place, last)));
                summary.add(Names.of(phase), place, mean, count);
                String prefix = phase == Regime.SWAPPED ? "" : Result.prefix(Names.of(phase));
                result.metric(prefix + "selectivity_after_" + place + "_place", mean);
            }
        }
        long reversed =
                Arrays.stream(pairs.numbers("after")).filter(after -> after < 0).count();
        result.metric("pairs", count);
        result.metric("share_reversed", Estimate.proportion((double) reversed / count, count));
        CAUSES.forEach(cause ->
                result.metric(cause, Estimate.mean(pairs.numbers(cause)).within(0, 1)));
        Table changes = changes();
        // The panels share one scale, or the control's smallest wobble would fill its own.
        double[] means = changes.numbers("change");
        List<Double> range = List.of(StatUtils.min(means) - MARGIN, StatUtils.max(means) + MARGIN);
        result.figure("selectivity", Chart.named("swap", Map.of("pairs", count, "range", range), changes));
        result.table("pairs", pairs);
        result.table("trials", trials);
    }

    private static Estimate selectivity(double[] ofPairs) {
        return Estimate.mean(ofPairs).within(-1, 1);
    }

    /** The mean loss over the mean at the start. The interval of that ratio is by the delta method. */
    private Estimate shareLost(String place) {
        double[] start = before(place);
        double[] end = values(new Probe(Regime.SWAPPED, place, last));
        double mean = StatUtils.mean(start);
        double kept = StatUtils.mean(end) / mean;
        return Estimate.mean(IntStream.range(0, start.length)
                .mapToDouble(pair -> 1 - kept - (end[pair] - kept * start[pair]) / mean)
                .toArray());
    }

    /** Each test's change from the pair's first. */
    private Table changes() {
        Table curves = result.tableOf("changes", "phase", "place", "exposures", "change", "low", "high");
        for (Probe probe : found.keySet()) {
            Estimate change = Estimate.mean(MathArrays.ebeSubtract(values(probe), before(probe.place)));
            curves.add(Names.of(probe.phase), probe.place, probe.exposures, change);
        }
        return curves;
    }

    private double[] before(String place) {
        return values(new Probe(Regime.SWAPPED, place, 0));
    }

    private double[] values(Probe probe) {
        return Objects.requireNonNull(found.get(probe)).stream()
                .mapToDouble(Double::doubleValue)
                .toArray();
    }
}
