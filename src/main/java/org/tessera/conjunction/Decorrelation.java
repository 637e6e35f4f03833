package org.tessera.conjunction;

import static org.tessera.core.InputException.require;

import java.util.List;
import java.util.Objects;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.factory.DecompositionFactory_DDRM;
import org.ejml.interfaces.decomposition.QRDecomposition;
import org.ejml.simple.SimpleEVD;
import org.ejml.simple.SimpleMatrix;
import org.tessera.core.Seed;
import org.tessera.pooling.Code;
import org.tessera.tensor.FloatTensor;

/**
 * A projection of centred codes onto their main directions, each divided by how much it varies: among all codes, or
 * between the frames of one sequence. There are more pools than codes, so the work is done on the codes' dot products.
 */
final class Decorrelation {
    /** A share of the mean variance that is added to each, so that noise in the quietest is not blown up. */
    private static final double SOFTENING = 0.05;

    /** Beside the largest, a variance that is only rounding error. */
    private static final double NEGLIGIBLE = 1e-5;

    private Decorrelation() {}

    /** The mean response of each pool. */
    static float[] centre(List<Code> codes, int pools) {
        float[] mean = new float[pools];
        for (Code code : codes) {
            for (int k = 0; k < code.size(); k++) {
                mean[code.pool(k)] += code.activity(k) / codes.size();
            }
        }
        return mean;
    }

    /** A matrix with a row for each pool. Each code is set against the mean of its own group. */
    static FloatTensor projection(List<List<Code>> groups, float[] centre, int dimensions, Seed seed) {
        List<Code> codes = groups.stream().flatMap(List::stream).toList();
        SimpleMatrix products = products(codes, centre);
        SimpleMatrix mixtures = mainDirections(products, Math.min(dimensions, codes.size()), seed);
        SimpleMatrix deviations = products.mult(mixtures);
        int first = 0;
        for (List<Code> group : groups) {
            subtractMeans(deviations, first, first + group.size());
            first += group.size();
        }
        SimpleMatrix variation = deviations.transpose().mult(deviations);
        require(variation.trace() > 0, "the familiar stimuli do not vary, so no similarity can be learned from them");
        SimpleMatrix evened =
                mixtures.mult(inverseRoot(variation, SOFTENING * variation.trace() / variation.getNumRows()));
        subtractMeans(evened, 0, codes.size());
        FloatTensor projection = FloatTensor.zeros(centre.length, dimensions);
        float[][] rows = new float[centre.length][dimensions];
        float[] mixture = new float[dimensions];
        for (int c = 0; c < codes.size(); c++) {
            for (int d = 0; d < evened.getNumCols(); d++) {
                mixture[d] = (float) evened.get(c, d);
            }
            Code code = codes.get(c);
            for (int k = 0; k < code.size(); k++) {
                Vectors.addScaled(rows[code.pool(k)], mixture, code.activity(k));
            }
        }
        projection.writeRows(List.of(rows));
        return projection;
    }

    /** The dot product of every centred code with every other. */
    private static SimpleMatrix products(List<Code> codes, float[] centre) {
        try (FloatTensor centred = Code.matrix(codes, centre.length);
                FloatTensor products = FloatTensor.zeros(codes.size(), codes.size())) {
            for (int cell = 0; cell < centred.length(); cell++) {
                centred.add(cell, -centre[cell % centre.length]);
            }
            products.setToDotProducts(centred, centred);
            SimpleMatrix matrix = new SimpleMatrix(codes.size(), codes.size());
            IntStream.range(0, products.length()).forEach(cell -> matrix.set(cell, products.get(cell)));
            return matrix;
        }
    }

    /** Mixtures of the codes, a column each, that are orthonormal and span about their main directions. */
    private static SimpleMatrix mainDirections(SimpleMatrix products, int count, Seed seed) {
        SplittableRandom random = seed.random();
        SimpleMatrix basis = new SimpleMatrix(products.getNumRows(), count);
        for (int cell = 0; cell < basis.getNumElements(); cell++) {
            basis.set(cell, random.nextDouble(-1, 1));
        }
        QRDecomposition<DMatrixRMaj> qr = DecompositionFactory_DDRM.qr(basis.getNumRows(), count);
        qr.decompose(products.mult(products.mult(basis)).getDDRM());
        basis = SimpleMatrix.wrap(qr.getQ(null, true));
        return basis.mult(inverseRoot(basis.transpose().mult(products.mult(basis)), 0));
    }

    /** A symmetric matrix's eigenvectors, each over the root of its softened eigenvalue, or 0 if that is negligible. */
    private static SimpleMatrix inverseRoot(SimpleMatrix matrix, double softening) {
        int size = matrix.getNumRows();
        SimpleEVD<SimpleMatrix> eigen =
                matrix.plus(matrix.transpose()).divide(2).eig();
        double largest = eigen.getEigenvalue(eigen.getIndexMax()).real;
        SimpleMatrix root = new SimpleMatrix(size, size);
        for (int k = 0; k < size; k++) {
            double value = eigen.getEigenvalue(k).real + softening;
            if (value > NEGLIGIBLE * largest) {
                root.insertIntoThis(
                        0, k, Objects.requireNonNull(eigen.getEigenVector(k)).divide(Math.sqrt(value)));
            }
        }
        return root;
    }

    private static void subtractMeans(SimpleMatrix matrix, int from, int to) {
        for (int column = 0; column < matrix.getNumCols(); column++) {
            double sum = 0;
            for (int row = from; row < to; row++) {
                sum += matrix.get(row, column);
            }
            for (int row = from; row < to; row++) {
                matrix.set(row, column, matrix.get(row, column) - sum / (to - from));
            }
        }
    }
}
