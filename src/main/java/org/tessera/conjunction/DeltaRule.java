package org.tessera.conjunction;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import org.tessera.core.Cores;
import org.tessera.core.Progress;
import org.tessera.core.Seed;
import org.tessera.pooling.Code;

/**
 * Learns the weights from F2 onto classes, the labels with several examples: {@code Δw = η(target − y)x / |x|²}. The
 * responses y are a softmax over a {@link Rivals set of rival classes} and "none of them", whose drive is 0 and whose
 * examples are those of the other labels.
 */
final class DeltaRule {
    /** A few examples are gone through more often than asked, or their units would stay unsure. */
    private static final int FEWEST_STEPS = 2000;

    private static final float NEGLIGIBLE_ERROR = 1e-4f;

    private final Readout readout;
    private final SplittableRandom random;

    // The pools that a step does not hide, and their inputs.
    private final int[] shown;
    private final float[] inputs;

    private DeltaRule(Readout readout, int pools, Seed seed) {
        this.readout = readout;
        random = seed.derive("dropout").random();
        shown = new int[pools];
        inputs = new float[pools];
    }

    /** Fills in the weights. */
    static void learn(ClassWeights weights, Examples examples, Readout readout, Seed seed, Progress progress) {
        DeltaRule rule = new DeltaRule(readout, weights.pools(), seed);
        int passes = Math.max(readout.passes(), FEWEST_STEPS / examples.count());
        for (int pass = 0; pass < passes; pass++) {
            List<Rivals> sets = Rivals.divide(weights, examples, seed.derive(pass));
            List<int[]> classes = sets.stream().map(Rivals::classes).toList();
            List<float[][]> parts = weights.columns(classes);
            for (int set = 0; set < sets.size(); set++) {
                Rivals rivals = sets.get(set);
                double steps = (double) passes * rivals.examples().length;
                long step = (long) pass * rivals.examples().length;
                for (int example : rivals.examples()) {
                    int target = Arrays.binarySearch(rivals.classes(), weights.classOf(examples.unit(example)));
                    float rate = (float) (readout.rate() * (1 - step++ / steps));
                    rule.step(parts.get(set), examples.code(example), target, rate);
                }
                Cores.stopIfInterrupted();
            }
            weights.setColumns(classes, parts);
            progress.report("Teaching", pass + 1L, passes);
        }
    }

    /** The weights have a row for each pool, and a last one for the biases. A negative target is "none of them". */
    private void step(float[][] weights, Code code, int target, float rate) {
        int count = dropOut(code);
        float[] biases = weights[weights.length - 1];
        float[] outputs = biases.clone();
        float tonic = (float) (readout.tonic() * readout.tonic());
        float squares = tonic;
        for (int k = 0; k < count; k++) {
            squares += inputs[k] * inputs[k];
            Vectors.addScaled(outputs, weights[shown[k]], inputs[k]);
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
        for (int k = 0; k < count; k++) {
            if (inputs[k] > 0) {
                Vectors.addScaled(weights[shown[k]], outputs, rate * inputs[k] / squares);
            }
        }
    }

    /** Hides some of a code's pools at random, makes up for them in the others, and says how many are left. */
    private int dropOut(Code code) {
        float kept = 1 - (float) readout.dropout();
        int count = 0;
        for (int k = 0; k < code.size(); k++) {
            shown[count] = code.pool(k);
            inputs[count] = code.activity(k) / kept;
            // The sign bit, since a processor cannot predict a branch on a random number.
            count += Float.floatToRawIntBits(random.nextFloat() - kept) >>> 31;
        }
        return count;
    }
}
