package org.tessera.experiment;

import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.ToDoubleBiFunction;
import java.util.stream.IntStream;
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

    /** Chooses the units to record from in a trained network. The stimuli are the first ones of the test. */
    Physiology(Network trained, TransferTask test) {
        this.test = test;
        List<List<Stimulus>> groups = Stimulus.grouped(test.stimuli().tested(), Stimulus::label).stream()
                .limit(LABELS)
                .toList();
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
        List<Unit> naming = labels.stream().<Unit>map(Unit.Conjunction::new).toList();
        List<double[]> answers = test.units()
                .show(
                        network,
                        trials,
                        activity -> naming.stream()
                                .mapToDouble(activity::responseOf)
                                .toArray());
        BiConsumer<String, Information> note = (layer, measured) -> {
            double[] bits = measured.rankedCells();
            for (int rank = 1; rank <= bits.length; rank++) {
                information.add(state, layer, rank, bits[rank - 1]);
            }
            result.metric(prefix + layer + "_single_cell_bits", bits[0]);
            result.metric(prefix + layer + "_multiple_cell_bits", measured.multipleCell());
            result.metric("maximum_bits", measured.maximum());
        };
        note.accept("pool", information(network.layers().pools(), codes, Code::responseOf));
        note.accept("conjunction", information(labels.size(), answers, (responses, unit) -> responses[unit]));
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

    /** The information in a layer of cells, given what was recorded in each trial and how to read a cell from that. */
    private <T> Information information(int cells, List<T> recorded, ToDoubleBiFunction<T, Integer> response) {
        double[][][] responses = new double[cells][labels.size()][TRANSFORMS];
        for (int cell = 0; cell < cells; cell++) {
            for (int k = 0; k < recorded.size(); k++) {
                responses[cell][k / TRANSFORMS][k % TRANSFORMS] = response.applyAsDouble(recorded.get(k), cell);
            }
        }
        return new Information(responses);
    }
}
