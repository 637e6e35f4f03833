package org.tessera;

import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.function.Executable;
import org.tessera.core.InputException;
import org.tessera.core.Seed;
import org.tessera.core.Size;
import org.tessera.experiment.Setup;
import org.tessera.fragment.Fragments;
import org.tessera.fragment.Joints;
import org.tessera.fragment.Patches;
import org.tessera.io.NetworkFile;
import org.tessera.io.Output;
import org.tessera.network.Description;
import org.tessera.network.Network;
import org.tessera.stimulus.Drift;
import org.tessera.stimulus.Moves;
import org.tessera.stimulus.Picture;
import org.tessera.stimulus.ShapeFamily;
import org.tessera.stimulus.Stimulus;

/** Small networks and stimuli that train in a moment. */
public final class Samples {
    public static final Description LINES = Description.of(new Size(10, 9), new Fragments.Lines(Joints.TWO));
    public static final Description PATCHES = Description.of(new Size(20, 18), new Patches(96, 5, 1, 0.2));

    private static final List<Stimulus> SHAPES = new ShapeFamily(3, Moves.KING, 4, 8).draw(2050, Seed.of(11));

    public static final List<Stimulus> NOVEL = SHAPES.subList(0, 50);
    public static final List<Stimulus> FAMILIAR = SHAPES.subList(50, SHAPES.size());

    private Samples() {}

    public static Network trained() {
        Network network = Network.build(LINES, Seed.of(1));
        network.learn(Drift.of(FAMILIAR).frames(800_000));
        return network;
    }

    /** Dense 8×8 textures, with grey levels from the darkest over a range. */
    public static List<Stimulus> textures(int count, long seed, float darkest, float range) {
        SplittableRandom random = new SplittableRandom(seed);
        return IntStream.range(0, count)
                .mapToObj(k -> {
                    float[] grey = new float[64];
                    IntStream.range(0, grey.length).forEach(p -> grey[p] = darkest + range * random.nextInt(16) / 16);
                    return Stimulus.named("texture-" + k, new Picture(new Size(8, 8), grey));
                })
                .toList();
    }

    /** The bytes of a network's file. */
    public static byte[] bytes(Network network) {
        try {
            Path file = Files.createTempFile("network", ".tessera");
            NetworkFile.save(network, Output.file(file, true));
            byte[] bytes = Files.readAllBytes(file);
            Files.delete(file);
            return bytes;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** A folder of outside data. The test is skipped without it. */
    public static Path data(String name) {
        Path folder = Path.of(System.getenv().getOrDefault("TESSERA_DATA", "no-data"), name);
        assumeTrue(Files.isDirectory(folder), "needs " + name + " under TESSERA_DATA");
        return folder;
    }

    /** Checks that work is refused with a message that has all these words. */
    public static void assertRefused(Executable work, String... words) {
        String message = assertThrows(InputException.class, work).getMessage();
        for (String word : words) {
            assertTrue(message.contains(word), message);
        }
    }

    /** Pictures of 16x16, each a few soft spots on black. */
    public static List<Stimulus> blobs(int count, long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        List<Picture> pictures = new ArrayList<>();
        while (pictures.size() < count) {
            float[] grey = new float[16 * 16];
            for (int spot = 0; spot < 7; spot++) {
                double x = random.nextDouble(3, 12);
                double y = random.nextDouble(3, 12);
                for (int pixel = 0; pixel < grey.length; pixel++) {
                    double light = 1 - Math.hypot(pixel % 16 - x, pixel / 16 - y) / 2;
                    grey[pixel] = (float) Math.max(grey[pixel], light);
                }
            }
            pictures.add(new Picture(new Size(16, 16), grey));
        }
        return Stimulus.numbered("blob-", pictures);
    }

    /** A network after a setup's drift, all at one go. */
    public static Network trained(Setup setup, Network learner) {
        learner.learn(setup.drift(learner.history().seed()), setup.training().rule());
        return learner;
    }
}
