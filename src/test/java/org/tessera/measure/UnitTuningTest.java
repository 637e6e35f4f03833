package org.tessera.measure;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import org.apache.commons.math3.linear.MatrixUtils;
import org.apache.commons.math3.linear.SingularValueDecomposition;
import org.apache.commons.math3.stat.correlation.PearsonsCorrelation;
import org.ejml.simple.SimpleMatrix;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class UnitTuningTest {
    private static final double EXACT = 1e-9;

    private static SimpleMatrix rows(double[]... rows) {
        return new SimpleMatrix(rows);
    }

    private static double[] row(double... cells) {
        return cells;
    }

    @Test
    void aFieldIsWhereThePreferredStimulusGivesHalfOfItsPeak() {
        UnitTuning unit = new UnitTuning(rows(row(9, 9, 1, 9, 9), row(3.9, 4, 6, 8, 0), row(0, 0, 2, 0, 0)), 2, 1);

        assertArrayEquals(new int[] {1, 2, 3}, unit.field());
        assertEquals(5 * Math.sqrt(3), unit.fieldSize(5), EXACT);
        assertEquals(8, unit.toPreferred(3));
        assertEquals(4.5, unit.toOthers(3));
    }

    @Test
    void aGaussianFieldHasTheAreaOfItsHalfHeightCircle() {
        double sigma = 20;
        double[] responses = IntStream.range(0, 101 * 101)
                .mapToDouble(k -> Math.hypot(k % 101 - 50, Math.floorDiv(k, 101) - 50) / sigma)
                .map(distance -> Math.exp(-distance * distance / 2))
                .toArray();
        assertEquals(
                sigma * Math.sqrt(2 * Math.PI * Math.log(2)), new UnitTuning(rows(responses), 0, 0).fieldSize(1), 0.2);
    }

    /** The places: the reference, a weaker copy, its reverse, one swap of neighbours, silence, and a tie. */
    @Test
    void rankOrderIsSpearmansCorrelation() {
        UnitTuning unit = new UnitTuning(
                rows(row(1, .01, 4, 2, 0, 0), row(2, .02, 3, 1, 0, 0), row(3, .5, 2, 3, 0, 1), row(4, .6, 1, 4, 0, 1)),
                0,
                3);
        double[] known = {1, -1, 1 - 6.0 * 2 / (4 * 15), 0, 4 / Math.sqrt(5 * 4)};
        for (int place = 1; place <= known.length; place++) {
            assertEquals(known[place - 1], unit.rankOrder(IntStream.of(place)), EXACT);
        }
        assertEquals(Arrays.stream(known).sum() / 5, unit.rankOrder(), EXACT);
        assertEquals(Double.NaN, unit.rankOrder(IntStream.of(0)));
        assertEquals(Double.NaN, new UnitTuning(rows(row(1, 2), row(1, 3)), 0, 0).rankOrder());
    }

    @Test
    void aProductIsSeparableAndADiagonalIsNot() {
        SimpleMatrix product = rows(row(1), row(0.2), row(0.5)).mult(rows(row(0.1, 1, 0.6, 0)));
        assertEquals(1, UnitTuning.separability(product, product), EXACT);
        // The best product keeps only the 2.
        SimpleMatrix diagonal = SimpleMatrix.diag(2, 1);
        assertEquals(2.5 / Math.sqrt(3 * 2.75), UnitTuning.separability(diagonal, diagonal), EXACT);
        assertEquals(Double.NaN, UnitTuning.separability(new SimpleMatrix(2, 2), diagonal));
    }

    @ParameterizedTest
    @CsvSource({"2,2", "3,9", "12,5", "30,30"})
    void separabilityEqualsThatFromAFullDecomposition(int stimuli, int places) {
        Random random = new Random(stimuli);
        SimpleMatrix half = SimpleMatrix.random_DDRM(stimuli, places, -0.3, 1, random);
        SimpleMatrix other = half.plus(SimpleMatrix.random_DDRM(stimuli, places, -0.5, 0.5, random));
        SingularValueDecomposition svd = new SingularValueDecomposition(MatrixUtils.createRealMatrix(half.toArray2()));
        double[] product = IntStream.range(0, stimuli * places)
                .mapToDouble(
                        k -> svd.getU().getEntry(k / places, 0) * svd.getV().getEntry(k % places, 0))
                .toArray();
        assertEquals(
                new PearsonsCorrelation().correlation(product, other.getDDRM().getData()),
                UnitTuning.separability(half, other),
                1e-7);
    }
}
