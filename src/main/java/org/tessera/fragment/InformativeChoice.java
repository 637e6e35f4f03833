package org.tessera.fragment;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Chooses features by the information that they add about a class. Each is made present or absent by the threshold that
 * tells most. The next chosen is the one that adds most to whichever of the chosen it is most like.
 */
public final class InformativeChoice {
    /** A feature, and the response from which it counts as present. */
    public record Feature(int index, float threshold) {}

    private static final int THRESHOLDS = 40;

    /** In nats. Among many candidates, one will add a little less than this by chance. */
    private static final double WORTH_ADDING = 0.005;

    private final float[][] responses;
    private final int[] classes;
    private final int labels;

    /** n·log n for each count of examples, from which every entropy here is a sum. */
    private final double[] weightedLogs;

    /** For responses from 0 to 1, by feature and example. */
    public InformativeChoice(float[][] responses, int[] classes) {
        this.responses = responses;
        this.classes = classes;
        labels = Arrays.stream(classes).max().orElse(0) + 1;
        weightedLogs = IntStream.rangeClosed(0, classes.length)
                .mapToDouble(n -> n == 0 ? 0 : n * StrictMath.log(n))
                .toArray();
    }

    /**
     * The features in order of choice. Whenever the rest add nothing it starts afresh on them, since one feature may
     * tell a few examples apart perfectly, and yet fail on new ones.
     */
    public List<Feature> choose(int wanted) {
        List<Feature> rest = new ArrayList<>(features());
        List<Feature> chosen = new ArrayList<>();
        for (List<Feature> more = choose(wanted, rest); !more.isEmpty(); more = choose(wanted - chosen.size(), rest)) {
            chosen.addAll(more);
            rest.removeAll(more);
        }
        return chosen;
    }

    private List<Feature> features() {
        return IntStream.range(0, responses.length)
                .parallel()
                .mapToObj(this::bestThreshold)
                .toList();
    }

    private List<Feature> choose(int wanted, List<Feature> features) {
        List<byte[]> presence = features.stream().map(this::presence).toList();
        double[] gains = new double[features.size()];
        Arrays.fill(gains, Double.MAX_VALUE);
        List<Feature> chosen = new ArrayList<>();
        byte[] last = new byte[classes.length];
        while (chosen.size() < Math.min(wanted, gains.length)) {
            byte[] given = last;
            double before = doubt(given, given);
            IntStream.range(0, gains.length)
                    .parallel()
                    .forEach(k -> gains[k] = Math.min(gains[k], before - doubt(given, presence.get(k))));
            int next = IntStream.range(0, gains.length)
                    .reduce((a, b) -> gains[b] > gains[a] ? b : a)
                    .orElseThrow();
            if (gains[next] < 1e-6) {
                break;
            }
            chosen.add(features.get(next));
            last = presence.get(next);
        }
        return chosen;
    }

    /** A feature, then those of some others that each add most when any one of them counts as its presence. */
    public List<Integer> widen(Feature first, int[] others, int most) {
        List<Integer> members = new ArrayList<>(List.of(first.index()));
        byte[] present = presence(first);
        while (members.size() < most) {
            byte[] best = present;
            double least = doubt(present, present) - WORTH_ADDING * classes.length;
            int chosen = -1;
            for (int other : others) {
                byte[] either = presence(new Feature(other, first.threshold()));
                for (int k = 0; k < either.length; k++) {
                    either[k] |= present[k];
                }
                double doubt = doubt(either, either);
                if (doubt < least) {
                    least = doubt;
                    best = either;
                    chosen = other;
                }
            }
            if (chosen < 0) {
                break;
            }
            members.add(chosen);
            present = best;
        }
        return members;
    }

    private Feature bestThreshold(int feature) {
        Feature best = new Feature(feature, 1);
        double least = Double.MAX_VALUE;
        for (int step = THRESHOLDS - 1; step > 0; step--) {
            Feature choice = new Feature(feature, (float) step / THRESHOLDS);
            byte[] present = presence(choice);
            double doubt = doubt(present, present);
            if (doubt < least) {
                least = doubt;
                best = choice;
            }
        }
        return best;
    }

    private byte[] presence(Feature choice) {
        byte[] present = new byte[classes.length];
        for (int k = 0; k < present.length; k++) {
            present[k] = (byte) (responses[choice.index()][k] >= choice.threshold() ? 1 : 0);
        }
        return present;
    }

    /** The entropy of the class given two features, in nats, times the number of examples. */
    private double doubt(byte[] first, byte[] second) {
        int[] counts = new int[4 * labels];
        for (int k = 0; k < classes.length; k++) {
            counts[(2 * first[k] + second[k]) * labels + classes[k]]++;
        }
        double doubt = 0;
        for (int cell = 0; cell < 4; cell++) {
            int total = 0;
            for (int label = 0; label < labels; label++) {
                total += counts[cell * labels + label];
                doubt -= weightedLogs[counts[cell * labels + label]];
            }
            doubt += weightedLogs[total];
        }
        return doubt;
    }
}
