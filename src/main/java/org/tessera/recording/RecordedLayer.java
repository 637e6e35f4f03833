package org.tessera.recording;

import java.util.stream.IntStream;
import org.tessera.fragment.F1;
import org.tessera.network.Layers;
import org.tessera.network.Network;
import org.tessera.network.RateActivity;
import org.tessera.pooling.Code;
import org.tessera.pooling.F2;

/** A layer that a {@link GridRecording} records from. As text it is its name in tables and figures. */
public enum RecordedLayer {
    F1,
    F2,
    CONJUNCTION;

    /** How many units it has, in all of a network's stages. */
    public int units(Network network) {
        Layers layers = network.layers();
        return switch (this) {
            case F1 ->
                layers.stages().stream().mapToInt(stage -> stage.f1().units()).sum();
            case F2 -> layers.pools();
            case CONJUNCTION -> layers.conjunctions().labels().size();
        };
    }

    /** The response of those of its units that are not silent. */
    Code read(RateActivity trial) {
        return switch (this) {
            case F1 -> trial.detectors();
            case F2 -> trial.code();
            case CONJUNCTION -> {
                float[] all = trial.conjunctions();
                int[] active = IntStream.range(0, all.length)
                        .filter(unit -> all[unit] != 0)
                        .toArray();
                float[] responses = new float[active.length];
                IntStream.range(0, active.length).forEach(k -> responses[k] = all[active[k]]);
                yield new Code(active, responses);
            }
        };
    }

    @Override
    public String toString() {
        return this == CONJUNCTION ? ResponseMaps.CONJUNCTION : name();
    }
}
