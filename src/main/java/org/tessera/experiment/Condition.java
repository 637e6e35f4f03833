package org.tessera.experiment;

import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import org.tessera.measure.Answer;
import org.tessera.measure.Estimate;
import org.tessera.measure.PoolQuality;
import org.tessera.network.Network;

/**
 * How the main network, or one control, did in the generalisation test.
 *
 * @param anywhere answers at all distances, where the others were only apart from the taught place; else the same
 * @param atTaughtPlace answers with the test stimuli where the teaching was, if that was asked
 * @param pools none, if the condition has no pools of its own
 * @param curve accuracy after each number of frames, if it was followed
 */
record Condition(
        String name,
        List<Answer> answers,
        List<Answer> anywhere,
        List<Answer> atTaughtPlace,
        List<PoolQuality> pools,
        SortedMap<Long, Estimate> curve) {

    static Condition of(String name, List<Answer> answers) {
        return of(name, answers, List.of());
    }

    static Condition of(String name, List<Answer> answers, List<Answer> atTaughtPlace) {
        return new Condition(name, answers, answers, atTaughtPlace, List.of(), new TreeMap<>());
    }

    /** Tests a network as it is. */
    static Condition of(String name, Network network, TransferTask test) {
        List<Answer> answers = test.give(network);
        List<Answer> atHome = test.answers(network, test.trialsAtTaughtPlace());
        List<Answer> anywhere =
                test.nearToo().map(all -> all.answers(network, all.trials())).orElse(answers);
        return new Condition(name, answers, anywhere, atHome, PoolQuality.of(network), new TreeMap<>());
    }
}
