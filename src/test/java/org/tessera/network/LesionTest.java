package org.tessera.network;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.tessera.Samples.assertRefused;

import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tessera.Samples;
import org.tessera.core.Position;
import org.tessera.core.Region;
import org.tessera.core.Seed;
import org.tessera.core.Size;
import org.tessera.fragment.Patches;
import org.tessera.io.NetworkFile;
import org.tessera.pooling.Code;
import org.tessera.pooling.Contiguity;
import org.tessera.pooling.F2;
import org.tessera.pooling.Foldiak;
import org.tessera.pooling.LocalTrace;
import org.tessera.pooling.Rule;
import org.tessera.pooling.Wired;
import org.tessera.stimulus.Drift;
import org.tessera.stimulus.Looming;
import org.tessera.stimulus.Placement;
import org.tessera.stimulus.Stimulus;
import org.tessera.tensor.Tensor;

class LesionTest {
    private static final Region SCOTOMA = new Region(5, 4, 5, 5);
    private static final Drift DRIFT = Drift.of(Samples.FAMILIAR);

    private static Network trained(Rule rule) {
        Network network = Network.build(Samples.LINES, Seed.of(1));
        network.learn(DRIFT.frames(rule.startsAfresh() ? 2000 : 200_000), rule);
        return network;
    }

    private static int[] owners(Network network) {
        F2 f2 = network.layers().f2();
        return IntStream.range(0, f2.units()).map(f2::owner).toArray();
    }

    private static long named(Network network, Position at) {
        return Samples.NOVEL.stream()
                .filter(shape -> network.recognize(shape, at).label().equals(shape.label()))
                .count();
    }

    @Test
    void aScotomaOverTheTaughtPlaceIsSavedAndMendedWithTheReadoutFixed(@TempDir Path folder) {
        Position inside = new Position(6, 5);
        Position outside = new Position(0, 0);
        Path file = folder.resolve("cut.tessera");
        try (Network network = trained(Contiguity.DEFAULT)) {
            network.teach(Samples.NOVEL, inside);
            network.lesion(Lesion.ofRegion(SCOTOMA));
            NetworkFile.save(network, file);
        }
        try (Network network = NetworkFile.load(file)) {
            assertEquals(
                    Optional.of(Lesion.ofRegion(SCOTOMA)),
                    network.history().steps().get(2).lesion());
            // Lessons that were given again now would be given to a blind spot.
            network.learn(DRIFT.frames(0));
            assertEquals(0, named(network, inside));
            assertEquals(Samples.NOVEL.size(), named(network, outside));
            network.learn(DRIFT.frames(200_000));
            assertEquals(Samples.NOVEL.size(), named(network, inside));
        }
    }

    @Test
    void aFixedReadoutTakesNoLessonUntilItIsForgotten() {
        Position at = new Position(1, 1);
        try (Network network = trained(Contiguity.DEFAULT)) {
            network.teach(Samples.NOVEL, at);
            network.lesion(Lesion.ofShare(0.5));
            byte[] before = Samples.bytes(network);
            assertRefused(() -> network.teach(Samples.NOVEL, at), "held fixed");
            assertRefused(() -> network.learnSimilarity(Samples.NOVEL, at), "held fixed");
            assertArrayEquals(before, Samples.bytes(network));

            // Lessons that come after a lesion follow the pools as they mend.
            network.forgetLessons();
            network.teach(Samples.NOVEL, at);
            network.learn(DRIFT.frames(200_000));
            Samples.NOVEL.forEach(
                    shape -> assertEquals(1, network.recognize(shape, at).score(), shape.name()));
        }
    }

    @Test
    void everyRuleForgetsWhatWasCutAndNothingElse() {
        for (Rule rule : List.of(Contiguity.DEFAULT, LocalTrace.DEFAULT, Foldiak.DEFAULT)) {
            try (Network network = trained(rule)) {
                int[] expected = owners(network);
                IntPredicate hit = unit -> SCOTOMA.contains(unit % 10, unit % 90 / 10);
                long connected = IntStream.range(0, expected.length)
                        .filter(hit.and(unit -> expected[unit] != F2.NONE))
                        .count();
                IntStream.range(0, expected.length).filter(hit).forEach(unit -> expected[unit] = F2.NONE);
                assertEquals(connected, network.lesion(Lesion.ofRegion(SCOTOMA)).synapses());
                network.learn(DRIFT.frames(0), rule);
                assertArrayEquals(expected, owners(network), rule.name());
                Tensor weights = Objects.requireNonNull(network.layers()
                        .tensors()
                        .get("stage-1/f2/rule/" + (rule.startsAfresh() ? "weights" : "synapses")));
                ByteBuffer cells = weights.bytes();
                assertTrue(IntStream.range(0, weights.length())
                        .filter(cell -> hit.test(cell / weights.size(1)))
                        .allMatch(cell -> cells.getInt(cell * Integer.BYTES) == 0));
            }
        }
    }

    @Test
    void aPoolWithNoSynapseNeverReturnsAndAShareIsCutByChance() {
        try (Network network = trained(Contiguity.DEFAULT)) {
            long theirs = Arrays.stream(owners(network))
                    .filter(pool -> pool == 3 || pool == 7)
                    .count();
            assertEquals(new Lesion.Damage(theirs, 2), network.lesion(Lesion.ofPools(List.of(3, 7))));
            network.learn(DRIFT.frames(50_000));
            assertTrue(Arrays.stream(owners(network)).noneMatch(pool -> pool == 3 || pool == 7));
            for (int round = 0; round < 2; round++) {
                long left = Arrays.stream(owners(network))
                        .filter(pool -> pool != F2.NONE)
                        .count();
                assertEquals(0.25 * left, network.lesion(Lesion.ofShare(0.25)).synapses(), 2 * Math.sqrt(left));
            }
            assertRefused(() -> network.lesion(Lesion.ofPools(List.of(9999))), "no pool 9999");
            assertRefused(() -> network.lesion(Lesion.ofRegion(new Region(8, 0, 3, 3))), "not inside");
        }
    }

    @Test
    void aRegionIsInPixelsAndReachesEveryLevel() {
        Description description =
                Description.of(new Size(64, 32), new Patches(40, 5, 1, 0.2)).sampled(2, 4);
        List<Stimulus> pictures = Samples.textures(30, 1, 0, 1);
        Stimulus probe = Placement.of(0, 0).sized(16).drawn(pictures.get(0));
        List<Trial> trials = Trial.of(List.of(probe), List.of(new Position(8, 8), new Position(40, 8)));
        try (Network network = Network.build(description, Seed.of(1))) {
            network.learn(Drift.of(pictures).looming(new Looming(16, 32)).frames(0), new Wired());
            List<Code> before = network.layers().codes(trials);
            network.lesion(Lesion.ofRegion(new Region(32, 0, 32, 32)));
            List<Code> after = network.layers().codes(trials);
            assertEquals(before.get(0), after.get(0));
            assertNotEquals(0, before.get(1).size());
            assertEquals(0, after.get(1).size());
        }
    }
}
