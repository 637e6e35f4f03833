package org.tessera.recording;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.MemoryCacheImageInputStream;
import org.junit.jupiter.api.Test;
import org.tessera.core.Seed;
import org.tessera.core.Size;
import org.tessera.fragment.Fragments;
import org.tessera.fragment.Joints;
import org.tessera.network.Description;
import org.tessera.network.Network;
import org.tessera.plot.Bitmaps;
import org.tessera.stimulus.Drift;
import org.tessera.stimulus.Moves;
import org.tessera.stimulus.ShapeFamily;
import org.tessera.stimulus.Stimulus;

class GrowthTest {
    private final List<Stimulus> shapes = new ShapeFamily(3, Moves.KING, 4, 6).draw(2000, Seed.of(1));
    private final Drift drift = Drift.of(shapes).frames(200_000);

    private Network untrained() {
        Network network = Network.build(Description.of(new Size(7, 7), new Fragments.Lines(Joints.TWO)), Seed.of(1));
        network.layers().learnFragments(drift);
        return network;
    }

    @Test
    void aFieldGrowsFromOnePlaceToThePoolsResponseMap() {
        try (Network network = untrained()) {
            FieldGrowth field = new FieldGrowth(network, shapes.get(0));
            network.learn(drift);
            field.snap(200_000);

            assertEquals(
                    1,
                    Arrays.stream(field.table().where("frames", "0").numbers("response"))
                            .sum());
            double[] grown = field.table().where("frames", "200000").numbers("response");
            assertArrayEquals(
                    network.responseMap(field.pool(), shapes.get(0)).ravel().toDoubleVector(), grown);
            assertTrue(Arrays.stream(grown).sum() > 10);
        }
    }

    @Test
    void anAnimationHasAFrameOfOneSizeForEachChange() throws IOException {
        try (Network network = untrained()) {
            PoolAnimation animation = new PoolAnimation(network, drift.patterns());
            animation.snap(1);
            network.learn(drift);
            animation.snap(200_000);

            ImageReader gif = ImageIO.getImageReadersByFormatName("gif").next();
            gif.setInput(new MemoryCacheImageInputStream(new ByteArrayInputStream(Bitmaps.gif(animation.frames()))));
            assertEquals(2, gif.getNumImages(true));
            assertEquals(List.of(gif.getWidth(0), gif.getHeight(0)), List.of(gif.getWidth(1), gif.getHeight(1)));
            assertTrue(coloured(gif.read(1)) > 10 * coloured(gif.read(0)));
        }
    }

    private static long coloured(BufferedImage image) {
        return Arrays.stream(image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth()))
                .filter(rgb -> (rgb & 0xFF) != (rgb >> 16 & 0xFF))
                .count();
    }
}
