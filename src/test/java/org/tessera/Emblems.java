package org.tessera;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.tessera.core.Parameters;
import org.tessera.core.Region;
import org.tessera.core.Seed;
import org.tessera.core.Size;
import org.tessera.io.Trees;
import org.tessera.network.Description;
import org.tessera.stimulus.Picture;
import org.tessera.stimulus.Stimulus;
import org.tessera.stimulus.Warp;

/** A class for tests: a bright ring over a dark bar, on clutter. */
public final class Emblems {
    public static final Size CROP = new Size(24, 32);

    public static final String NETWORK = """
            retina: [20, 20]
            crops: {distortions: 1, misframed: 2}
            conjunctions: {tonic: 2}
            stages:
              fine: {f1: {kind: subimages, choice: informative, count: 20, appearances: 2, reach: 2, samples: 7}}
              coarse: {f1: {kind: subimages, choice: informative, count: 15, reach: 2, samples: 7, spacing: 2, step: 1}}
            """;

    private Emblems() {}

    public static Description describe(String yaml) {
        return Parameters.read((Map<?, ?>) Trees.parseYaml(yaml), Description.class);
    }

    /** Clutter, with an emblem filling each of some regions. */
    public static Picture scene(Size size, long seed, Region... emblems) {
        SplittableRandom random = Seed.of(seed).random();
        Size coarse = size.scaled(0.3, 0.3);
        float[] blobs = new float[coarse.area()];
        IntStream.range(0, blobs.length).forEach(k -> blobs[k] = 0.3f + 0.4f * random.nextFloat());
        float[] grey = Warp.resized(new Picture(coarse, blobs), size).greys();
        for (Region in : emblems) {
            for (int pixel = 0; pixel < grey.length; pixel++) {
                double u = (pixel % size.width() + 0.5 - in.x()) / in.width();
                double v = (pixel / size.width() + 0.5 - in.y()) / in.height();
                if (Math.abs(Math.hypot(u - 0.5, (v - 0.33) * 4 / 3) - 0.27) < 0.07) {
                    grey[pixel] = 1;
                } else if (Math.abs(u - 0.5) < 0.38 && Math.abs(v - 0.8) < 0.07) {
                    grey[pixel] = 0;
                }
            }
        }
        return new Picture(size, grey);
    }

    /** Crops of two sizes, half of them emblems and half background. */
    public static List<Stimulus> crops(int count, long seed) {
        return IntStream.range(0, count)
                .mapToObj(k -> {
                    Size size = k % 4 < 2 ? new Size(18, 24) : new Size(32, 43);
                    String label = k % 2 == 0 ? "emblem" : "background";
                    Picture crop = k % 2 == 0 ? scene(size, seed + k, Region.of(size)) : scene(size, seed + k);
                    return new Stimulus(label + "/" + k + ".png", label, crop);
                })
                .toList();
    }

    /** Saves each picture under its name. */
    public static void write(List<Stimulus> pictures, Path folder) throws IOException {
        for (Stimulus stimulus : pictures) {
            Picture picture = (Picture) stimulus.pattern();
            BufferedImage image =
                    new BufferedImage(picture.size().width(), picture.size().height(), BufferedImage.TYPE_BYTE_GRAY);
            for (int pixel = 0; pixel < picture.size().area(); pixel++) {
                int x = pixel % image.getWidth();
                int y = pixel / image.getWidth();
                image.getRaster().setSample(x, y, 0, Math.round(255 * picture.grey(x, y)));
            }
            Path file = folder.resolve(stimulus.name());
            Files.createDirectories(file.getParent());
            ImageIO.write(image, "png", file.toFile());
        }
    }
}
