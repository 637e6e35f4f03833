package org.tessera.conjunction;

import java.util.Arrays;
import java.util.List;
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

    /** Each class's unit, in rising order. */
    private final int[] units;

    private final FloatTensor weights;
    private final @Nullable FloatTensor biases;

    /** Those that are kept in these tensors, for these units. */
    ClassWeights(Tensors tensors, int[] units) {
        this.units = units;
        weights = tensors.floatRows(WEIGHTS, units.length);
        biases = tensors.has(BIASES) ? tensors.floatRows(BIASES, units.length) : null;
    }

    /** New ones, in place of any that were kept. */
    static ClassWeights zeros(Tensors tensors, int pools, int[] units, Readout readout) {
        tensors.put(WEIGHTS, FloatTensor.zeros(pools, units.length));
        if (readout.tonic() != 0) {
            tensors.put(BIASES, FloatTensor.zeros(1, units.length));
        }
        return new ClassWeights(tensors, units);
    }

    /** A unit's column; negative if it is not a class. */
    int classOf(int unit) {
        return Arrays.binarySearch(units, unit);
    }

    int unitOf(int c) {
        return units[c];
    }

    int pools() {
        return weights.size(0);
    }

    int classes() {
        return units.length;
    }

    float get(int pool, int c) {
        return weights.get(pool * classes() + c);
    }

    /** For each set of classes, a copy of their columns, with their biases as a last row. */
    List<float[][]> columns(List<int[]> sets) {
        List<float[][]> parts =
                sets.stream().map(set -> new float[pools() + 1][set.length]).toList();
        float[] row = new float[classes()];
        for (int pool = 0; pool < rowsKept(); pool++) {
            holderOf(pool).read(startOf(pool), row, row.length);
            for (int set = 0; set < sets.size(); set++) {
                int[] classes = sets.get(set);
                float[] part = parts.get(set)[pool];
                for (int k = 0; k < classes.length; k++) {
                    part[k] = row[classes[k]];
                }
            }
        }
        return parts;
    }

    /** Puts such copies back. The sets must hold every class. */
    void setColumns(List<int[]> sets, List<float[][]> parts) {
        float[] row = new float[classes()];
        for (int pool = 0; pool < rowsKept(); pool++) {
            for (int set = 0; set < sets.size(); set++) {
                int[] classes = sets.get(set);
                float[] part = parts.get(set)[pool];
                for (int k = 0; k < classes.length; k++) {
                    row[classes[k]] = part[k];
                }
            }
            holderOf(pool).write(startOf(pool), row, row.length);
        }
    }

    private int rowsKept() {
        return pools() + (biases == null ? 0 : 1);
    }

    private FloatTensor holderOf(int row) {
        return row == pools() && biases != null ? biases : weights;
    }

    private int startOf(int row) {
        return row == pools() ? 0 : row * classes();
    }

    float[] drives(Code code) {
        float[] drives = Vectors.weightedRows(weights, code);
        for (int c = 0; biases != null && c < drives.length; c++) {
            drives[c] += biases.get(c);
        }
        return drives;
    }

    /** One of the {@link #drives}. */
    private float drive(Code code, int c) {
        float drive = 0;
        for (int k = 0; k < code.size() && code.pool(k) < pools(); k++) {
            drive += code.activity(k) * get(code.pool(k), c);
        }
        return biases == null ? drive : drive + biases.get(c);
    }

    /** Half the mean drive that examples give their own class, which nearly every example therefore reaches. */
    float fullDrive(Examples examples) {
        double total = 0;
        int count = 0;
        for (int example = 0; example < examples.count(); example++) {
            int own = classOf(examples.unit(example));
            if (own >= 0) {
                total += Math.max(0, drive(examples.code(example), own));
                count++;
            }
        }
        return (float) (total / count / 2);
    }
}
