package org.tessera.measure;

import static org.tessera.core.InputException.require;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.math3.stat.StatUtils;
import org.ejml.data.DMatrixRMaj;
import org.ejml.data.DMatrixSparseCSC;
import org.ejml.data.DMatrixSparseTriplet;
import org.ejml.dense.row.CommonOps_DDRM;
import org.ejml.ops.DConvertMatrixStruct;
import org.ejml.sparse.csc.CommonOps_DSCC;
import org.tessera.pooling.Code;

/**
 * Reads a label from a layer's response by regularised least squares, each label against the rest (Hung, Kreiman,
 * Poggio and DiCarlo, 2005). It reads every unit, and holds weights only for those that were active in training.
 */
public final class LinearDecoder {
    /** The most examples. Training takes time as the cube of their number. */
    public static final int MOST_EXAMPLES = 5000;

    /** The most active units × labels. */
    private static final int MOST_WEIGHTS = 100_000_000;

    /** The penalty on the weights, as a share of the examples' total variance, so that it suits any layer. */
    private static final double PENALTY = 0.1;

    private static final double TIE = 1e-9;

    private final int[] units;

    /** For each unit up to the last of those, its row of weights, or -1. */
    private final int[] rows;

    private final DMatrixRMaj weights;
    private final double[] biases;

    /** Learns from examples and their labels, which are numbered from 0. */
    public LinearDecoder(List<Code> examples, int[] labels) {
        int count = Arrays.stream(labels).max().orElseThrow() + 1;
        units = PopulationCodes.active(examples);
        require(
                (long) units.length * count <= MOST_WEIGHTS,
                "decoding %,d labels from %,d active units is past the limit of %,d weights; use fewer stimuli",
                count,
                units.length,
                MOST_WEIGHTS);
        rows = new int[Arrays.stream(units).max().orElse(-1) + 1];
        Arrays.fill(rows, -1);
        IntStream.range(0, units.length).forEach(row -> rows[units[row]] = row);
        DMatrixSparseCSC inputs = matrix(examples);
        DMatrixRMaj targets = new DMatrixRMaj(labels.length, count);
        IntStream.range(0, labels.length).forEach(k -> targets.set(k, labels[k], 1));
        double[] shares = centre(targets);

        // There may be far more units than examples, so the weights are found as sums of the examples.
        DMatrixRMaj amounts = new DMatrixRMaj(labels.length, count);
        CommonOps_DDRM.solveSPD(penalisedProducts(inputs), targets, amounts);
        weights = new DMatrixRMaj(units.length, count);
        CommonOps_DSCC.multTransA(inputs, amounts, weights, null);
        biases = shares;
        for (int row = 0; row < units.length; row++) {
            double sum = Arrays.stream(inputs.nz_values, inputs.col_idx[row], inputs.col_idx[row + 1])
                    .sum();
            add(row, -sum / labels.length, biases);
        }
    }

    /** The weighted sum for each label. */
    public double[] scores(Code code) {
        double[] scores = biases.clone();
        for (int k = 0; k < code.size() && code.pool(k) < rows.length; k++) {
            if (rows[code.pool(k)] >= 0) {
                add(rows[code.pool(k)], code.activity(k), scores);
            }
        }
        return scores;
    }

    /** The chance that it picks this label: 1 if the label scores highest, and less if others tie with it. */
    public double chanceOf(int label, Code code) {
        double[] scores = scores(code);
        double least = StatUtils.max(scores) - TIE;
        return scores[label] < least
                ? 0
                : 1.0 / Arrays.stream(scores).filter(score -> score >= least).count();
    }

    private void add(int row, double response, double[] scores) {
        double[] all = weights.data;
        int first = row * scores.length;
        for (int label = 0; label < scores.length; label++) {
            scores[label] += response * all[first + label];
        }
    }

    /** A row for each example, and a column for each active unit. */
    private DMatrixSparseCSC matrix(List<Code> examples) {
        DMatrixSparseTriplet cells = new DMatrixSparseTriplet(
                examples.size(),
                units.length,
                examples.stream().mapToInt(Code::size).sum());
        for (int example = 0; example < examples.size(); example++) {
            Code code = examples.get(example);
            for (int k = 0; k < code.size(); k++) {
                cells.addItem(example, rows[code.pool(k)], code.activity(k));
            }
        }
        return DConvertMatrixStruct.convert(cells, (DMatrixSparseCSC) null);
    }

    /** The dot products of the examples, less their mean, with the penalty on the diagonal. */
    private static DMatrixRMaj penalisedProducts(DMatrixSparseCSC inputs) {
        int size = inputs.numRows;
        DMatrixRMaj products = new DMatrixRMaj(size, size);
        for (int unit = 0; unit < inputs.numCols; unit++) {
            for (int a = inputs.col_idx[unit], end = inputs.col_idx[unit + 1]; a < end; a++) {
                for (int b = inputs.col_idx[unit]; b < end; b++) {
                    products.data[inputs.nz_rows[a] * size + inputs.nz_rows[b]] +=
                            inputs.nz_values[a] * inputs.nz_values[b];
                }
            }
        }
        centre(products);
        CommonOps_DDRM.transpose(products);
        centre(products);
        double variance = CommonOps_DDRM.trace(products) / size;
        // Examples that are all alike leave nothing to learn, and any penalty will do.
        double penalty = variance > TIE ? PENALTY * variance : 1;
        IntStream.range(0, size).forEach(k -> products.add(k, k, penalty));
        return products;
    }

    /** Takes each column's mean from it, and gives the means. */
    private static double[] centre(DMatrixRMaj matrix) {
        DMatrixRMaj means = CommonOps_DDRM.sumCols(matrix, null);
        CommonOps_DDRM.divide(means, matrix.numRows);
        Arrays.setAll(matrix.data, k -> matrix.data[k] - means.data[k % matrix.numCols]);
        return means.data;
    }
}
