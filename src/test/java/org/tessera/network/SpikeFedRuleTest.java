package org.tessera.network;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.tessera.Samples;
import org.tessera.core.Position;
import org.tessera.core.Seed;
import org.tessera.fragment.Frame;
import org.tessera.measure.Answer;
import org.tessera.measure.Score;
import org.tessera.pooling.Contiguity;
import org.tessera.pooling.Foldiak;
import org.tessera.pooling.LocalTrace;
import org.tessera.pooling.Rule;
import org.tessera.stimulus.Disruption;
import org.tessera.stimulus.Drift;

class SpikeFedRuleTest {
    private static final Drift DRIFT = Drift.of(Samples.FAMILIAR);
    private static final SpikeCode NOISE = new SpikeCode(0.2, 5, 0.1);
    private static final SpikeFedRule NOISY = new SpikeFedRule(LocalTrace.DEFAULT, NOISE);

    private static byte[] trained(Rule rule, long... parts) {
        try (Network network = Network.build(Samples.LINES, Seed.of(1))) {
            for (long frames : parts) {
                network.learn(DRIFT.frames(frames), rule);
            }
            return Samples.bytes(network);
        }
    }

    private static double accuracy(Drift drift, Rule rule) {
        try (Network network = Network.build(Samples.LINES, Seed.of(1))) {
            network.learn(drift.frames(250_000), rule);
            network.teach(Samples.NOVEL, new Position(1, 1));
            List<Trial> trials = Trial.of(Samples.NOVEL, List.of(new Position(6, 5)));
            return Score.accuracy(Answer.naming(trials, network.recognize(trials)))
                    .value();
        }
    }

    @Test
    void spikesComeInOrderWithTheirNoiseAndCrossFrames() {
        int count = 20_000;
        List<Frame> sweep = IntStream.range(0, count)
                .mapToObj(unit -> {
                    Frame frame = new Frame();
                    frame.add(unit, 0, 0, unit % 2 == 0 ? 1 : 0.5f);
                    return frame;
                })
                .toList();
        List<Long> times = new ArrayList<>();
        List<Double> lateMs = new ArrayList<>();
        new SpikeTrain(new SpikeFeed(new SpikeCode(0.2, 30, 0.1), 20, 50))
                .play(sweep, 7, new SplittableRandom(1), (unit, timeUs) -> {
                    times.add(timeUs);
                    lateMs.add(timeUs / 1000.0 - 20 * unit - 15 * (unit % 2));
                });
        assertEquals(times.stream().sorted().toList(), times);
        assertEquals(0.9, (double) times.size() / count, 0.01);
        double mean = lateMs.stream().mapToDouble(ms -> ms).average().orElseThrow();
        double variance = lateMs.stream()
                .mapToDouble(ms -> (ms - mean) * (ms - mean))
                .average()
                .orElseThrow();
        assertEquals(30, Math.sqrt(variance), 0.5);
    }

    @Test
    void trainingInPartsEqualsTrainingAtOneGo() {
        for (Rule rule : List.of(NOISY, new SpikeFedRule(LocalTrace.DEFAULT, new SpikeFeed(NOISE, 1, 300)))) {
            assertArrayEquals(trained(rule, 10_000), trained(rule, 3000, 1, 6999));
        }
    }

    @Test
    void noisySpikesTeachInvarianceUnlessFramesAreShuffledOrOutlastTheEligibility() {
        assertTrue(accuracy(DRIFT, NOISY) >= 0.94);
        assertTrue(accuracy(DRIFT.with(Disruption.SHUFFLED), NOISY) <= 0.1);
        assertTrue(accuracy(DRIFT, NOISY.withoutTrace()) <= 0.1);
    }

    @Test
    void theShortEligibilityLearnsFromFramesThatAreAsShort() {
        SpikeFeed fast = new SpikeFeed(
                new SpikeCode(0.2, 1, 0.1), 10, NOISY.withoutTrace().feed().eligibilityMs());
        assertTrue(accuracy(DRIFT, new SpikeFedRule(LocalTrace.DEFAULT, fast)) >= 0.94);
    }

    @Test
    void contiguityLearnsAsLocalTraceAndSaysSo() {
        Rule rule = new SpikeFedRule(Contiguity.DEFAULT, NOISE);
        assertEquals(NOISY, rule);
        assertEquals("local-trace", rule.name());
    }

    @Test
    void whatSpikeTimesCannotTeachIsRefused() {
        Samples.assertRefused(() -> new SpikeFedRule(new Foldiak(0.02, 0.2), NOISE), "foldiak", "local-trace");
        try (Network network = Network.build(Samples.PATCHES.sampled(1, 2), Seed.of(1))) {
            Drift textures = Drift.of(Samples.textures(20, 1, 0, 1)).frames(10);
            Samples.assertRefused(() -> network.learn(textures, NOISY), "levels", "training.units");
        }
    }
}
