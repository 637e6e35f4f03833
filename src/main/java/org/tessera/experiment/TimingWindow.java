package org.tessera.experiment;

import static org.tessera.pooling.SpikeTiming.US_PER_MS;

import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.tessera.core.Seed;
import org.tessera.core.Size;
import org.tessera.fragment.Fragments;
import org.tessera.fragment.Joints;
import org.tessera.io.Table;
import org.tessera.network.Description;
import org.tessera.network.Network;
import org.tessera.network.SpikeFedRule;
import org.tessera.plot.Chart;
import org.tessera.pooling.F2;
import org.tessera.pooling.SpikeTiming;
import org.tessera.stimulus.Drift;
import org.tessera.stimulus.Moves;
import org.tessera.stimulus.ShapeFamily;

/**
 * Measures a spiking rule's timing window as in a brain slice: two cells are made to fire some time apart, and the
 * change in the synapse between them is read.
 */
final class TimingWindow {
    private static final int LAGS_TO_A_SIDE = 150;
    private static final Description SLICE = Description.of(new Size(5, 5), new Fragments.Lines(Joints.TWO));

    private TimingWindow() {}

    static Chart of(SpikeFedRule rule) {
        return Chart.named("timing-window", Map.of(), measure(rule)).curves("condition");
    }

    /** The weight that a new synapse gains from one pair of spikes at each lag, under the rule and its control. */
    static Table measure(SpikeFedRule rule) {
        Table table = Table.of("condition", "lag_ms", "weight_change");
        try (Network slice = Network.build(SLICE, Seed.of(0))) {
            slice.layers().learnFragments(Drift.of(new ShapeFamily(3, Moves.KING, 4, 4).draw(1, Seed.of(0))));
            F2 f2 = slice.layers().f2();
            long widestUs =
                    Math.max(rule.on(f2).memoryUs(), rule.withoutTrace().on(f2).memoryUs());
            long stepUs = widestUs / LAGS_TO_A_SIDE + 1;
            for (String condition : List.of("main", "no-trace")) {
                SpikeFedRule tried = condition.equals("main") ? rule : rule.withoutTrace();
                for (long lagUs = -LAGS_TO_A_SIDE * stepUs; lagUs <= LAGS_TO_A_SIDE * stepUs; lagUs += stepUs) {
                    table.add(condition, (double) lagUs / US_PER_MS, pair(tried, f2, lagUs));
                }
            }
        }
        return table;
    }

    /** Makes an F1 unit fire, and a pool {@code lagUs} later, and returns the weight between them. */
    private static double pair(SpikeFedRule rule, F2 f2, long lagUs) {
        int driver = IntStream.range(0, f2.units())
                .filter(unit -> f2.owner(unit) != F2.NONE)
                .findFirst()
                .orElseThrow();
        int learner = driver + 1;
        f2.forgetRule();
        SpikeTiming plasticity = rule.on(f2);
        plasticity.spike(lagUs < 0 ? driver : learner, 0);
        plasticity.spike(lagUs < 0 ? learner : driver, Math.abs(lagUs));
        plasticity.waitUntil(Math.abs(lagUs) + plasticity.memoryUs());
        return plasticity.weight(learner, f2.owner(driver));
    }
}
