package org.tessera.pooling;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tessera.Samples;
import org.tessera.core.Position;
import org.tessera.core.Region;
import org.tessera.core.Seed;
import org.tessera.core.Size;
import org.tessera.fragment.Frame;
import org.tessera.measure.PoolQuality;
import org.tessera.motion.Flow;
import org.tessera.network.Network;
import org.tessera.stimulus.Disruption;
import org.tessera.stimulus.Drift;

class ContiguityTest {
    private static final Position FOVEA = new Position(5, 4);
    private static final Position THERE = new Position(7, 4);
    private static final Flow EXACT = Flow.exact(new Position(2, 0));
    private static final Flow NOISY = EXACT.noisy();

    private static Network untrained() {
        Network network = Network.build(Samples.LINES, Seed.of(1));
        network.layers().learnFragments(Drift.of(Samples.FAMILIAR));
        return network;
    }

    private static Frame frame(Network network, Flow flow, Position at, int... types) {
        Frame frame = new Frame();
        Arrays.stream(types).forEach(type -> frame.add(network.layers().f1().unit(type, at), at.x(), at.y(), 1));
        frame.moved(flow);
        return frame;
    }

    /** Shows a type at the fovea, and then, under a flow, one at {@link #THERE}. Gives the latter's owner. */
    private static int ownerAfter(Network network, int times, int first, Flow flow, int second) {
        return ownerAfter(
                network, times, second, frame(network, Flow.LOST, FOVEA, first), frame(network, flow, THERE, second));
    }

    private static int ownerAfter(Network network, int times, int type, Frame... sweep) {
        Contiguity.DEFAULT.learn(
                Collections.nCopies(times, List.of(sweep)), network.layers().f2(), Seed.of(1));
        return network.layers().f2().owner(network.layers().f1().unit(type, THERE));
    }

    @Test
    void oneCertainPairingBindsAUnitOfWhateverTypeAndThreeNoisyOnesDo() {
        try (Network network = untrained()) {
            // 0.12 × 0.99 is over the threshold of 0.1. At a rate of 0.05, two give 0.097.
            assertEquals(0, ownerAfter(network, 1, 0, EXACT, 7));
            assertEquals(F2.NONE, ownerAfter(network, 2, 1, NOISY, 1));
            assertEquals(1, ownerAfter(network, 1, 1, NOISY, 1));
        }
    }

    @ParameterizedTest
    @ValueSource(floats = {1.8f, 2.1f, 2.3f, 2.4f})
    void aBidFallsWithTheOffsetAsAGaussian(float step) {
        double rate = 0.05 * 0.99 * Math.exp(-Math.pow(step - 2, 2) / (2 * 0.3 * 0.3));
        int needed = (int) Math.ceil(Math.log(1 - 0.1) / Math.log(1 - rate));
        try (Network network = untrained()) {
            assertEquals(F2.NONE, ownerAfter(network, needed - 1, 0, Flow.uniform(step, 0), 0));
            assertEquals(0, ownerAfter(network, 1, 0, Flow.uniform(step, 0), 0));
        }
    }

    @Test
    void nothingIsLearnedAcrossACutOrAwayFromTheTrack() {
        try (Network network = untrained()) {
            for (Flow flow : List.of(Flow.LOST, Flow.uniform(-2, 0), Flow.uniform(2, 1), Flow.uniform(0, 0))) {
                assertEquals(F2.NONE, ownerAfter(network, 50, 0, flow, 0));
            }
        }
    }

    @Test
    void slowMotionAddsUpAndATraceOutlastsFramesWithoutItsFragment() {
        try (Network network = untrained()) {
            Frame[] sweep = new Frame[11];
            Arrays.setAll(sweep, t -> frame(network, Flow.uniform(0.2f, 0), THERE));
            sweep[0] = frame(network, Flow.LOST, FOVEA, 0);
            sweep[10] = frame(network, Flow.uniform(0.2f, 0), THERE, 0);
            assertEquals(0, ownerAfter(network, 3, 0, sweep));
        }
    }

    @Test
    void aUnitAlsoLearnsFromThePoolThatItsTraceComesTo() {
        try (Network network = untrained()) {
            Flow back = Flow.exact(new Position(-2, 0));
            assertEquals(
                    3, ownerAfter(network, 1, 3, frame(network, Flow.LOST, THERE, 3), frame(network, back, FOVEA, 3)));
        }
    }

    @Test
    void aPoolThatIsAccountedForBidsForNoOtherUnit() {
        try (Network network = untrained()) {
            ownerAfter(network, 1, 0, EXACT, 0);
            assertEquals(
                    1,
                    ownerAfter(
                            network, 1, 1, frame(network, Flow.LOST, FOVEA, 0, 1), frame(network, EXACT, THERE, 0, 1)));
        }
    }

