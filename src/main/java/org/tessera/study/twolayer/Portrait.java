package org.tessera.study.twolayer;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.tessera.experiment.Result;
import org.tessera.io.Table;
import org.tessera.plot.Chart;
import org.tessera.recording.Electrodes;
import org.tessera.spiking.Population;
import org.tessera.spiking.SpikeRecorder;
import org.tessera.study.twolayer.Bands.Transform;

/** Repeats the test of one network with every spike recorded, to draw its rasters and voltages. */
record Portrait(Bands stimuli, double testMs, Tuning tuning) {
    private static final String UNTRAINED = "output, untrained";
    private static final String TRAINED = "output, trained";

    /** Draws a network before and after training, and returns the latter's spikes. */
    Table take(TwoLayers untrained, TwoLayers network, Result result) {
        int[] ranks = ranks(network.output().size());
        Table responses = Table.of("layer", "stimulus", "unit", "time_ms");
        Map<String, Integer> layers = new LinkedHashMap<>();
        layers.put("input", everyTrial("input", network, network.input(), cell -> cell, responses));
        layers.put(UNTRAINED, everyTrial(UNTRAINED, untrained, untrained.output(), cell -> ranks[cell], responses));

        layers.put(TRAINED, everyTrial(TRAINED, network, network.output(), cell -> ranks[cell], responses));
        Chart rasters = Chart.rasters(
                "Every transform in turn, coloured by stimulus", responses, layers, stimuli.all().length * testMs);
        result.figure(
                "responses",
                rasters.with("colours", "stimulus")
                        .captioned("Output cells are sorted by the stimulus that they prefer after training. An"
                                + " invariant cell fires for every transform of one stimulus, and for"
                                + " none of another."));

        Transform drawn = new Transform(0, 0);
        Electrodes electrodes =
                new Electrodes(network.circuit(), layer -> layer == network.output() ? tuning.busiestCell(drawn) : 0);
        Table spikes = Electrodes.table("stimulus", "transform");
        for (Transform shown : stimuli.all()) {
            stimuli.probe(shown, network, testMs);
            electrodes.addTo(spikes, shown.stimulus(), shown.index());
            if (shown.equals(drawn)) {
                electrodes.figures("after training, for the first transform").forEach(result::figure);
            }
        }
        return spikes;
    }

    /** Each cell's row, with those that prefer the first stimulus at the bottom. */
    private int[] ranks(int cells) {
        List<Integer> sorted = IntStream.range(0, cells)
                .boxed()
                .sorted(Comparator.comparingDouble(cell -> -tuning.preference(cell)))
                .toList();
        int[] ranks = new int[cells];
        IntStream.range(0, cells).forEach(rank -> ranks[sorted.get(rank)] = rank);
        return ranks;
    }

    /** Adds a layer's spikes in all the trials, end to end, and gives its number of cells. */
    private int everyTrial(String title, TwoLayers network, Population layer, IntUnaryOperator rowOf, Table spikes) {
        SpikeRecorder recorder = network.circuit().recordSpikes(layer);
        Transform[] trials = stimuli.all();
        for (int trial = 0; trial < trials.length; trial++) {
            stimuli.probe(trials[trial], network, testMs);
            for (int k = 0; k < recorder.count(); k++) {
                double timeMs = trial * testMs + recorder.timeMs(k);
                spikes.add(title, trials[trial].stimulus(), rowOf.applyAsInt(recorder.cell(k)), timeMs);
            }
        }
        return layer.size();
    }
}
