package org.tessera.conjunction;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.tessera.pooling.Code;
import org.tessera.tensor.FloatTensor;

/**
 * Units that respond with the cosine, under a learned similarity, between a code and the mean of their examples. The
 * similarity is a centre, a projection, or both; one that it lacks is empty.
 */
final class SimilarUnits implements ConjunctionUnits {
    private final FloatTensor projection;
    private final float[] centre;
    private final float[] origin;
    private final float[][] directions;

    SimilarUnits(FloatTensor projection, float[] centre, Examples examples, int units) {
        this.projection = projection;
        this.centre = centre;
        origin = project(new Code(IntStream.range(0, centre.length).toArray(), centre));
        directions = new float[units][origin.length];
        for (int example = 0; example < examples.count(); example++) {
            if (examples.unit(example) >= 0) {
                Vectors.addScaled(directions[examples.unit(example)], direction(examples.code(example)), 1);
            }
        }
        Arrays.stream(directions).forEach(Vectors::normalise);
    }

    @Override
    public float[] compete(Code code) {
        float[] seen = direction(code);
        float[] responses = new float[directions.length];
        for (int unit = 0; code.size() > 0 && unit < responses.length; unit++) {
            responses[unit] = Math.max(0, Math.min(1, Vectors.dot(directions[unit], seen)));
        }
        return responses;
    }

    /** The same units as weights on the pools; the cosine only divides every unit's sum by one length. */
    @Override
    public void synapsesFrom(int pool, Conjunctions.SynapseVisitor synapse) {
        float[] row = project(new Code(new int[] {pool}, new float[] {1}));
        for (int unit = 0; unit < directions.length; unit++) {
            synapse.accept(unit, Vectors.dot(directions[unit], row));
        }
    }

    /** A pool's usual response is no evidence of anything. */
    @Override
    public float input(int pool, float activity, int unit) {
        return Math.max(0, activity - (pool < centre.length ? centre[pool] : 0));
    }

    private float[] direction(Code code) {
        float[] point = project(code);
        Vectors.addScaled(point, origin, -1);
        Vectors.normalise(point);
        return point;
    }

    private float[] project(Code code) {
        if (projection.length() > 0) {
            return Vectors.weightedRows(projection, code);
        }
        float[] point = new float[centre.length];
        for (int k = 0; k < code.size() && code.pool(k) < point.length; k++) {
            point[code.pool(k)] = code.activity(k);
        }
        return point;
    }
}
