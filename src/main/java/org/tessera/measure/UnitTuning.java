package org.tessera.measure;

import java.util.stream.IntStream;
import org.apache.commons.lang3.ArrayUtils;
import org.apache.commons.math3.stat.StatUtils;
import org.apache.commons.math3.stat.correlation.PearsonsCorrelation;
import org.apache.commons.math3.stat.ranking.NaturalRanking;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;
import org.ejml.dense.row.decomposition.eig.EigenPowerMethod_DDRM;
import org.ejml.simple.SimpleMatrix;

/**
 * One unit's mean response to each stimulus at each place, and how well its selectivity tolerates a change of place
 * (Li, Cox, Zoccolan and DiCarlo, 2009).
 *
 * @param responses a row for each stimulus, and a column for each place
 * @param reference the place that the others are compared with
 * @param preferred its best stimulus there. Choose it on other trials than these, or noise will look like a peak
 */
public record UnitTuning(SimpleMatrix responses, int reference, int preferred) {
    private static final int MOST_ITERATIONS = 100_000;
    private static final double TOLERANCE = 1e-10;

    /** Its response to the preferred stimulus at a place. */
    public double toPreferred(int place) {
        return responses.get(preferred, place);
    }

    /** Its mean response to the other stimuli at a place. */
    public double toOthers(int place) {
        return StatUtils.mean(ArrayUtils.remove(at(place), preferred));
    }

    /** The places where the preferred stimulus gives at least half of its greatest response. */
    public int[] field() {
        double half = responses.getRow(preferred).elementMax() / 2;
        return places().filter(place -> toPreferred(place) >= half).toArray();
    }

    /** The square root of that field's area (Op de Beeck and Vogels, 2000), on a square grid with this step. */
    public double fieldSize(double step) {
        return step * Math.sqrt(field().length);
    }

    /** How well its order of preference is {@linkplain #rankOrder(IntStream) kept} over all places. */
    public double rankOrder() {
        return rankOrder(places());
    }

    /**
     * Spearman's correlation, over the stimuli, between the reference and each other one of some places, averaged. A
     * place where all stimuli tie counts as 0. It is NaN if they tie at the reference, or there is no other place.
     */
    public double rankOrder(IntStream places) {
        NaturalRanking ranking = new NaturalRanking();
        double[] order = ranking.rank(at(reference));
        return isFlat(order)
                ? Double.NaN
                : places.filter(place -> place != reference)
                        .mapToObj(this::at)
                        .mapToDouble(there -> isFlat(there) ? 0 : correlation(order, ranking.rank(there)))
                        .average()
                        .orElse(Double.NaN);
    }

    /**
     * How nearly a unit's responses are a tuning for shape times a tuning for place: Pearson's correlation between the
     * best such product for one half of the trials, and the other half. Without noise the halves are the same.
     */
    public static double separability(SimpleMatrix half, SimpleMatrix other) {
        if (half.getNumRows() < half.getNumCols()) {
            return separability(half.transpose(), other.transpose());
        }
        if (half.getNumCols() < 2 || half.elementMaxAbs() == 0) {
            return Double.NaN;
        }
        // Only the first singular vector is needed, which takes far less time than all of them.
        DMatrixRMaj products = new DMatrixRMaj(half.getNumCols(), half.getNumCols());
        CommonOps_DDRM.multInner(half.getDDRM(), products);
        EigenPowerMethod_DDRM first = new EigenPowerMethod_DDRM(half.getNumCols());
        first.setOptions(MOST_ITERATIONS, TOLERANCE);
        first.computeDirect(products);
        SimpleMatrix across = SimpleMatrix.wrap(first.getEigenVector());
        SimpleMatrix product = half.mult(across).mult(across.transpose());
        return correlation(product.getDDRM().getData(), other.getDDRM().getData());
    }

    private IntStream places() {
        return IntStream.range(0, responses.getNumCols());
    }

    private double[] at(int place) {
        return responses.getColumn(place).getDDRM().getData();
    }

    private static boolean isFlat(double[] values) {
        return StatUtils.min(values) == StatUtils.max(values);
    }

    private static double correlation(double[] one, double[] other) {
        return new PearsonsCorrelation().correlation(one, other);
    }
}
