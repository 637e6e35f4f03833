package org.tessera.network;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.tessera.Samples.assertRefused;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.nd4j.linalg.api.ndarray.INDArray;
import org.tessera.Samples;
import org.tessera.conjunction.Recognition;
import org.tessera.core.Position;
import org.tessera.core.Region;
import org.tessera.core.Seed;
import org.tessera.core.Size;
import org.tessera.fragment.Fragments;
import org.tessera.fragment.Joints;
import org.tessera.io.NetworkFile;
import org.tessera.measure.Answer;
import org.tessera.measure.PoolQuality;
import org.tessera.measure.Score;
import org.tessera.pooling.F2;
import org.tessera.pooling.Wired;
import org.tessera.stimulus.Drift;
import org.tessera.stimulus.LineShape;
import org.tessera.stimulus.Segment;
import org.tessera.stimulus.ShapeFamily;
import org.tessera.stimulus.Stimulus;
import org.tessera.tensor.IntTensor;
import org.tessera.tensor.Tensors;

class NetworkTest {
    private static final Position HOME = new Position(1, 1);

    @Test
    void aShapeTaughtAtOnePlaceIsNamedEverywhere(@TempDir Path folder) {
        List<Stimulus> shapes = ShapeFamily.DEFAULT.draw(20_100, Seed.of(1));
        List<Stimulus> novel = shapes.subList(0, 100);
        List<Stimulus> familiar = shapes.subList(100, shapes.size());
        Description description = Description.of(new Size(24, 24), new Fragments.Lines(Joints.TWO));

        try (Network network = Network.build(description, Seed.of(1))) {
            network.learn(Drift.of(familiar)); // until the pools stop improving
            network.teach(novel, new Position(2, 2));
            Recognition seen = network.recognize(novel.get(0), new Position(19, 17));
            INDArray map = network.responseMap(novel.get(0));
            NetworkFile.save(network, folder.resolve("shapes.tessera"));

            assertEquals("shape-0", seen.label());
            assertEquals(seen.score(), map.getDouble(17, 19));
            assertTrue(map.meanNumber().doubleValue() > 0.9);
        }
    }

    @Test
    void theSameSeedGivesTheSameBytesAndAnotherDoesNot() {
        try (Network first = Samples.trained();
                Network second = Samples.trained();
                Network other = Network.build(Samples.LINES, Seed.of(2))) {
            other.learn(Drift.of(Samples.FAMILIAR).frames(800_000));
            // Both seeds end with the right wiring, but by other paths.
            assertArrayEquals(Samples.bytes(first), Samples.bytes(second));
            assertNotEquals(
                    first.layers().tensors().get("stage-1/f2/rule/synapses").bytes(),
                    other.layers().tensors().get("stage-1/f2/rule/synapses").bytes());
        }
    }

    @Test
    void testingChangesNothingAndNoTrialDependsOnAnother() {
        try (Network network = Samples.trained()) {
            network.teach(Samples.NOVEL, HOME);
            byte[] before = Samples.bytes(network);
            List<Trial> trials = Trial.of(Samples.NOVEL, List.of(new Position(7, 6), new Position(-1, 3)));
            List<Recognition> together = network.recognize(trials);
            network.responseMap(Samples.NOVEL.get(0));
            network.encode(Samples.NOVEL, HOME);
            for (int k = trials.size() - 1; k >= 0; k--) {
                assertEquals(
                        together.get(k),
                        network.recognize(
                                trials.get(k).stimulus(), trials.get(k).at()));
            }
            assertArrayEquals(before, Samples.bytes(network));
        }
    }

    @Test
    void anF1UnitRespondsAtOnePlaceAndAWiredPoolAtAll() {
        Stimulus corner = Stimulus.named("corner", LineShape.of(new Segment(0, 0, 1, 0), new Segment(1, 0, 1, 1)));
        try (Network network = Network.build(Samples.LINES, Seed.of(1))) {
            network.learn(Drift.of(List.of(corner)), new Wired());
            INDArray local = network.responseMap(new Unit.Local(0, new Position(6, 2)), corner);
            assertArrayEquals(new long[] {8, 9}, local.shape());
            assertEquals(1, local.getDouble(2, 5));
            assertEquals(1, local.sumNumber().doubleValue());
            assertEquals(
                    72,
                    network.responseMap(new Unit.Pool(0), corner).sumNumber().doubleValue());
        }
    }

    @Test
    void poolsLearnedFromFaintDenseTexturesNameNewOnesElsewhere() {
        List<Stimulus> novel = Samples.textures(40, 2, 0.4f, 0.05f);
        try (Network network = Network.build(Samples.PATCHES, Seed.of(1))) {
            network.learn(Drift.of(Samples.textures(300, 1, 0.4f, 0.05f)).frames(300_000));
            network.teach(novel, HOME);
            List<Trial> trials = Trial.of(novel, List.of(new Position(12, 10), new Position(0, 9)));
            assertEquals(
                    1,
                    Score.accuracy(Answer.naming(trials, network.recognize(trials)))
                            .value());
            assertTrue(PoolQuality.mean(PoolQuality.of(network), PoolQuality::purity) > 0.98);
        }
    }

    @Test
    void poolsGrowInARegionAwayFromTheMiddleAndNowhereElse() {
        Region region = new Region(0, 0, 5, 9);
        try (Network network = Network.build(Samples.LINES, Seed.of(1))) {
            network.learn(Drift.of(Samples.FAMILIAR).frames(500_000).within(region));
            network.teach(Samples.NOVEL, HOME);
            assertEquals(
                    "shape-3",
                    network.recognize(Samples.NOVEL.get(3), new Position(2, 6)).label());
            for (int unit = 0; unit < network.layers().f2().units(); unit++) {
                assertTrue(network.layers().f2().owner(unit) == F2.NONE
                        || network.layers().f2().placeOf(unit) % 10 < 5);
            }
        }
    }

    @Test
    void tensorsOfAnotherRetinaAreNotRestored() {
        try (Network network = Network.build(Samples.LINES, Seed.of(1));
                Tensors tensors = new Tensors()) {
            tensors.put("stage-1/f2/owners", IntTensor.zeros(0, 4));
            assertRefused(() -> Layers.restore(Samples.LINES, network.history(), List.of(), tensors), "do not fit");
        }
    }

    @Test
    void theWrongKindOfStimulusAndAMissedRetinaAreRefused() {
        try (Network network = Samples.trained()) {
            byte[] before = Samples.bytes(network);
            assertRefused(() -> network.teach(Samples.textures(1, 1, 0, 1), HOME), "pictures", "line shapes");
            assertRefused(() -> network.learn(Drift.of(Samples.textures(1, 1, 0, 1))), "pictures");
            assertRefused(() -> network.teach(Samples.NOVEL, new Position(10, 0)), "at 10,0", "misses the 10x9 retina");
            assertRefused(() -> network.teach(Samples.NOVEL, new Position(0, Integer.MAX_VALUE)), "misses");
            assertArrayEquals(before, Samples.bytes(network));
        }
    }
}
