package org.tessera.measure;

import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.apache.commons.collections4.ListUtils;
import org.apache.commons.math3.util.FastMath;
import org.ejml.simple.SimpleMatrix;
import org.tessera.core.Seed;
import org.tessera.core.Size;
import org.tessera.stimulus.Picture;
import org.tessera.stimulus.Stimulus;
import org.tessera.stimulus.Warp;
import org.tessera.tensor.FloatTensor;

/**
 * A non-linear control without fragments: kernel regression on pixels. It has Gaussian units centred on some of the
 * lessons, weighted by least squares. Pictures are normalised to mean 0 and length 1.
 */
public final class PixelKernel {
    private static final int MOST_CENTRES = 2000;
    private static final int MOST_PIXELS = 1000;
    private static final int AT_A_TIME = 2000;

    /** Added to each unit's sum of squares, as a share of their mean. */
    private static final double RIDGE = 1e-4;

    private final Size window;
    private final List<Stimulus> centres;

    private PixelKernel(List<Stimulus> lessons, Size window, Seed seed) {
        double shrinking = Math.min(1, Math.sqrt((double) MOST_PIXELS / window.area()));
        this.window = window.scaled(shrinking, shrinking);
        centres = Arrays.stream(seed.derive("centres").permutation(lessons.size()))
                .limit(MOST_CENTRES)
                .mapToObj(lessons::get)
                .toList();
    }

    /** For each tested picture, a number that is near 1 if it has the label and near -1 if not. */
    public static double[] evidence(
            List<Stimulus> lessons, String label, List<Stimulus> tested, Size window, Seed seed) {
        PixelKernel kernel = new PixelKernel(lessons, window, seed);
        SimpleMatrix weights = kernel.weights(lessons, label);
        DoubleStream.Builder evidence = DoubleStream.builder();
        for (List<Stimulus> some : ListUtils.partition(tested, AT_A_TIME)) {
            try (FloatTensor responses = kernel.responses(some)) {
                Arrays.stream(matrix(responses).transpose().mult(weights).toArray2())
                        .forEach(row -> evidence.add(row[0]));
            }
        }
        return evidence.build().toArray();
    }

    private SimpleMatrix weights(List<Stimulus> lessons, String label) {
        int count = centres.size();
        SimpleMatrix products = new SimpleMatrix(count, count);
        SimpleMatrix sums = new SimpleMatrix(count, 1);
        for (List<Stimulus> some : ListUtils.partition(lessons, AT_A_TIME)) {
            try (FloatTensor responses = responses(some);
                    FloatTensor part = FloatTensor.zeros(count, count)) {
                part.setToDotProducts(responses, responses);
                products = products.plus(matrix(part));
                double[] targets = some.stream()
                        .mapToDouble(lesson -> lesson.label().equals(label) ? 1 : -1)
                        .toArray();
                sums = sums.plus(matrix(responses).mult(new SimpleMatrix(targets)));
            }
        }
        return products.plus(RIDGE * products.trace() / count, SimpleMatrix.identity(count))
                .solve(sums);
    }

    /** A row for each unit and a column for each picture: exp(−distance²), where unrelated pictures are √2 apart. */
    private FloatTensor responses(List<Stimulus> pictures) {
        FloatTensor responses = FloatTensor.zeros(centres.size(), pictures.size());
        try (FloatTensor rows = pixels(centres);
                FloatTensor columns = pixels(pictures)) {
            responses.setToDotProducts(rows, columns);
        }
        for (int cell = 0; cell < responses.length(); cell++) {
            responses.set(cell, (float) FastMath.exp(2 * responses.get(cell) - 2));
        }
        return responses;
    }

    private FloatTensor pixels(List<Stimulus> pictures) {
        FloatTensor rows = FloatTensor.zeros(pictures.size(), window.area());
        for (int row = 0; row < pictures.size(); row++) {
            float[] levels = Warp.resized(Picture.of(pictures.get(row).pattern()), window)
                    .normalised();
            rows.write(row * levels.length, levels, levels.length);
        }
        return rows;
    }

    private static SimpleMatrix matrix(FloatTensor tensor) {
        SimpleMatrix matrix = new SimpleMatrix(tensor.size(0), tensor.size(1));
        IntStream.range(0, tensor.length()).forEach(cell -> matrix.set(cell, tensor.get(cell)));
        return matrix;
    }
}
