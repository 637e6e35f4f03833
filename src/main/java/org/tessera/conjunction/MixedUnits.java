package org.tessera.conjunction;

import java.util.List;
import org.tessera.core.Winner;
import org.tessera.pooling.Code;

/**
 * Classes that compete with one-example units. A softmax cannot be set against an overlap, since it gives a class a
 * large share on no evidence. So a class responds with its drive, if positive, as a share of a full drive.
 */
final class MixedUnits extends ClassUnits {
    private final float fullDrive;

    MixedUnits(ClassWeights weights, OneExampleUnits others, Examples examples, List<String> labels, float fullDrive) {
        super(weights, others, examples, labels);
        this.fullDrive = fullDrive;
    }

    @Override
    void squash(float[] drives, Code code) {
        for (int c = 0; c < drives.length; c++) {
            drives[c] = Math.max(0, drives[c]) / fullDrive;
        }
    }

    /** Responses above 1 are scaled, not clipped, so that the units keep their order. */
    @Override
    public float[] compete(Code code) {
        float[] responses = super.compete(code);
        float highest = responses[Winner.of(responses)];
        for (int unit = 0; highest > 1 && unit < responses.length; unit++) {
            responses[unit] /= highest;
        }
        return responses;
    }

    @Override
    public float evidence(Code code, int unit) {
        return Vectors.logOdds(compete(code)[unit]);
    }

    @Override
    public float fullDrive() {
        return fullDrive;
    }
}
