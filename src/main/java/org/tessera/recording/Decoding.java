package org.tessera.recording;

import static org.tessera.core.InputException.require;

import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.apache.commons.math3.stat.StatUtils;
import org.apache.commons.math3.util.Precision;
import org.tessera.core.Position;
import org.tessera.core.Progress;
import org.tessera.measure.Estimate;
import org.tessera.measure.LinearDecoder;
import org.tessera.pooling.Code;
import org.tessera.stimulus.Stimulus;

/**
 * A {@link LinearDecoder} that is trained on one layer at the middle of a grid, and tested at every place. Every label
 * counts equally, however many stimuli have it, so that chance is one in the number of labels.
 */
public final class Decoding {
    private final GridRecording recording;
    private final RecordedLayer layer;
    private final int[] labels;

    /** Each stimulus's weight in the accuracy. */
    private final double[] shares;

    private final LinearDecoder decoder;

    /** Trains on responses without noise, so that every recorded, noisy trial is a fair test. */
    public Decoding(GridRecording recording, RecordedLayer layer) {
        this.recording = recording;
        this.layer = layer;
        require(
                recording.stimuli().size() <= LinearDecoder.MOST_EXAMPLES,
                "%,d stimuli are past the limit of %,d for decoding; use fewer",
                recording.stimuli().size(),
                LinearDecoder.MOST_EXAMPLES);
        List<String> all = Stimulus.labelsOf(recording.stimuli());
        List<String> names = all.stream().distinct().toList();
        labels = all.stream().mapToInt(names::indexOf).toArray();
        shares = all.stream()
                .mapToDouble(label -> 1.0 / names.size() / Collections.frequency(all, label))
                .toArray();
        decoder = new LinearDecoder(recording.noiseless(layer, recording.middle()), labels);
    }

    /** The accuracy at each place. */
    public double[] test(Progress progress) {
        List<Position> places = recording.places();
        double[] accuracy = new double[places.size()];
        for (int stimulus = 0; stimulus < labels.length; stimulus++) {
            Code last = null;
            double right = 0;
            for (int k = 0; k < places.size(); k++) {

                for (Code code : recording.responses(layer, stimulus, places.get(k))) {
                    // An invariant layer gives the same response again and again.
                    right = Objects.equals(code, last) ? right : decoder.chanceOf(labels[stimulus], code);
                    last = code;
                    accuracy[k] += right * shares[stimulus] / recording.repeats();
                }
            }
            progress.report("Decoding " + layer, stimulus + 1L, labels.length);
        }
        return accuracy;
    }

    /** An accuracy with its interval. A stimulus's trials are not independent, so it counts as one observation. */
    public Estimate estimate(double accuracy) {
        return Estimate.proportion(Precision.round(accuracy, 12), Math.round(1 / StatUtils.sumSq(shares)));
    }
}
