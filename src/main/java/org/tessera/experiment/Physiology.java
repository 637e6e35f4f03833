package org.tessera.experiment;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tessera.io.Table;
import org.tessera.measure.Information;
import org.tessera.network.Activity;
import org.tessera.network.Network;
import org.tessera.network.Trial;
import org.tessera.network.Unit;
import org.tessera.plot.Chart;
import org.tessera.pooling.Code;
import org.tessera.recording.ResponseMaps;
import org.tessera.stimulus.Stimulus;

/** What single units do before and after learning: their response maps, and the information that they carry. */
final class Physiology {
    private static final int LABELS = 10;
    private static final int TRANSFORMS = 50;

    private final TransferTask test;
    private final List<Stimulus> mapped;
    private final Map<String, Unit> units;
    private final List<String> labels;
    private final List<Trial> trials;
    private final Table maps = ResponseMaps.table();
    private final Table information = Table.of("state", "layer", "rank", "bits");

    /** Chooses the units from a trained network. The stimuli are simply the first tested ones. */
    Physiology(Network trained, TransferTask test) {
        this.test = test;
        Map<String, List<Stimulus>> byLabel = new LinkedHashMap<>();
        for (Stimulus stimulus : test.stimuli().tested()) {
            byLabel.computeIfAbsent(stimulus.label(), label -> new ArrayList<>())
                    .add(stimulus);
        }
        List<List<Stimulus>> groups = byLabel.values().stream().limit(LABELS).toList();
        labels = groups.stream().map(group -> group.get(0).label()).toList();
        mapped = groups.stream().limit(2).map(group -> group.get(0)).toList();
        units = ResponseMaps.unitsFor(trained, mapped.get(0), mapped.subList(1, mapped.size()));
        List<Stimulus> shown = groups.stream()
                .flatMap(group -> IntStream.range(0, TRANSFORMS).mapToObj(k -> group.get(k % group.size())))
                .toList();
        trials = test.trials(shown, 1, "information");
    }

    /** Records from a network that has been taught. Metrics start with the prefix. */
    void record(String state, Network network, String prefix, Result result) {
        mapped.forEach(stimulus -> ResponseMaps.record(maps, state, network, test.units(), units, stimulus));
        List<Code> codes = test.units().show(network, trials, Activity::code);
        List<double[]> answers = test.units()
                .show(
                        network,
                        trials,
                        activity -> labels.stream()
                                .mapToDouble(label -> activity.responseOf(new Unit.Conjunction(label)))
                                .toArray());
        Map<String, Information> layers = new LinkedHashMap<>();
        layers.put(
                "pool",
                information(
                        IntStream.range(0, network.layers().pools()).boxed(),
                        pool -> k -> codes.get(k).responseOf(pool)));
        layers.put(
                "conjunction",
                information(IntStream.range(0, labels.size()).boxed(), label -> k -> answers.get(k)[label]));
        layers.forEach((layer, measured) -> {
            double[] bits = measured.rankedCells();
            for (int rank = 1; rank <= bits.length; rank++) {
                information.add(state, layer, rank, bits[rank - 1]);
            }
            result.metric(prefix + layer + "_single_cell_bits", bits[0]);
            result.metric(prefix + layer + "_multiple_cell_bits", measured.multipleCell());
            result.metric("maximum_bits", measured.maximum());
        });
    }

    void report(Result result) {
        result.table("maps", maps);
        result.table("information", information);
        result.figure(
                "information",
                Chart.named("information", Map.of("labels", labels.size()), information)
                        .yRange(0, Math.max(1, Math.log(labels.size()) / Math.log(2)))
                        .curves("state", "{} learning"));
    }

    /** From each cell's response by trial number. */
    private Information information(Stream<Integer> cells, Function<Integer, IntToDoubleFunction> responses) {
        return new Information(cells.map(responses)
                .map(response -> IntStream.range(0, labels.size())
                        .mapToObj(label -> IntStream.range(label * TRANSFORMS, (label + 1) * TRANSFORMS)
                                .mapToDouble(response)
                                .toArray())
                        .toArray(double[][]::new))
                .toArray(double[][][]::new));
    }
}