    @Test
    void swappingTwoFragmentsSwapsTheirPoolsAndNormalExperienceRestoresThem() {
        try (Network network = untrained()) {
            network.layers().f2().give(Region.of(FOVEA, new Size(1, 1)));
            for (int swap : new int[] {0, 1, 0}) {
                for (int exposure = 0; exposure < 60; exposure++) {
                    ownerAfter(network, 1, 0, NOISY, swap);
                    ownerAfter(network, 1, 1, NOISY, 1 - swap);
                }
                assertEquals(
                        0, network.layers().f2().owner(network.layers().f1().unit(swap, THERE)));
                assertEquals(
                        1, network.layers().f2().owner(network.layers().f1().unit(1 - swap, THERE)));
            }
        }
    }

    @Test
    void wiringThatWasCutOrCrossedIsMendedByDriftEvenAtTheFovea() {
        try (Network network = Network.build(Samples.LINES, Seed.of(1))) {
            Drift drift = Drift.of(Samples.FAMILIAR);
            network.learn(drift, new Wired());
            int types = network.layers().f2().pools();
            for (int type = 0; type < types; type++) {
                network.layers().f2().connect(network.layers().f1().unit(type, FOVEA), (type + types / 2) % types);
                network.layers().f2().connect(network.layers().f1().unit(type, THERE), F2.NONE);
            }
            network.learn(drift.frames(600_000));
            IntStream.range(0, network.layers().f2().units())
                    .forEach(unit -> assertEquals(
                            network.layers().f1().typeOf(unit),
                            network.layers().f2().owner(unit)));
        }
    }

    @Property(tries = 8, seed = "1")
    void underAnyRatesAndMotionAPoolHasAUnitButNeverTwoAtAPlaceAndPartsChangeNothing(
            @ForAll @DoubleRange(min = 0.01, max = 0.99) double alpha,
            @ForAll @DoubleRange(min = 0.01, max = 0.9) double threshold) {
        Drift drift = Drift.of(Samples.NOVEL).with(Disruption.WRONG_MOTION);
        Rule rule = new Contiguity(alpha, 0.01, threshold);
        try (Network whole = Network.build(Samples.LINES, Seed.of(1));
                Network parts = Network.build(Samples.LINES, Seed.of(1))) {
            whole.learn(drift.frames(60_000), rule);
            IntStream.range(0, 6).forEach(part -> parts.learn(drift.frames(10_000), rule));
            assertArrayEquals(Samples.bytes(whole), Samples.bytes(parts));
            F2 f2 = whole.layers().f2();
            List<List<Integer>> bound = IntStream.range(0, f2.units())
                    .filter(unit -> f2.owner(unit) != F2.NONE)
                    .mapToObj(unit -> List.of(f2.owner(unit), f2.placeOf(unit)))
                    .toList();
            assertEquals(bound.size(), Set.copyOf(bound).size());
            assertEquals(
                    f2.pools(),
                    bound.stream().map(site -> site.get(0)).distinct().count());
        }
    }

    @Test
    void aLocalTraceLearnsShapesFromTheFramesAloneAndNotIfTheyAreShuffled() {
        Drift drift = Drift.of(Samples.FAMILIAR).frames(600_000);
        try (Network network = untrained();
                Network misled = untrained();
                Network shuffled = untrained()) {
            network.learn(drift, LocalTrace.DEFAULT);
            misled.learn(drift.with(Disruption.WRONG_MOTION), LocalTrace.DEFAULT);
            shuffled.learn(drift.with(Disruption.SHUFFLED), LocalTrace.DEFAULT);
            assertTrue(PoolQuality.mean(PoolQuality.of(network), PoolQuality::coverage) > 0.9);
            assertEquals(PoolQuality.of(network), PoolQuality.of(misled));
            assertTrue(PoolQuality.mean(PoolQuality.of(shuffled), PoolQuality::coverage) < 0.05);
        }
    }

    @Property(tries = 20)
    void aPoolRespondsWithTheMaxOfItsUnits(@ForAll long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        try (Network network = Network.build(Samples.LINES, Seed.of(1))) {
            network.layers().learnFragments(Drift.of(Samples.NOVEL));
            Frame frame = new Frame();
            float[] expected = new float[5];
            for (int unit = 0; unit < 12; unit++) {
                int pool = random.nextInt(-1, 5);
                float strength = 1 - random.nextFloat();
                network.layers().f2().connect(unit, pool);
                frame.add(unit, 0, 0, strength);
                if (pool != F2.NONE) {
                    expected[pool] = Math.max(expected[pool], strength);
                }
            }
            Code code = network.layers().f2().respond(frame);
            IntStream.range(0, 5).forEach(pool -> assertEquals(expected[pool], code.responseOf(pool)));
        }
    }
}
