package org.tessera.measure;

import static org.tessera.core.InputException.require;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.math3.stat.descriptive.rank.Median;
import org.tessera.core.Seed;
import org.tessera.measure.Account.Comparison;
import org.tessera.network.Noise;
import org.tessera.network.Trial;

/**
 * A subject in a psychophysical experiment (§1.2.1). It judges by an account's mismatches, each blurred by Gaussian
 * internal noise. It is never told the right answer, and a trial teaches it nothing.
 *
 * @param noise the standard deviation, in the account's units; it is the same at every place and for every stimulus
 */
public record Observer(Account account, double noise) {
    /** A forced choice: which of the alternatives is the sample? */
    public record Choice(Trial sample, List<Trial> alternatives) {
        public Choice {
            alternatives = List.copyOf(alternatives);
            require(alternatives.size() >= 2, "a forced choice needs at least 2 alternatives");
        }
    }

    public Observer {
        require(noise >= 0 && noise <= 1e6, "noise must be from 0 to 1,000,000, not %s", noise);
    }

    /** The index of the alternative that it picks in each trial: the one that seems least unlike the sample. */
    public List<Integer> choose(List<Choice> trials, Seed seed) {
        double[] felt = sense(
                trials.stream()
                        .flatMap(trial -> trial.alternatives.stream().map(probe -> new Comparison(trial.sample, probe)))
                        .toList(),
                seed);
        List<Integer> picks = new ArrayList<>();
        int first = 0;
        for (Choice trial : trials) {
            int end = first + trial.alternatives.size();
            picks.add(least(Arrays.copyOfRange(felt, first, end), seed.derive(first)));
            first = end;
        }
        return picks;
    }

    /** Whether it says "different" in each same/different trial, which it does when the mismatch passes a criterion. */
    public List<Boolean> saysDifferent(List<Comparison> trials, double criterion, Seed seed) {
        require(Double.isFinite(criterion), "the criterion must be a number, not %s", criterion);
        return above(sense(trials, seed), criterion);
    }

    /** The same, by a subject who expects half of a block to differ, and so sets the criterion at its median. */
    public List<Boolean> saysDifferent(List<Comparison> block, Seed seed) {
        double[] felt = sense(block, seed);
        return above(felt, unbiasedCriterion(felt));
    }

    /** The mismatches with the observer's internal noise added. */
    public double[] feel(double[] mismatches, Seed seed) {
        return Arrays.stream(mismatches).map(Noise.adding(noise, seed)).toArray();
    }

    /** The index of the least mismatch. Among several that tie, it guesses. */
    public static int least(double[] felt, Seed seed) {
        double least = Arrays.stream(felt).min().orElseThrow();
        int[] tied =
                IntStream.range(0, felt.length).filter(k -> felt[k] <= least).toArray();
        return tied[seed.derive("guess").random().nextInt(tied.length)];
    }

    /** The criterion at which half of a block's trials seem different. */
    public static double unbiasedCriterion(double[] felt) {
        return new Median().evaluate(felt);
    }

    private double[] sense(List<Comparison> comparisons, Seed seed) {
        return feel(account.mismatches(comparisons), seed);
    }

    private static List<Boolean> above(double[] felt, double criterion) {
        return Arrays.stream(felt).mapToObj(mismatch -> mismatch > criterion).toList();
    }
}
