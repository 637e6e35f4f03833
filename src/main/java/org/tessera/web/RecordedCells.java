package org.tessera.web;

import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.tessera.conjunction.Recognition;
import org.tessera.core.Settings;
import org.tessera.core.Size;
import org.tessera.fragment.Frame;
import org.tessera.network.Network;
import org.tessera.network.SpikingNetwork;
import org.tessera.network.Trial;
import org.tessera.network.Unit;
import org.tessera.network.Units;
import org.tessera.spiking.SpikeRecorder;

/** A network on spiking units with every layer recorded. It is kept between trials, being slow to build. */
final class RecordedCells implements AutoCloseable {
    private final Network network;
    private final Units.Spiking units;
    private final SpikingNetwork cells;
    private final List<SpikeRecorder> layers;

    RecordedCells(Network network, Units.Spiking units) {
        this.network = network;
        this.units = units;
        cells = new SpikingNetwork(network, units);
        layers = cells.circuit().populations().stream()
                .map(cells.circuit()::recordSpikes)
                .toList();
    }

    Units.Spiking units() {
        return units;
    }

    /** Shows a trial, and gives its {@link LayerActivity} together with the spikes. */
    Map<String, Object> show(Trial trial) {
        return cells.show(List.of(trial), shown -> read()).get(0);
    }

    @Override
    public void close() {
        cells.close();
    }

    private Map<String, Object> read() {
        Recognition answer = cells.recognition();
        double answerMs = cells.answerMs();
        List<String> labels = network.layers().conjunctions().labels();
        float[] responses = new float[labels.size()];
        for (int unit = 0; unit < responses.length; unit++) {
            responses[unit] = (float) cells.responseOf(new Unit.Conjunction(labels.get(unit)));
        }
        List<Frame> fired = layers.subList(0, network.layers().stages().size()).stream()
                .map(this::fired)
                .toList();
        Map<String, Object> response = LayerActivity.of(network, fired, cells.code(), responses, answer);
        response.put("spikes", layers.stream().map(RecordedCells::raster).toList());
        if (!Double.isNaN(answerMs)) {
            response.put("answerMs", answerMs);
        }
        return response;
    }

    /** The F1 cells that fired, earliest first. All spikes are the same size. */
    private Frame fired(SpikeRecorder f1) {
        Frame frame = new Frame();
        Size sheet = network.layers().f1().retina();
        int width = sheet.width();
        for (int k = 0; k < f1.count(); k++) {
            int place = f1.cell(k) % sheet.area();
            frame.add(f1.cell(k), place % width, place / width, 1);
        }
        return frame;
    }

    private static Map<String, Object> raster(SpikeRecorder layer) {
        List<Integer> spikes = IntStream.range(0, layer.count()).boxed().toList();
        return Settings.map(
                "layer", layer.group().name(),
                "size", layer.group().size(),
                "cells", spikes.stream().map(layer::cell).toList(),
                "timesMs", spikes.stream().map(k -> (float) layer.timeMs(k)).toList());
    }
}
