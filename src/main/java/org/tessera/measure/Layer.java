package org.tessera.measure;

import java.util.List;
import org.tessera.core.Size;
import org.tessera.fragment.F1;
import org.tessera.fragment.Frame;
import org.tessera.network.Network;
import org.tessera.network.Trial;
import org.tessera.pooling.Code;
import org.tessera.pooling.F2;
import org.tessera.tensor.FloatTensor;

/** A layer of a network, whose responses can be exported. Types and pools are numbered through all stages. */
public enum Layer {
    /** By trial, fragment type, and the row and column of F1's positions. Levels lie one under another. */
    F1,
    /** By trial and pool. */
    F2,
    /** By trial and label. */
    CONJUNCTIONS;

    /** Every unit's response in each trial. The caller closes the tensor. */
    public FloatTensor responses(Network network, List<Trial> trials) {
        return switch (this) {
            case F1 -> detectors(network, trials);
            case F2 ->
                Code.matrix(network.layers().codes(trials), network.layers().pools());
            case CONJUNCTIONS -> conjunctions(network, trials);
        };
    }

    private static FloatTensor detectors(Network network, List<Trial> trials) {
        Size retina = network.layers().f1().retina();
        FloatTensor responses =
                FloatTensor.zeros(trials.size(), network.layers().fragmentTypes(), retina.height(), retina.width());
        try {
            int first = 0;
            for (Trial trial : trials) {
                int start = first;
                first = network.layers()
                        .show(List.of(trial), frames -> record(network, frames, responses, start))
                        .get(0);
            }
            return responses;
        } catch (RuntimeException e) {
            responses.close();
            throw e;
        }
    }

    /** Writes one trial's responses from an index on, and returns the index after them. */
    private static int record(Network network, List<Frame> frames, FloatTensor into, int start) {
        int first = start;
        for (int stage = 0; stage < frames.size(); stage++) {
            F1 f1 = network.layers().stages().get(stage).f1();
            Frame frame = frames.get(stage);
            for (int k = 0; k < frame.size(); k++) {
                int places = f1.retina().area();
                into.set(first + f1.typeOf(frame.unit(k)) * places + frame.unit(k) % places, frame.strength(k));
            }
            first += f1.units();
        }
        return first;
    }

    private static FloatTensor conjunctions(Network network, List<Trial> trials) {
        List<Code> codes = network.layers().codes(trials);
        int units = network.layers().conjunctions().labels().size();
        FloatTensor responses = FloatTensor.zeros(codes.size(), units);
        for (int k = 0; k < codes.size(); k++) {
            responses.write(k * units, network.layers().conjunctions().respond(codes.get(k)), units);
        }
        return responses;
    }
}
