package org.tessera.workbench;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.nd4j.linalg.api.ndarray.INDArray;
import org.tessera.Emblems;
import org.tessera.Samples;
import org.tessera.core.Position;
import org.tessera.core.Region;
import org.tessera.core.Seed;
import org.tessera.core.Size;
import org.tessera.fragment.Patches;
import org.tessera.network.Description;
import org.tessera.network.Network;
import org.tessera.stimulus.Looming;
import org.tessera.stimulus.Picture;
import org.tessera.stimulus.Stimulus;
import org.tessera.stimulus.Warp;

class ChosenNetworkTest {
    @Test
    void picturesOfAnySizeGetRoomToMoveAndABoundedF1() {
        SplittableRandom random = new SplittableRandom(1);
        for (int round = 0; round < 20; round++) {
            Size size = new Size(1 + random.nextInt(1 << random.nextInt(3, 10)), 1 + random.nextInt(300));
            Picture photograph = Emblems.scene(size, round);
            Description network = ChosenNetwork.of(List.of(round % 2 == 0 ? photograph : drawing(size, false)))
                    .network();
            assertTrue(Region.of(network.retina()).contains(Region.of(size.scaled(2, 2))), size::toString);
            long types = network.stages().stream()
                    .mapToInt(stage -> stage.fragments().mostTypes())
                    .sum();
            assertTrue(types * network.pyramid().sheet().area() <= 12_000_000, size::toString);
            assertEquals(Optional.empty(), network.tooFineFor(size));
        }
    }

    @Test
    void aMarginDoesNotCoarsenTheScale() {
        Picture figure = drawing(new Size(60, 60), false);
        Picture framed =
                Warp.pasted(figure, new Position(40, 40), 0, new Picture(new Size(150, 150), new float[22_500]));
        assertEquals(2, ChosenNetwork.of(List.of(figure)).network().scale());
        assertEquals(2, ChosenNetwork.of(List.of(framed)).network().scale());
    }

    @Test
    void aGratingGetsAtLeastTwoSamplesToAStripe() {
        for (int period : new int[] {6, 10, 16}) {
            float[] grey = new float[128 * 128];
            for (int pixel = 0; pixel < grey.length; pixel++) {
                double radius = Math.hypot(pixel % 128 - 64, pixel / 128 - 64);
                double wave = Math.sin(2 * Math.PI * (pixel % 128) / period);
                grey[pixel] = (float) (0.5 + 0.5 * wave * Math.exp(-radius * radius / 1200));
            }
            Description network = ChosenNetwork.of(List.of(new Picture(new Size(128, 128), grey)))
                    .network();
            int spacing = ((Patches) network.stages().get(0).fragments()).spacing();
            assertTrue(2 * network.scale() * spacing <= period, period + ": " + network);
        }
    }

    @Test
    void onlyDrawingsOfMixedSizesLoom() {
        Size small = new Size(64, 64);
        Size large = new Size(128, 128);
        ChosenNetwork mixed = ChosenNetwork.of(List.of(drawing(small, true), drawing(large, true)));
        assertEquals(Optional.of(new Looming(64, 128)), mixed.looming());
        assertEquals(4, mixed.network().levels());
        assertEquals(
                1,
                ChosenNetwork.of(List.of(Emblems.scene(small, 1), Emblems.scene(large, 2)))
                        .network()
                        .levels());
    }

    @Test
    void aFigureAndItsNegativeShareOneStageAndDifferInAnother() {
        List<Stimulus> both =
                Stimulus.numbered("", List.of(drawing(new Size(16, 16), true), drawing(new Size(16, 16), false)));
        Description chosen = ChosenNetwork.of(Stimulus.patternsOf(both)).network();
        try (Network network = Network.build(chosen.with(Description.PositionPooling.WIRED), Seed.of(1))) {
            network.teach(both, Position.ORIGIN);
            INDArray codes = network.encode(both, Position.ORIGIN);
            int first = network.layers().f2().pools();
            float[][] rows = codes.toFloatMatrix();
            assertArrayEquals(Arrays.copyOf(rows[0], first), Arrays.copyOf(rows[1], first), 0.01f);
            assertEquals(List.of(), network.layers().conjunctions().twins());
        }
    }

    private static Picture drawing(Size size, boolean dark) {
        float[] greys = Warp.resized(Picture.of(Samples.blobs(1, 3).get(0).pattern()), size)
                .greys();
        IntStream.range(0, greys.length).filter(k -> dark).forEach(k -> greys[k] = 1 - greys[k]);
        return new Picture(size, greys);
    }
}
