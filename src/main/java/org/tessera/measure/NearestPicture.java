package org.tessera.measure;

import java.util.List;
import org.tessera.conjunction.Recognition;
import org.tessera.core.Size;
import org.tessera.network.Trial;
import org.tessera.stimulus.Picture;
import org.tessera.stimulus.Stimulus;
import org.tessera.stimulus.Warp;

/** A control without fragments: it names a picture after the taught one whose pixels differ least. */
public final class NearestPicture {
    private final Size size;
    private final List<String> labels;
    private final List<float[]> pictures;

    /** Pictures are compared at one size. */
    public NearestPicture(List<Stimulus> taught, Size size) {
        this.size = size;
        labels = Stimulus.labelsOf(taught);
        pictures = taught.stream().map(this::pixels).toList();
    }

    /** Its score is 1 less the root mean square of the differences. */
    public Recognition recognize(Trial trial) {
        float[] seen = pixels(trial.stimulus());
        float[] scores = new float[labels.size()];
        for (int k = 0; k < scores.length; k++) {
            float[] taught = pictures.get(k);
            double squares = 0;
            for (int pixel = 0; pixel < seen.length; pixel++) {
                squares += (seen[pixel] - taught[pixel]) * (seen[pixel] - taught[pixel]);
            }
            scores[k] = (float) (1 - Math.sqrt(squares / seen.length));
        }
        return Recognition.of(labels, scores);
    }

    private float[] pixels(Stimulus stimulus) {
        return Warp.resized(Picture.of(stimulus.pattern()), size).greys();
    }
}
