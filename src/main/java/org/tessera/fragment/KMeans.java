package org.tessera.fragment;

import java.nio.FloatBuffer;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.tessera.core.Progress;
import org.tessera.core.Winner;
import org.tessera.tensor.FloatTensor;

/** Spherical k-means: the few fragments that best stand for many. */
final class KMeans {
    private static final int ROUNDS = 10;

    private KMeans() {}

    /** The examples come in random order. If few differ, there are fewer centres. */
    static List<Template> centres(List<Template> examples, int wanted, Progress progress) {
        Set<FloatBuffer> seen = new HashSet<>();
        List<Template> centres = examples.stream()
                .filter(example -> seen.add(FloatBuffer.wrap(example.weights())))
                .limit(wanted)
                .map(first -> new Template(first.weights().clone(), first.home(), first.threshold()))
                .toList();
        for (int round = 1; round <= ROUNDS && !centres.isEmpty(); round++) {
            moveToMeans(centres, examples, nearest(centres, examples));
            progress.report("Learning fragments", round, ROUNDS);
        }
        return centres;
    }

    private static int[] nearest(List<Template> centres, List<Template> examples) {
        int[] nearest = new int[examples.size()];
        try (FloatTensor matrix =
                FloatTensor.zeros(centres.size(), centres.get(0).weights().length)) {
            TemplateSet.fill(matrix, centres);
            PatchMatcher.share(
                    matrix,
                    nearest.length,
                    (k, matcher) -> matcher.match(examples.get(k).weights(), all -> nearest[k] = Winner.of(all)));
        }
        return nearest;
    }

    /** A centre that no example is nearest to stays where it is. */
    private static void moveToMeans(List<Template> centres, List<Template> examples, int[] nearest) {
        int length = centres.get(0).weights().length;
        double[][] sums = new double[centres.size()][length];
        for (int k = 0; k < nearest.length; k++) {
            float[] point = examples.get(k).weights();
            for (int d = 0; d < length; d++) {
                sums[nearest[k]][d] += point[d];
            }
        }
        for (int centre = 0; centre < sums.length; centre++) {
            double squares = 0;
            for (double sum : sums[centre]) {
                squares += sum * sum;
            }
            for (int d = 0; squares > 0 && d < length; d++) {
                centres.get(centre).weights()[d] = PatchMatcher.rounded((float) (sums[centre][d] / Math.sqrt(squares)));
            }
        }
    }
}
