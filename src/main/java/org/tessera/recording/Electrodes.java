package org.tessera.recording;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.ToIntFunction;
import org.apache.commons.lang3.ArrayUtils;
import org.tessera.io.Table;
import org.tessera.plot.Chart;
import org.tessera.plot.ChartKind;
import org.tessera.spiking.Circuit;
import org.tessera.spiking.Population;
import org.tessera.spiking.SpikeRecorder;
import org.tessera.spiking.VoltageRecorder;

/** Records every spike of a circuit's populations and some cells' potentials, and makes tables and figures. */
public final class Electrodes {
    private static final double SAMPLE_MS = 0.1;

    private final Circuit circuit;
    private final List<SpikeRecorder> spikes;
    private final List<VoltageRecorder> voltages = new ArrayList<>();

    /** Records spikes, and the potential of one cell in each population. */
    public Electrodes(Circuit circuit, ToIntFunction<Population> followedCell) {
        this(circuit);
        circuit.populations().forEach(population -> follow(population, followedCell.applyAsInt(population)));
    }

    /** Records spikes alone. */
    public Electrodes(Circuit circuit) {
        this.circuit = circuit;
        spikes = circuit.populations().stream().map(circuit::recordSpikes).toList();
    }

    /** Records one more cell's potential. */
    public void follow(Population population, int cell) {
        voltages.add(circuit.recordVoltage(population, cell, SAMPLE_MS));
    }

    /** An empty table of spikes, whose first columns say which trial each came from. */
    public static Table table(String... trialColumns) {
        return Table.of(ArrayUtils.addAll(trialColumns, "layer", "unit", "time_ms"));
    }

    /** Adds a row for each spike since the last reset. */
    public Table addTo(Table table, Object... trial) {
        for (SpikeRecorder layer : spikes) {
            for (int k = 0; k < layer.count(); k++) {
                table.add(ArrayUtils.addAll(trial, layer.group().name(), layer.cell(k), layer.timeMs(k)));
            }
        }
        return table;
    }

    /** The rasters and the voltage traces since the last reset, by the names that results give them. */
    public Map<String, Chart> figures(String occasion) {
        Table fired = addTo(table());
        return new TreeMap<>(Map.of("rasters", rasters(occasion, fired), "voltages", voltages(occasion, fired)));
    }

    /** Draws a table of spikes. */
    public Chart rasters(String occasion, Table fired) {
        Map<String, Integer> layers = new LinkedHashMap<>();
        circuit.populations().forEach(layer -> layers.put(layer.name(), layer.size()));
        return Chart.rasters("Spikes " + occasion, fired, layers, circuit.timeMs());
    }

    /** Draws the followed potentials, with the spikes in a table. */
    public Chart voltages(String occasion, Table fired) {
        Table samples = Table.of("layer", "unit", "time_ms", "potential_mv", "threshold_mv");
        for (VoltageRecorder voltage : voltages) {
            Population layer = voltage.population();
            double[] timesMs = voltage.timesMs();
            double[] voltagesMv = voltage.voltagesMv();
            double thresholdMv = layer.cell().thresholdMv();
            for (int k = 0; k < timesMs.length; k++) {
                samples.add(layer.name(), voltage.cell(), timesMs[k], voltagesMv[k], thresholdMv);
            }
        }
        return Chart.of(ChartKind.VOLTAGES, samples, fired)
                .titled("Potentials, thresholds and spikes " + occasion)
                .with("duration-ms", circuit.timeMs())
                .captioned("The membrane potential of single cells. The dashed line is the threshold, and each tick"
                        + " above it is a spike.");
    }
}
