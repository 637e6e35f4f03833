package org.tessera.fragment;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.tessera.core.Progress;
import org.tessera.core.Winner;
import org.tessera.stimulus.Picture;

/** Spherical k-means: finds the few patches that best stand for many. */
final class KMeans {
    private static final int ROUNDS = 10;

    private KMeans() {}

    /** The examples come in random order. If few differ, there are fewer fragments than are wanted. */
    static Selection.Chosen fragments(List<Template> examples, int wanted, PictureFragments kind, Progress progress) {
        Set<Picture> seen = new HashSet<>();
        List<Template> fragments = examples.stream()
                .filter(example -> seen.add(example.picture()))
                .limit(wanted)
                .map(first -> new Template(first.weights().clone(), first.home(), first.threshold()))
                .toList();
        List<float[]> means = Template.weightsOf(fragments);
        List<float[]> centres = means.stream()
                .limit(kind.groups(means.size()))
                .map(float[]::clone)
                .toList();
        for (int round = 1; round <= ROUNDS && !centres.isEmpty(); round++) {
            moveToMeans(centres, means, FragmentGroups.single(centres));
        }
        List<float[]> points = Template.weightsOf(examples);
        for (int round = 1; round <= ROUNDS && !means.isEmpty(); round++) {
            moveToMeans(means, points, FragmentGroups.round(centres, means, kind.groupsEach()));
            progress.report("Learning fragments", round, ROUNDS);
        }
        return new Selection.Chosen(fragments, centres);
    }

    /** Moves each mean to the middle of the points that are nearest to it. One that has none stays where it is. */
    private static void moveToMeans(List<float[]> means, List<float[]> points, FragmentGroups search) {
        int[] nearest = new int[points.size()];
        PatchMatcher.share(
                search,
                nearest.length,
                (k, matcher) -> matcher.match(
                        points.get(k), (compared, correlations) -> nearest[k] = compared[Winner.of(correlations)]));
        double[][] sums = new double[means.size()][means.get(0).length];
        for (int k = 0; k < nearest.length; k++) {
            add(points.get(k), sums[nearest[k]]);
        }
        for (int k = 0; k < sums.length; k++) {
            setToDirection(means.get(k), sums[k]);
        }
    }

    private static void add(float[] point, double[] sum) {
        for (int d = 0; d < sum.length; d++) {
            sum[d] += point[d];
        }
    }

    private static void setToDirection(float[] mean, double[] sum) {
        double squares = 0;
        for (double part : sum) {
            squares += part * part;
        }
        for (int d = 0; squares > 0 && d < sum.length; d++) {
            mean[d] = PatchMatcher.rounded((float) (sum[d] / Math.sqrt(squares)));
        }
    }
}
