package org.tessera.conjunction;

import java.util.Arrays;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;
import org.tessera.pooling.Code;
import org.tessera.tensor.FloatTensor;
import org.tessera.tensor.Tensors;

/** The synapses onto classes, numbered from 0, which the {@link DeltaRule} learns. */
final class ClassWeights {
    /** A row for each pool and a column for each class. */
    private static final String WEIGHTS = Conjunctions.TENSORS + "weights";

    /** What the tonic input adds to each class's drive. A readout that has none keeps no such tensor. */
    private static final String BIASES = Conjunctions.TENSORS + "biases";

    private final FloatTensor weights;
    private final @Nullable FloatTensor biases;

    private ClassWeights(FloatTensor weights, @Nullable FloatTensor biases) {
        this.weights = weights;
        this.biases = biases;
    }

    /** Those that are kept in these tensors. */
    static ClassWeights in(Tensors tensors, int classes) {
        return new ClassWeights(
                tensors.floatRows(WEIGHTS, classes), tensors.has(BIASES) ? tensors.floatRows(BIASES, classes) : null);
    }

    /** New ones, in place of any that were kept. */
    static ClassWeights zeros(Tensors tensors, int pools, int classes, Readout readout) {
        return new ClassWeights(
                tensors.put(WEIGHTS, FloatTensor.zeros(pools, classes)),
                readout.tonic() == 0 ? null : tensors.put(BIASES, FloatTensor.zeros(1, classes)));
    }

    int pools() {
        return weights.size(0);
    }

    int classes() {
        return weights.size(1);
    }

    float get(int pool, int c) {
        return weights.get(pool * classes() + c);
    }

    void store(float[][] byPool, float[] tonic) {
        Vectors.store(byPool, weights);
        if (biases != null) {
            biases.write(0, tonic, tonic.length);
        }
    }

    float[] drives(Code code) {
        float[] drives = Vectors.weightedRows(weights, code);
        for (int c = 0; biases != null && c < drives.length; c++) {
            drives[c] += biases.get(c);
        }
        return drives;
    }

    /** Each class's response. All are 0 unless some active pool has a weight. */
    float[] respond(Code code) {
        float[] none = new float[classes()];
        float[] drives = drives(code);
        if (code.size() == 0 || Arrays.equals(drives, none)) {
            return none;
        }
        Vectors.softmax(drives);
        return drives;
    }

    /** Each class's drive, if positive, as a share of the full drive. It may be above 1. */
    float[] match(Code code, float fullDrive) {
        float[] drives = drives(code);
        for (int c = 0; c < drives.length; c++) {
            drives[c] = Math.max(0, drives[c]) / fullDrive;
        }
        return drives;
    }

    /** Half the mean drive that examples give their own class, which nearly every example therefore reaches. */
    float fullDrive(Examples examples, IntUnaryOperator classOf) {
        double total = 0;
        int count = 0;
        for (int example = 0; example < examples.count(); example++) {
            int own = classOf.applyAsInt(examples.unit(example));
            if (own >= 0) {
                total += Math.max(0, drives(examples.code(example))[own]);
                count++;
            }
        }
        return (float) (total / count / 2);
    }
}
