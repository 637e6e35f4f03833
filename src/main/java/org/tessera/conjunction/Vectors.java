package org.tessera.conjunction;

import org.apache.commons.math3.util.FastMath;
import org.tessera.core.Winner;
import org.tessera.pooling.Code;
import org.tessera.tensor.FloatTensor;

/** Arithmetic on short vectors, for which an ND4J call would cost more than the work. */
final class Vectors {
    /** A drive this far below the highest gives a response too small to count. */
    private static final float OUT_OF_THE_RUNNING = -20;

    private Vectors() {}

    static void addScaled(float[] sums, float[] values, float scale) {
        for (int k = 0; k < sums.length; k++) {
            sums[k] += scale * values[k];
        }
    }

    /** The sum of a matrix's rows for the active pools, each times its activity. Pools that came later have no row. */
    static float[] weightedRows(FloatTensor matrix, Code code) {
        float[] sum = new float[matrix.size(1)];
        float[] row = new float[sum.length];
        for (int k = 0; k < code.size() && code.pool(k) < matrix.size(0); k++) {
            matrix.read(code.pool(k) * row.length, row, row.length);
            addScaled(sum, row, code.activity(k));
        }
        return sum;
    }

    static float dot(float[] first, float[] second) {
        float sum = 0;
        for (int k = 0; k < first.length; k++) {
            sum += first[k] * second[k];
        }
        return sum;
    }

    /** Scales a vector to length 1, unless it has none, and gives the length that it had. */
    static float normalise(float[] vector) {
        float length = (float) Math.sqrt(dot(vector, vector));
        for (int k = 0; length > 0 && k < vector.length; k++) {
            vector[k] /= length;
        }
        return length;
    }

    /** Turns drives into shares of 1, beside a rival whose drive is 0. FastMath gives the same bits everywhere. */
    static void softmax(float[] drive) {
        float highest = Math.max(0, drive[Winner.of(drive)]);
        double total = FastMath.exp(-highest);
        for (int c = 0; c < drive.length; c++) {
            drive[c] = drive[c] - highest < OUT_OF_THE_RUNNING ? 0 : (float) FastMath.exp(drive[c] - highest);
            total += drive[c];
        }
        for (int c = 0; c < drive.length; c++) {
            drive[c] /= (float) total;
        }
    }

    static float logOdds(double response) {
        return (float) StrictMath.log(response / (1 - response));
    }

    /** The log-odds of one share of the {@link #softmax}. */
    static float logOdds(float[] drive, int own) {
        float highest = 0;
        for (int c = 0; c < drive.length; c++) {
            highest = c == own ? highest : Math.max(highest, drive[c]);
        }
        double rivals = FastMath.exp(-highest);
        for (int c = 0; c < drive.length; c++) {
            rivals += c == own ? 0 : FastMath.exp(drive[c] - highest);
        }
        return (float) (drive[own] - highest - FastMath.log(rivals));
    }
}
