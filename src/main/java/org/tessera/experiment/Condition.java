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
 * @param means a few words for the report
 * @param atTaughtPlace answers with the test stimuli where the teaching was, if that was asked
 * @param pools none, if the condition has no pools of its own
 * @param anywhere answers at all distances, if accuracy is to be drawn against distance
 * @param curve accuracy after each number of frames, if it was followed
 */
public record Condition(
        String name,
        String means,
        List<Answer> answers,
        List<Answer> atTaughtPlace,
        List<PoolQuality> pools,
        List<Answer> anywhere,
        SortedMap<Long, Estimate> curve) {

    /** One with no pools of its own. */
    Condition(String name, String means, List<Answer> answers, List<Answer> atTaughtPlace) {
        this(name, means, answers, atTaughtPlace, List.of(), List.of(), new TreeMap<>());
    }

    /** Gives each round of a task to the main network, which is left with the last one's lessons. */
    public static Condition ofMain(Network network, List<TransferTask> rounds) {
        return of("main", "the trained network", network, rounds);
    }

    /** The same for any network. */
    public static Condition of(String name, String means, Network network, List<TransferTask> rounds) {
        List<Answer> answers = new ArrayList<>();
        List<Answer> atTaughtPlace = new ArrayList<>();
        for (TransferTask round : rounds) {
            answers.addAll(round.give(network));
            atTaughtPlace.addAll(round.answers(network, round.trialsAtTaughtPlace()));
        }
        return new Condition(name, means, answers, atTaughtPlace, PoolQuality.of(network), List.of(), new TreeMap<>());
    }

    /** With what the figures against distance and against frames need. */
    Condition followed(List<Answer> atAllDistances, SortedMap<Long, Estimate> points) {
        return new Condition(name, means, answers, atTaughtPlace, pools, atAllDistances, points);
    }
}
