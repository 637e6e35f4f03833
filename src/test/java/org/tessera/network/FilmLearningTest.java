package org.tessera.network;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.tessera.Samples.assertRefused;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.DoubleBinaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tessera.Movies;
import org.tessera.Samples;
import org.tessera.core.Region;
import org.tessera.core.Seed;
import org.tessera.core.Size;
import org.tessera.fragment.Patches;
import org.tessera.pooling.F2;
import org.tessera.pooling.Wired;
import org.tessera.stimulus.Disruption;
import org.tessera.stimulus.Drift;
import org.tessera.stimulus.DriftPath;
import org.tessera.stimulus.Picture;

class FilmLearningTest {
    private static final Description SMALL = Description.of(new Size(10, 10), new Patches(32, 5, 2, 0));

    /** Trains until the pools settle, and checks them against the fragment types, which no rule sees. */
    private static void assertLearns(Drift drift) {
        try (Network network = Network.build(SMALL, Seed.of(1))) {
            network.learn(drift);
            long right = IntStream.range(0, network.layers().f2().units())
                    .filter(unit -> network.layers().f2().owner(unit)
                            == network.layers().f1().typeOf(unit))
                    .count();
            assertTrue(
                    right > 0.95 * network.layers().f2().units(),
                    right + " of " + network.layers().f2().units());
        }
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.15, 1.3, 3.5})
    void aNoisyPanTeachesAtAnySpeed(double speed) {
        assertLearns(Movies.recorded(Movies.pan(1, 160, speed)));
    }

    @Test
    void flickerCutsSaccadesAndBlanksDoNoHarm() {
        SplittableRandom random = new SplittableRandom(1);
        List<List<Picture>> clips = List.of(Movies.pan(1, 160, 1), Movies.pan(2, 160, 1));
        List<Picture> frames = new ArrayList<>();
        while (frames.size() < 240) {
            int first = random.nextInt(154);
            for (Picture frame : clips.get(random.nextInt(2)).subList(first, first + 6)) {
                double gain = random.nextInt(20) == 0 ? 0 : random.nextDouble(0.6, 1.2);
                frames.add(Movies.frame(48, random, (x, y) -> gain * frame.grey((int) x, (int) y)));
            }
        }
        assertLearns(Movies.recorded(frames));
    }

    @Test
    void twoThingsThatMoveApartOverAStillBackgroundTeach() {
        DoubleBinaryOperator texture = Movies.texture(1);
        SplittableRandom noise = new SplittableRandom(1);
        assertLearns(Movies.recorded(IntStream.range(0, 100)
                .mapToObj(t -> Movies.frame(80, noise, (x, y) -> {
                    double across = 9 * Math.cos(t / 8.0) * (x < 40 ? 1 : -1);
                    double down = 9 * Math.sin(t / 8.0);
                    return y < 50 ? texture.applyAsDouble(x + across, y + down) : texture.applyAsDouble(x, y);
                }))
                .toList()));
    }

    @Test
    void aStillFilmTeachesOnlyAWanderingEyeAndIsNotRefusedToAControl() {
        Drift still = Movies.recorded(Movies.pan(1, 20, 0));
        assertLearns(still.path(DriftPath.SCANNED));
        try (Network network = Network.build(SMALL, Seed.of(1))) {
            assertRefused(() -> network.learn(still), "nothing moves");
            network.learn(still.frames(100).with(Disruption.SHUFFLED));
            network.learn(still, new Wired());
            assertEquals(1, Reach.of(network, still).orElseThrow().share());
        }
    }

    @Test
    void reachIsTheShareThatDrivesAPoolAndSaysWhereTheRetinaIsBlind() {
        Drift drift = Movies.recorded(Movies.pan(1, 20, 1));
        try (Network network = Network.build(SMALL, Seed.of(1))) {
            network.learn(drift, new Wired());
            IntStream.range(0, network.layers().f2().units())
                    .filter(unit -> unit % 10 >= 7)
                    .forEach(unit -> network.layers().f2().connect(unit, F2.NONE));
            Reach reach = Reach.of(network, drift).orElseThrow();
            assertEquals(0.7, reach.share(), 0.001);
            assertEquals(new Region(7, 0, 3, 10).placesFor(new Size(1, 1)), reach.blind());
            assertEquals(
                    "70.0% of F1's activity reaches a pool. The retina is blind at 30 of its 100 positions, all within"
                            + " columns 7 to 9 and rows 0 to 9.",
                    reach.summary());
            for (int type = 0; type < network.layers().f2().pools(); type++) {
                network.layers().f2().connect(type * 100, F2.NONE);
                for (int place : new int[] {8, 9, 18, 19}) {
                    network.layers().f2().connect(type * 100 + place, type);
                }
            }
            assertTrue(Reach.of(network, drift)
                    .orElseThrow()
                    .summary()
                    .endsWith("scattered, and most of all at the right."));
        }
    }

    @Test
    void trainingWithNoSetLengthIsTheSameAfterAFirstPartAndAsThatLength() {
        Drift drift = Movies.recorded(Movies.pan(1, 60, 1));
        try (Network whole = Network.build(SMALL, Seed.of(1));
                Network parts = Network.build(SMALL, Seed.of(1));
                Network fixed = Network.build(SMALL, Seed.of(1))) {
            whole.learn(drift);
            parts.learn(drift.frames(777));
            parts.learn(drift);
            fixed.learn(drift.frames(whole.history().asked()));
            assertArrayEquals(Samples.bytes(whole), Samples.bytes(parts));
            assertArrayEquals(Samples.bytes(whole), Samples.bytes(fixed));
        }
    }
}
