package org.tessera.network;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.nd4j.linalg.api.ndarray.INDArray;
import org.tessera.Samples;
import org.tessera.conjunction.Recognition;
import org.tessera.core.Position;
import org.tessera.core.Region;
import org.tessera.core.Seed;
import org.tessera.core.Size;
import org.tessera.experiment.Control;
import org.tessera.experiment.Protocol;
import org.tessera.fragment.Detections;
import org.tessera.fragment.Patches;
import org.tessera.measure.Layer;
import org.tessera.pooling.Code;
import org.tessera.pooling.Contiguity;
import org.tessera.stimulus.Drift;
import org.tessera.stimulus.Picture;
import org.tessera.stimulus.Stimulus;
import org.tessera.stimulus.Warp;
import org.tessera.tensor.FloatTensor;

/** A network with a scale is a plain one that is shown shrunk pictures, and speaks in pixels. */
class ScaleTest {
    private static final int SCALE = 3;
    private static final Description PLAIN = Description.of(new Size(34, 22), new Patches(48, 5, 1, 0.2));
    private static final List<Stimulus> LARGE = sized(Samples.blobs(24, 1), 48);
    private static final List<Stimulus> SMALL = sized(LARGE, 16);

    private static Network plain;
    private static Network scaled;

    @BeforeAll
    static void train() {
        plain = Network.build(PLAIN, Seed.of(1));
        scaled = Network.build(
                Description.of(new Size(101, 66), new Patches(48, 5, 1, 0.2)).sampled(SCALE, 1), Seed.of(1));
        plain.learn(Drift.of(SMALL).frames(30_000));
        scaled.learn(Drift.of(LARGE).frames(30_000));
        plain.teach(SMALL, new Position(1, 2));
        scaled.teach(LARGE, new Position(5, 6));
    }

    @AfterAll
    static void close() {
        plain.close();
        scaled.close();
    }

    @Test
    void everyLayerRespondsAlikeOnBothKindsOfUnit() {
        List<Trial> inPositions = Trial.of(SMALL, List.of(new Position(15, 4)));
        List<Trial> inPixels = Trial.of(LARGE, List.of(new Position(47, 13)));
        for (Layer layer : Layer.values()) {
            try (FloatTensor expected = layer.responses(plain, inPositions);
                    FloatTensor found = layer.responses(scaled, inPixels)) {
                assertEquals(expected.array(), found.array());
            }
        }
        List<Recognition> spiking = Units.Spiking.DEFAULT.recognize(scaled, inPixels);
        assertEquals(Units.Spiking.DEFAULT.recognize(plain, inPositions), spiking);
        assertEquals(
                Stimulus.labelsOf(LARGE),
                spiking.stream().map(Recognition::label).toList());
    }

    @Test
    void mapsAreAtStepsOfTheScale() {
        Detections found = plain.layers().detect(SMALL.get(0).pattern());
        Position at = new Position(found.at(0).x() + 4, found.at(0).y() + 2);
        INDArray map = scaled.responseMap(new Unit.Local(found.type(0), pixel(at, 2)), LARGE.get(0));
        assertArrayEquals(new long[] {7, 18}, map.shape());
        assertEquals(found.strength(0), map.getFloat(2, 4));
    }

    @Test
    void aSearchAnswersInPixels() {
        Sighting small = plain.find(SMALL.get(3), new Position(12, 5)).get(0);
        Sighting large = scaled.find(LARGE.get(3), new Position(36, 15)).get(0);
        Region window = Region.of(
                pixel(small.window().corner(), 0), small.window().size().scaled(SCALE, SCALE));
        assertEquals(new Sighting(LARGE.get(3).label(), small.score(), new Position(36, 15), window), large);
        try (Network levels = Network.build(PLAIN.sampled(1, 3), Seed.of(1))) {
            Samples.assertRefused(() -> levels.find(SMALL.get(0), Position.ORIGIN), "'levels'");
        }
    }

    @Test
    void anExplanationIsInPixels() {
        List<Explanation.Support> small = Explanation.of(plain, new Trial(SMALL.get(2), new Position(9, 1)))
                .supports();
        List<Explanation.Support> large = Explanation.of(scaled, new Trial(LARGE.get(2), new Position(27, 3)))
                .supports();
        assertEquals(
                small.stream().map(support -> pixel(support.at(), 1)).toList(),
                large.stream().map(Explanation.Support::at).toList());
        assertEquals(5 * SCALE, large.get(0).side());
    }

    @Test
    void aControlIsGivenPoolsWhereItIsTaught() {
        Protocol protocol = new Protocol(scaled.description(), List.of(), Drift.of(LARGE), Contiguity.DEFAULT);
        Position taught = new Position(51, 9);
        List<Integer> active = Control.untrained(Region.of(taught, new Size(48, 48)))
                .run(
                        scaled,
                        protocol,
                        twin ->
                                twin
                                        .layers()
                                        .codes(Trial.of(LARGE.subList(0, 1), List.of(taught, Position.ORIGIN)))
                                        .stream()
                                        .map(Code::size)
                                        .toList());
        Detections found = plain.layers().detect(SMALL.get(0).pattern());
        assertEquals(
                List.of(
                        (int) IntStream.range(0, found.count())
                                .map(found::type)
                                .distinct()
                                .count(),
                        0),
                active);
    }

    @Test
    void placesAreThoseOfASearchOfEveryCorner() {
        SplittableRandom random = new SplittableRandom(1);
        for (int round = 0; round < 200; round++) {
            Region region = new Region(random.nextInt(-3, 4), 2, random.nextInt(1, 12), random.nextInt(1, 12));
            Size size = new Size(random.nextInt(1, 9), random.nextInt(1, 9));
            int step = random.nextInt(1, 5);
            List<Position> fitting = IntStream.range(0, 144)
                    .mapToObj(k -> new Position(region.x() + k % 12 * step, region.y() + k / 12 * step))
                    .filter(at -> region.contains(Region.of(at, size)))
                    .toList();
            assertEquals(fitting, region.placesFor(size, step));
        }
    }

    private static Position pixel(Position position, int into) {
        return new Position(position.x() * SCALE + into, position.y() * SCALE + into);
    }

    private static List<Stimulus> sized(List<Stimulus> pictures, int side) {
        return pictures.stream()
                .map(one -> one.showing(Warp.resized(Picture.of(one.pattern()), new Size(side, side))))
                .toList();
    }
}
