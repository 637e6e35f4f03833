package org.tessera.network;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tessera.Samples;
import org.tessera.core.Position;
import org.tessera.core.Region;
import org.tessera.core.Seed;
import org.tessera.io.NetworkFile;
import org.tessera.pooling.Contiguity;
import org.tessera.pooling.Rule;
import org.tessera.pooling.Wired;
import org.tessera.stimulus.Drift;
import org.tessera.stimulus.LineShape;
import org.tessera.stimulus.Segment;
import org.tessera.stimulus.Stimulus;

class PracticeTest {
    // Each has one fragment, at its own corner.
    private static final Stimulus OLD =
            Stimulus.named("old", LineShape.of(new Segment(0, 0, 1, 0), new Segment(0, 0, 0, 1)));
    private static final Stimulus NEW =
            Stimulus.named("new", LineShape.of(new Segment(0, 0, 1, 0), new Segment(0, 0, 1, 1)));

    private static final Region PLACE = new Region(1, 2, 5, 5);
    private static final Drift PRACTICE = Drift.of(List.of(NEW)).frames(20_000).within(PLACE);

    private static Network experienced(boolean scrambled) {
        Network network = Network.build(Samples.LINES.scrambled(scrambled), Seed.of(1));
        network.learn(Drift.of(List.of(OLD)).frames(1), new Wired());
        return network;
    }

    /** Checks at every position that a shape excites F1, and drives a pool, inside a region and nowhere else. */
    private static void assertSeenOnlyIn(Region region, Stimulus shape, Network network) {
        for (Position at : Region.of(network.retina()).placesFor(shape.pattern().size())) {
            int expected = region.contains(at.x(), at.y()) ? 1 : 0;
            List<Trial> trial = List.of(new Trial(shape, at));
            assertEquals(
                    expected,
                    network.layers().show(trial, frames -> frames.get(0).size()).get(0),
                    "F1 at " + at);
            assertEquals(expected, network.layers().codes(trial).get(0).size(), "F2 at " + at);
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aNewFragmentHasDetectorsOnlyWhereItWasSeenWhateverTheRule(boolean scrambled) {
        for (Rule rule : List.of(Contiguity.DEFAULT, new Wired())) {
            try (Network network = experienced(scrambled)) {
                network.practise(PRACTICE, rule);
                assertSeenOnlyIn(PLACE, NEW, network);
                assertSeenOnlyIn(Region.of(network.retina()), OLD, network);
            }
        }
    }

    @Test
    void theLimitIsSavedAndLaterDriftLiftsIt(@TempDir Path folder) {
        try (Network network = experienced(false)) {
            network.practise(PRACTICE, Contiguity.DEFAULT);
            NetworkFile.save(network, folder.resolve("n"));
        }
        try (Network network = NetworkFile.load(folder.resolve("n"))) {
            assertSeenOnlyIn(PLACE, NEW, network);
            network.learn(Drift.of(List.of(NEW)).frames(40_000));
            assertSeenOnlyIn(Region.of(network.retina()), NEW, network);
        }
    }

    @Test
    void aCopyLearnsWithoutChangingItsOriginal() {
        try (Network network = experienced(false)) {
            network.teach(List.of(OLD), new Position(0, 0));
            byte[] before = Samples.bytes(network);
            try (Network copy = network.copy()) {
                assertArrayEquals(before, Samples.bytes(copy));
                copy.practise(PRACTICE, Contiguity.DEFAULT);
            }
            assertArrayEquals(before, Samples.bytes(network));
        }
    }
}
