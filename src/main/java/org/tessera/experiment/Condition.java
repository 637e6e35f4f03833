package org.tessera.experiment;

import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import org.tessera.measure.Answer;
import org.tessera.measure.Estimate;
import org.tessera.measure.PoolQuality;
import org.tessera.network.Network;

/**
 * How the main network, or one control, did in a {@link TransferTask}.
 *
 * @param means a short description, for the report
 * @param atTaughtPlace the answers when the test stimuli are shown at the taught place; may be empty
 * @param pools the quality of each pool; empty for a condition without pools, such as pixel templates
 * @param anywhere answers at all distances from the taught place; empty if it is left out of the curves
 * @param curve the learning curve: accuracy by the number of frames of drift; may be empty
 */
public record Condition(
        String name,
        String means,
        List<Answer> answers,
        List<Answer> atTaughtPlace,
        List<PoolQuality> pools,
        List<Answer> anywhere,
        SortedMap<Long, Estimate> curve) {

    /** A condition that has no pools of its own. */
    Condition(String name, String means, List<Answer> answers, List<Answer> atTaughtPlace) {
        this(name, means, answers, atTaughtPlace, List.of(), List.of(), new TreeMap<>());
    }

    /** Teaches and tests the main network on each round of a task. It keeps the last round's lessons. */
    public static Condition ofMain(Network network, List<TransferTask> rounds) {
        return of("main", "the trained network", network, rounds);
    }

    /** Teaches and tests any network on each round of a task. */
    public static Condition of(String name, String means, Network network, List<TransferTask> rounds) {
        List<Answer> answers = new ArrayList<>();
        List<Answer> atTaughtPlace = new ArrayList<>();
        for (TransferTask round : rounds) {
            answers.addAll(round.give(network));
            atTaughtPlace.addAll(round.answers(network, round.trialsAtTaughtPlace()));
        }
        return new Condition(name, means, answers, atTaughtPlace, PoolQuality.of(network), List.of(), new TreeMap<>());
    }

    /** Adds the data for the figures of accuracy against distance and against frames. */
    Condition followed(List<Answer> atAllDistances, SortedMap<Long, Estimate> points) {
        return new Condition(name, means, answers, atTaughtPlace, pools, atAllDistances, points);
    }
}
