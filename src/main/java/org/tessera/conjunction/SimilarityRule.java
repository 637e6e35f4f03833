package org.tessera.conjunction;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.tessera.core.Progress;
import org.tessera.core.Seed;
import org.tessera.pooling.Code;
import org.tessera.tensor.FloatTensor;

/**
 * Learns what makes two codes alike, from classes other than those to be taught. Codes are projected into a space where
 * a class's examples point the same way, so the directions in F2 along which one thing varies count for little there.
 */
final class SimilarityRule {
    /** What a cosine is multiplied by in the softmax. More would fit the known classes better, and new ones worse. */
    private static final float SHARPNESS = 10;

    /** Large beside the first weights, so that their noise is soon outgrown. */
    private static final float RATE = 1000;

    private static final float CLASS_RATE = 0.06f;
    private static final float NEGLIGIBLE = 1e-3f;

    private final float[][] projection;

    /** A direction of length 1 for each class, stored by dimension so that all classes are scored in one pass. */
    private final float[][] directions;

    private final float[] errors;
    private final float kept;
    private final SplittableRandom random;

    private SimilarityRule(int pools, int dimensions, int classes, double dropout, Seed seed) {
        random = seed.derive("weights").random();
        kept = 1 - (float) dropout;
        projection = noise(pools, dimensions);
        directions = noise(dimensions, classes);
        errors = new float[classes];
        IntStream.range(0, classes).forEach(c -> turn(c, new float[dimensions], 0));
    }

    /** Fills a matrix with a row for each pool and a column for each dimension. Classes are numbered from 0. */
    static void learn(
            FloatTensor into, List<Code> codes, int[] classes, Readout readout, Seed seed, Progress progress) {
        SimilarityRule rule = new SimilarityRule(
                into.size(0), into.size(1), Arrays.stream(classes).max().orElse(0) + 1, readout.dropout(), seed);
        double steps = (double) readout.passes() * codes.size();
        long step = 0;
        for (int pass = 0; pass < readout.passes(); pass++) {
            for (int example : seed.derive(pass).permutation(codes.size())) {
                rule.step(codes.get(example), classes[example], (float) (1 - step++ / steps));
            }
            progress.report("Learning similarity", pass + 1L, readout.passes());
        }
        into.writeRows(List.of(rule.projection));
    }

    /** A step down the cross-entropy of a softmax over the cosines between a projected code and each class. */
    private void step(Code code, int target, float pace) {
        float[] point = new float[directions.length];
        float[] inputs = new float[code.size()];
        for (int k = 0; k < inputs.length; k++) {
            if (random.nextFloat() < kept) {
                inputs[k] = code.activity(k);
                Vectors.addScaled(point, projection[code.pool(k)], inputs[k]);
            }
        }
        float length = Vectors.normalise(point);
        if (length == 0) {
            return;
        }
        Arrays.fill(errors, 0);
        for (int d = 0; d < point.length; d++) {
            Vectors.addScaled(errors, directions[d], SHARPNESS * point[d]);
        }
        Vectors.softmax(errors);
        errors[target] -= 1;
        float[] pull = new float[point.length];
        for (int c = 0; c < errors.length; c++) {
            if (Math.abs(errors[c]) > NEGLIGIBLE) {
                for (int d = 0; d < point.length; d++) {
                    pull[d] -= errors[c] * directions[d][c];
                }
                turn(c, point, -pace * CLASS_RATE * SHARPNESS * errors[c]);
            }
        }
        // Only the part of the pull that turns the point counts; its length does not.
        Vectors.addScaled(pull, point, -Vectors.dot(pull, point));
        float rate = pace * RATE / Vectors.dot(inputs, inputs);
        for (int k = 0; k < inputs.length; k++) {
            if (inputs[k] > 0) {
                Vectors.addScaled(projection[code.pool(k)], pull, rate * inputs[k]);
            }
        }
    }

    private void turn(int c, float[] towards, float amount) {
        float[] direction = new float[directions.length];
        for (int d = 0; d < direction.length; d++) {
            direction[d] = directions[d][c] + amount * towards[d];
        }
        Vectors.normalise(direction);
        for (int d = 0; d < direction.length; d++) {
            directions[d][c] = direction[d];
        }
    }

    private float[][] noise(int rows, int columns) {
        float[][] matrix = new float[rows][columns];
        for (float[] row : matrix) {
            IntStream.range(0, columns).forEach(k -> row[k] = random.nextFloat() - 0.5f);
        }
        return matrix;
    }
}
