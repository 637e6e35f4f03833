package org.tessera.network;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.tessera.Samples;
import org.tessera.core.Position;
import org.tessera.core.Seed;
import org.tessera.measure.Answer;
import org.tessera.measure.Score;
import org.tessera.pooling.Contiguity;
import org.tessera.pooling.Rule;
import org.tessera.stimulus.Disruption;
import org.tessera.stimulus.Drift;

class SpikeFedRuleTest {
    private static final Drift DRIFT = Drift.of(Samples.FAMILIAR);
    private static final Rule NOISY = new SpikeFedRule(Contiguity.DEFAULT, new SpikeCode(0.2, 2, 0.1));

    private static int[] owners(Rule rule, long... parts) {
        try (Network network = Network.build(Samples.LINES, Seed.of(1))) {
            for (long frames : parts) {
                network.learn(DRIFT.frames(frames), rule);
            }
            return IntStream.range(0, network.layers().f2().units())
                    .map(network.layers().f2()::owner)
                    .toArray();
        }
    }

    private static double accuracy(Drift drift) {
        try (Network network = Network.build(Samples.LINES, Seed.of(1))) {
            network.learn(drift, NOISY);
            network.teach(Samples.NOVEL, new Position(1, 1));
            List<Trial> trials = Trial.of(Samples.NOVEL, List.of(new Position(6, 5)));
            return Score.accuracy(Answer.naming(trials, network.recognize(trials)))
                    .value();
        }
    }

    /** Each unit that a rule is shown, with its frame, place and strength. */
    private static Set<List<Number>> seen(UnaryOperator<Rule> feed) {
        Set<List<Number>> seen = new HashSet<>();
        int[] time = {0};
        Rule watcher = (sweeps, f2, seed) -> sweeps.forEach(sweep -> sweep.forEach(frame -> {
            time[0]++;
            for (int k = 0; k < frame.size(); k++) {
                seen.add(List.of(time[0], frame.unit(k), frame.x(k), frame.y(k), frame.strength(k)));
            }
        }));
        owners(feed.apply(watcher), 3000);
        return seen;
    }

    @Test
    void theRuleSeesTheSpikesThatCameAndNothingElse() {
        Set<List<Number>> all = seen(rule -> rule);
        assertEquals(all, seen(rule -> new SpikeFedRule(rule, SpikeCode.NOISELESS)));
        Set<List<Number>> most = seen(rule -> new SpikeFedRule(rule, new SpikeCode(0.2, 0, 0.1)));
        assertTrue(all.containsAll(most));
        assertEquals(0.9, (double) most.size() / all.size(), 0.01);
        assertEquals(Set.of(), seen(rule -> new SpikeFedRule(rule, new SpikeCode(0.2, 0, 1))));
    }

    @Test
    void trainingInPartsMeetsTheSameNoise() {
        assertArrayEquals(owners(NOISY, 30_000), owners(NOISY, 10_000, 20_000));
    }

    @Test
    void noisySpikesTeachInvarianceUnlessTheFramesAreShuffled() {
        assertTrue(accuracy(DRIFT.frames(1_000_000)) >= 0.96);
        assertTrue(accuracy(DRIFT.frames(1_000_000).with(Disruption.SHUFFLED)) <= 0.1);
    }
}
