package org.tessera.pooling;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.tessera.Samples;
import org.tessera.core.Position;
import org.tessera.core.Seed;
import org.tessera.fragment.Frame;
import org.tessera.measure.Answer;
import org.tessera.measure.Score;
import org.tessera.network.Network;
import org.tessera.network.Trial;
import org.tessera.stimulus.Drift;

class SpikeTimingTest {
    private static final long MS = 1000;
    private static final double ALPHA = 0.05;
    /** Weights are kept in fixed point. */
    private static final double ROUNDING = 3e-4;

    private final Network network = untrained();
    private final F2 f2 = network.layers().f2();
    private final SpikeTiming rule = new SpikeTiming(f2, LocalTrace.DEFAULT, 50);

    private record Fired(int unit, long timeUs) {}

    private static Network untrained() {
        Network network = Network.build(Samples.LINES, Seed.of(1));
        network.layers().learnFragments(Drift.of(Samples.FAMILIAR));
        return network;
    }

    @AfterEach
    void close() {
        network.close();
    }

    /** The one unit that a pool starts with. */
    private int driver(int pool) {
        return IntStream.range(0, f2.units())
                .filter(unit -> f2.owner(unit) == pool)
                .findFirst()
                .orElseThrow();
    }

    /** Plays units and their times in ms, in turn, from the start of a second, and waits for its end. */
    private void play(int second, int... unitsAndMs) {
        for (int k = 0; k < unitsAndMs.length; k += 2) {
            rule.spike(unitsAndMs[k], (1000L * second + unitsAndMs[k + 1]) * MS);
        }
        rule.waitUntil(1000L * (second + 1) * MS);
    }

    private static double trace(double ms) {
        return Math.pow(ms / 50, 8) * Math.exp(8 - 8 * ms / 50);
    }

    /** Noisy spikes of drift whose frames last from 35 to 65 ms, with no pause between sweeps. */
    private static List<Fired> unevenTrain(long frames) {
        List<Fired> train = new ArrayList<>();
        SplittableRandom random = new SplittableRandom(5);
        long[] nowUs = {0};
        try (Network source = untrained()) {
            source.learn(Drift.of(Samples.FAMILIAR).frames(frames), (sweeps, pools, seed) -> {
                for (List<Frame> sweep : sweeps) {
                    for (Frame frame : sweep) {
                        nowUs[0] += random.nextLong(35 * MS, 65 * MS);
                        for (int k = 0; k < frame.size(); k++) {
                            train.add(new Fired(frame.unit(k), nowUs[0] + (long) (5 * MS * random.nextGaussian())));
                        }
                    }
                }
            });
        }
        train.removeIf(spike -> random.nextDouble() < 0.1);
        train.sort(Comparator.comparingLong(Fired::timeUs));
        return train;
    }

    private static int[] learn(Network learner, List<Fired> train, long shiftUs) {
        F2 pools = learner.layers().f2();
        SpikeTiming plasticity = new SpikeTiming(pools, LocalTrace.DEFAULT, 50);
        train.forEach(spike -> plasticity.spike(spike.unit(), spike.timeUs() + shiftUs));
        return IntStream.range(0, pools.units()).map(pools::owner).toArray();
    }

    @Test
    void aWeightFollowsItsEquationThroughRandomPairings() {
        // So high a threshold is never reached, and the unit stays free.
        SpikeTiming slow = new SpikeTiming(f2, new LocalTrace(ALPHA, 0.9), 50);
        SplittableRandom random = new SplittableRandom(3);
        int unit = driver(0) + 1;
        double expected = 0;
        for (int second = 0; second < 40; second++) {
            int before = random.nextInt(2, 115);
            int after = random.nextInt(2, 115);
            long atUs = (1000L * second + 200) * MS;
            slow.spike(driver(0), atUs - before * MS);
            slow.spike(unit, atUs);
            slow.spike(driver(0), atUs + after * MS);
            slow.waitUntil(atUs + 500 * MS);
            expected += ALPHA * (trace(before) + trace(after) - expected);
            assertEquals(expected, slow.weight(unit, 0), 10 * ROUNDING);
        }
    }

