package org.tessera.conjunction;

import java.util.SplittableRandom;
import org.tessera.core.Progress;
import org.tessera.core.Seed;
import org.tessera.pooling.Code;

/**
 * Weights on F2 for classes, the labels with several examples: {@code Δw = η(target − y)x / |x|²}. The responses y are
 * a softmax over the classes and "none of them", whose drive is 0 and whose examples are those of the other labels.
 */
final class DeltaRule {
    /** A few examples are gone through more often than asked, or their units would stay unsure. */
    private static final int FEWEST_STEPS = 2000;

    private static final float NEGLIGIBLE_ERROR = 1e-4f;

    private final Readout readout;
    private final float[][] weights;
    private final float[] biases;
    private final float[] outputs;
    private final SplittableRandom random;

    private DeltaRule(Readout readout, int pools, int classes, Seed seed) {
        this.readout = readout;
        weights = new float[pools][classes];
        biases = new float[classes];
        outputs = new float[classes];
        random = seed.derive("dropout").random();
    }

    /** Fills in the weights. */
    static void learn(ClassWeights into, Examples examples, Readout readout, Seed seed, Progress progress) {
        DeltaRule rule = new DeltaRule(readout, into.pools(), into.classes(), seed);
        int passes = Math.max(readout.passes(), FEWEST_STEPS / examples.count());
        double steps = (double) passes * examples.count();
        long step = 0;
        for (int pass = 0; pass < passes; pass++) {
            for (int example : seed.derive(pass).permutation(examples.count())) {
                double rate = readout.rate() * (1 - step++ / steps);
                rule.step(examples.code(example), into.classOf(examples.unit(example)), (float) rate);
            }
            progress.report("Teaching", pass + 1L, passes);
        }
        into.store(rule.weights, rule.biases);
    }

    private void step(Code code, int target, float rate) {
        float kept = 1 - (float) readout.dropout();
        float[] inputs = new float[code.size()];
        float tonic = (float) (readout.tonic() * readout.tonic());
        float squares = tonic;
        System.arraycopy(biases, 0, outputs, 0, outputs.length);
        for (int k = 0; k < inputs.length; k++) {
            if (random.nextFloat() < kept) {
                inputs[k] = code.activity(k) / kept;
                squares += inputs[k] * inputs[k];
                Vectors.addScaled(outputs, weights[code.pool(k)], inputs[k]);
            }
        }
        Vectors.softmax(outputs);
        if (target >= 0 && 1 - outputs[target] < NEGLIGIBLE_ERROR) {
            return;
        }
        for (int c = 0; c < outputs.length; c++) {
            outputs[c] = (c == target ? 1 : 0) - outputs[c];
        }
        if (tonic > 0) {
            Vectors.addScaled(biases, outputs, rate * tonic / squares);
        }
        for (int k = 0; k < inputs.length; k++) {
            if (inputs[k] > 0) {
                Vectors.addScaled(weights[code.pool(k)], outputs, rate * inputs[k] / squares);
            }
        }
    }
}
