package org.tessera.measure;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.ArrayUtils;
import org.apache.commons.math3.linear.LUDecomposition;
import org.apache.commons.math3.linear.MatrixUtils;
import org.apache.commons.math3.linear.RealMatrix;
import org.apache.commons.math3.stat.StatUtils;
import org.apache.commons.math3.stat.correlation.PearsonsCorrelation;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tessera.pooling.Code;

class LinearDecoderTest {
    private static double[][] sparse(int rows, int units, SplittableRandom random) {
        return Stream.generate(() -> random.doubles(units)
                        .map(draw -> draw < 0.6 ? 0 : (float) draw)
                        .toArray())
                .limit(rows)
                .toArray(double[][]::new);
    }

    private static Code code(double... responses) {
        float[] floats = new float[responses.length];
        IntStream.range(0, floats.length).forEach(k -> floats[k] = (float) responses[k]);
        return Code.of(floats);
    }

    /** The normal equations, over every unit and an intercept that has no penalty. */
    @ParameterizedTest
    @CsvSource({"20,6,3", "7,40,7", "15,15,2"})
    void itsScoresAreThoseOfRidgeRegression(int examples, int units, int classes) {
        SplittableRandom random = new SplittableRandom(examples);
        double[][] inputs = sparse(examples, units, random);
        int[] labels = IntStream.range(0, examples).map(k -> k % classes).toArray();
        RealMatrix design = MatrixUtils.createRealMatrix(
                Arrays.stream(inputs).map(row -> ArrayUtils.add(row, 1)).toArray(double[][]::new));
        RealMatrix targets = MatrixUtils.createRealMatrix(examples, classes);
        IntStream.range(0, examples).forEach(k -> targets.setEntry(k, labels[k], 1));
        double variance = IntStream.range(0, units)
                .mapToDouble(unit -> StatUtils.populationVariance(design.getColumn(unit)))
                .sum();
        RealMatrix normal = design.transpose().multiply(design);
        IntStream.range(0, units).forEach(unit -> normal.addToEntry(unit, unit, 0.1 * variance));
        RealMatrix weights =
                new LUDecomposition(normal).getSolver().solve(design.transpose().multiply(targets));

        LinearDecoder decoder = new LinearDecoder(
                Arrays.stream(inputs).map(LinearDecoderTest::code).toList(), labels);
        for (double[] probe : sparse(10, units, random)) {
            assertArrayEquals(weights.preMultiply(ArrayUtils.add(probe, 1)), decoder.scores(code(probe)), 1e-9);
        }
    }

    @Test
    void whatItCannotTellApartIsAGuess() {
        List<Code> examples = List.of(code(1, 0, 0), code(0, 1, 0), code(0, 1, 0), code(0, 0, 1));
        LinearDecoder decoder = new LinearDecoder(examples, new int[] {0, 1, 2, 3});
        assertEquals(1, decoder.chanceOf(0, examples.get(0)));
        assertEquals(0, decoder.chanceOf(1, examples.get(0)));
        assertEquals(0.5, decoder.chanceOf(1, examples.get(1)));
        assertEquals(0.5, new LinearDecoder(List.of(code(), code()), new int[] {0, 1}).chanceOf(1, code(1)));
    }

    @Test
    void sparseCodesCorrelateAsTheirWholeLayersDo() {
        double[][] layers = sparse(6, 30, new SplittableRandom(1));
        for (double[] other : layers) {
            assertEquals(
                    new PearsonsCorrelation().correlation(layers[0], other),
                    PopulationCodes.correlation(code(layers[0]), code(other), 30),
                    1e-12);
        }
        assertEquals(Double.NaN, PopulationCodes.correlation(code(), code(layers[0]), 30));
        assertEquals(code(0.5, 0, 2), PopulationCodes.mean(List.of(code(1, 0, 1), code(0, 0, 3))));
    }
}