    @Test
    void onlyTheEightNeighbouringPositionsPair() {
        int width = f2.retina().width();
        int second = 0;
        for (int dy = -2; dy <= 2; dy++) {
            for (int dx = -2; dx <= 2; dx++) {
                int unit = driver(0) + f2.places() * 2 + dy * width + dx;
                play(second++, driver(0), 0, unit, 50);
                boolean next = Math.max(Math.abs(dx), Math.abs(dy)) == 1;
                assertEquals(next ? ALPHA : 0, rule.weight(unit, 0), ROUNDING, dx + "," + dy);
            }
        }
    }

    @Test
    void aUnitIsBoundByThreePairingsAndLostIfItThenFiresAlone() {
        int unit = driver(0) + 1;
        for (int second = 0; second < 3; second++) {
            assertEquals(F2.NONE, f2.owner(unit));
            play(second, unit, 0, driver(0), 50);
        }
        // From 1 − 0.95³, the weight is above 0.03 after 30 lone spikes, and below it after 31.
        for (int second = 3; second < 33; second++) {
            assertEquals(0, f2.owner(unit));
            play(second, unit, 0);
        }
        play(33, unit, 0);
        assertEquals(F2.NONE, f2.owner(unit));
    }

    @Test
    void aRefractoryPoolDoesNotFire() {
        int unit = driver(0) + 1;
        play(0, driver(0), 0, driver(0), 1, unit, 50);
        assertEquals(ALPHA, rule.weight(unit, 0), ROUNDING);
        play(1, driver(0), 0, driver(0), 2, unit - 2, 50);
        assertEquals(ALPHA * (1 + trace(48)), rule.weight(unit - 2, 0), ROUNDING);
    }

    @Test
    void aSpikeThatItsOwnPoolExplainsIsOfferedToNoOther() {
        int next = driver(0) + 1;
        for (int second = 0; second < 3; second++) {
            play(second, driver(0), 0, next, 50);
        }
        int stranger = driver(2) - 1;
        int earlier = driver(3) - 1;
        // The stranger fires before the spike that explains the driver's, and is still refused.
        play(3, earlier, 0, driver(0), 50, driver(1), 50, stranger, 95, next, 100);
        assertEquals(0, rule.weight(stranger, 0));
        assertEquals(0, rule.weight(next, 1));
        assertEquals(ALPHA * trace(45), rule.weight(stranger, 1), ROUNDING);
        assertEquals(ALPHA, rule.weight(earlier, 0), ROUNDING);
    }

    @Test
    void aCrowdOfUnexplainedSpikesSlowsLearning() {
        int unit = driver(0) + 1;
        for (int other = 1; other < 20; other++) {
            rule.spike(driver(other) + 2, 0);
        }
        play(0, driver(0), 0, unit, 50);
        assertEquals(ALPHA * 5 / 20, rule.weight(unit, 0), ROUNDING);
    }

    @Test
    void shiftingEveryTimeChangesNothing() {
        List<Fired> train = unevenTrain(30_000);
        int[] owners = learn(network, train, 0);
        assertTrue(IntStream.of(owners).filter(pool -> pool != F2.NONE).count() > 3L * f2.pools());
        for (long shiftUs : new long[] {-23_457, 1L << 55}) {
            try (Network other = untrained()) {
                assertArrayEquals(owners, learn(other, train, shiftUs));
            }
        }
    }

    @Test
    void unevenFramesWithNoPausesTeachInvariance() {
        learn(network, unevenTrain(250_000), 0);
        network.teach(Samples.NOVEL, new Position(1, 1));
        List<Trial> trials = Trial.of(Samples.NOVEL, List.of(new Position(6, 5)));
        double accuracy =
                Score.accuracy(Answer.naming(trials, network.recognize(trials))).value();
        assertTrue(accuracy >= 0.94, "accuracy " + accuracy);
    }

    @Test
    void timeCannotGoBack() {
        rule.spike(0, 10);
        assertThrows(IllegalArgumentException.class, () -> rule.spike(0, 9));
    }
}
