package org.tessera.measure;

import static org.tessera.core.InputException.require;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * How well two stimuli were told apart in a block of trials. For an {@link Observer}, d′ estimates the same thing in
 * both tasks: the gap between the mismatches of a foil and of a target, in units of their spread.
 *
 * @param atCeiling whether a rate was perfect, so that d′ is only a lower bound
 */
public record Sensitivity(double accuracy, double dPrime, boolean atCeiling) {
    /** Two-alternative forced choice: {@code d′ = √2·z(accuracy)}. */
    public static Sensitivity forcedChoice(List<Boolean> correct) {
        require(!correct.isEmpty(), "there are no trials to score");
        return new Sensitivity(share(correct), Math.sqrt(2) * z(correct), !correct.contains(false));
    }

    /** Same/different, from what each pair was and what was said: {@code d′ = z(hits) − z(false alarms)}. */
    public static Sensitivity sameDifferent(List<Boolean> different, List<Boolean> said) {
        require(different.size() == said.size(), "there are %,d answers to %,d trials", said.size(), different.size());
        require(different.contains(true) && different.contains(false), "d′ needs both same and different pairs");
        List<Boolean> correct = new ArrayList<>();
        List<Boolean> hits = new ArrayList<>();
        List<Boolean> falseAlarms = new ArrayList<>();
        for (int k = 0; k < said.size(); k++) {
            correct.add(said.get(k).equals(different.get(k)));
            (different.get(k) ? hits : falseAlarms).add(said.get(k));
        }
        boolean atCeiling = !hits.contains(false) || !falseAlarms.contains(true);
        return new Sensitivity(share(correct), z(hits) - z(falseAlarms), atCeiling);
    }

    private static double share(List<Boolean> outcomes) {
        return (double) Collections.frequency(outcomes, true) / outcomes.size();
    }

    /** The z-score of a rate. Rates of 0 and 1 are moved in by half a trial, so that z is finite. */
    private static double z(List<Boolean> outcomes) {
        double half = 0.5 / outcomes.size();
        return Score.z(Math.max(half, Math.min(1 - half, share(outcomes))));
    }
}
