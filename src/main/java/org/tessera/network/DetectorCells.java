package org.tessera.network;

import java.util.OptionalDouble;
import java.util.SplittableRandom;
import org.tessera.fragment.Frame;
import org.tessera.pooling.F2;
import org.tessera.spiking.Circuit;
import org.tessera.spiking.Input;
import org.tessera.spiking.LatencyCode;
import org.tessera.spiking.Population;
import org.tessera.spiking.SpikeRecorder;
import org.tessera.spiking.Wiring;

/** A stage's F1 as spiking cells. The better a cell's fragment matches, the earlier its one input spikes. */
final class DetectorCells {
    /** The steps from an input's spike to that of its F1 cell. */
    static final int LAG = 1;

    private final Circuit circuit;
    private final SpikeCode code;
    private final LatencyCode latencies;
    private final int width;
    private final int places;
    private final double latestMs;
    private final Input inputs;
    private final Population cells;
    private final SpikeRecorder spikes;
    private int start;

    /** Makes a cell for each F1 unit of this F2. A perfect match drives its cell at {@link SpikeCode#ONSET_MS}. */
    DetectorCells(Circuit circuit, String name, F2 f2, SpikeCode code) {
        this.circuit = circuit;
        this.code = code;
        latencies = code.latencies(SpikeCode.ONSET_MS);
        width = f2.retina().width();
        places = f2.places();
        // Early enough for the F1 cell and its pool to fire within the window.
        latestMs = SpikeCode.WINDOW_MS - (2 * LAG + 2) * code.stepMs();
        int size = Math.max(1, f2.units());
        inputs = circuit.input(name + " input", size);
        cells = circuit.population(name, size, SpikeCode.CELL);
        circuit.connect(inputs, cells, SpikeCode.FAST, Wiring.oneToOne(code.triggerPa()), 0);
        spikes = circuit.recordSpikes(cells);
    }

    Population cells() {
        return cells;
    }

    /** Schedules an input spike for each match, starting now. Returns a step by which all the cells will have fired. */
    int drive(Frame matches, SplittableRandom noise) {
        start = circuit.step();
        double lastMs = 0;
        for (int k = 0; k < matches.size(); k++) {
            OptionalDouble latencyMs = latencies.latencyMs(Math.min(1, matches.strength(k)), noise);
            if (latencyMs.isPresent() && latencyMs.getAsDouble() <= latestMs) {
                inputs.fire(matches.unit(k), latencyMs.getAsDouble());
                lastMs = Math.max(lastMs, latencyMs.getAsDouble());
            }
        }
        return start + (int) Math.round(lastMs / code.stepMs()) + LAG + 1;
    }

    /** Fills a frame with the cells that have fired. Strengths are read from their times, to the step. */
    void read(Frame into) {
        into.clear();
        for (int k = 0; k < spikes.count(); k++) {
            int unit = spikes.cell(k);
            int place = unit % places;
            double lateMs = (spikes.step(k) - start - LAG) * code.stepMs() - latencies.onsetMs();
            into.add(
                    unit,
                    place % width,
                    place / width,
                    code.strength(Math.rint(lateMs / code.stepMs()) * code.stepMs()));
        }
    }
}
