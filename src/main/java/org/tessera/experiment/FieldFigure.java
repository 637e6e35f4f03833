package org.tessera.experiment;

import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.apache.commons.collections4.ListUtils;
import org.tessera.io.Table;
import org.tessera.network.Activity;
import org.tessera.network.Network;
import org.tessera.network.Trial;
import org.tessera.network.Unit;
import org.tessera.network.Units;
import org.tessera.plot.Chart;
import org.tessera.plot.Insets;
import org.tessera.recording.FieldGrowth;
import org.tessera.stimulus.Stimulus;

/** The figure of a pool's receptive field as it grew, with the responses of that pool and of a conjunction unit. */
final class FieldFigure {
    private static final int CANDIDATES = 64;
    private static final int OTHERS = 7;
    private static final int PLACES = 20;

    private FieldFigure() {}

    /** Adds the figure for a taught network. The field was mapped with the first test stimulus. */
    static void report(Network network, FieldGrowth field, TransferTask test, Result result) {
        Stimulus mapped = test.stimuli().tested().get(0);
        List<Unit> units = List.of(field.pool(), new Unit.Conjunction(mapped.label()));
        Function<Activity, double[]> reading =
                activity -> units.stream().mapToDouble(activity::responseOf).toArray();
        List<Stimulus> shown = ListUtils.union(List.of(mapped), others(network, test, reading));
        List<double[]> responses = test.units().show(network, test.trials(shown, PLACES, "tuning"), reading);

        Table maps = field.table();
        Table insets = Insets.table(shown);
        result.table("field", maps);
        result.table("insets", insets);
        Table tuning = result.tableOf("tuning", "number", "stimulus", "unit", "response", "low", "high");
        for (int k = 0; k < shown.size(); k++) {
            for (int unit = 0; unit < units.size(); unit++) {
                DoubleSummaryStatistics own = new DoubleSummaryStatistics();
                for (double[] trial : responses.subList(k * PLACES, (k + 1) * PLACES)) {
                    own.accept(trial[unit]);
                }
                String name = units.get(unit).toString();
                tuning.add(k, shown.get(k).name(), name, own.getAverage(), own.getMin(), own.getMax());
            }
        }
        Map<String, String> pool = Map.of("pool", field.pool().toString());
        result.figure("response-maps", Chart.named("field", pool, maps, insets, tuning));
    }

    /** Stimuli of other labels, from the one that drives the units most to the one that does so least. */
    private static List<Stimulus> others(Network network, TransferTask test, Function<Activity, double[]> reading) {
        String own = test.stimuli().tested().get(0).label();
        List<Stimulus> candidates = test.stimuli().tested().stream()
                .filter(stimulus -> !stimulus.label().equals(own))
                .limit(CANDIDATES)
                .toList();
        List<Double> drives = new Units.Rate()
                .show(network, Trial.of(candidates, List.of(test.at())), reading.andThen(both -> both[0] + both[1]));
        List<Integer> ranked = IntStream.range(0, candidates.size())
                .boxed()
                .sorted(Comparator.comparingDouble(k -> -drives.get(k)))
                .toList();
        // Most stimuli drive the units weakly, so few are taken from the end of the ranking.
        int count = Math.min(OTHERS, ranked.size());
        return IntStream.range(0, count)
                .map(k -> k + k * k * (ranked.size() - count) / Math.max(1, (count - 1) * (count - 1)))
                .mapToObj(rank -> candidates.get(ranked.get(rank)))
                .toList();
    }
}
