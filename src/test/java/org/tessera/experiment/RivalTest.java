package org.tessera.experiment;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.tessera.Samples.assertRefused;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.tessera.core.Position;
import org.tessera.core.Progress;
import org.tessera.core.Seed;
import org.tessera.core.Size;
import org.tessera.io.Table;
import org.tessera.stimulus.Display;
import org.tessera.stimulus.Picture;
import org.tessera.stimulus.Warp;

class RivalTest {
    private static final Config SHAPES = Config.load(Path.of("configs/tutorial.yaml"))
            .set("stimuli.familiar", "100")
            .set("stimuli.novel", "20")
            .set("training.rule", "wired")
            .set("test", "{controls: [], curve-points: 1}");

    private static Result run(Config config, Function<Picture, float[]> model) {
        Rival rival = new Rival("other", retinas -> retinas.stream().map(model).toArray(float[][]::new));
        return config.resolve().experiment().run(Seed.of(1), List.of(rival), Progress.SILENT);
    }

    private static double metric(Result result, String name) {
        return result.metrics().get(name).doubleValue();
    }

    /** The pixels from the corner of the ink on, which are the same wherever it is. */
    private static float[] aligned(Picture retina) {
        Position corner = retina.ink(0.01).corner();
        Picture blank = new Picture(new Size(16, 16), new float[256]);
        return Warp.pasted(retina, new Position(-corner.x(), -corner.y()), 0, blank)
                .greys();
    }

    @Test
    void invariantFeaturesTransferOnTheSameTrialsAndRawPixelsDoNot() {
        Result invariant = run(SHAPES, RivalTest::aligned);
        assertEquals(1, metric(invariant, "rival_other_accuracy"));
        assertEquals(1, metric(invariant, "rival_other_cosine_score"), 1e-5);
        Table trials = invariant.tables().get("trials");
        for (String column : List.of("stimulus", "x", "y")) {
            assertEquals(
                    trials.where("condition", "main").texts(column),
                    trials.where("condition", "rival-other").texts(column));
        }
        Result raw = run(SHAPES, Picture::greys);
        assertEquals(1, metric(raw, "rival_other_accuracy_at_taught_place"));
        assertTrue(metric(raw, "rival_other_accuracy") < 0.2);
    }

    @Test
    void featuresThatAreNeverZeroSucceedByCosineOrByTheNetworksLearnedSimilarity() {
        Function<Picture, float[]> dense = retina -> {
            float[] features = aligned(retina);
            IntStream.range(0, features.length).forEach(k -> features[k] = -1 - features[k]);
            return features;
        };
        Result byOverlap = run(SHAPES, dense);
        assertEquals(1.0 / 20, metric(byOverlap, "rival_other_accuracy"));
        assertEquals(1, metric(byOverlap, "rival_other_cosine_accuracy"));
        Result learned = run(SHAPES.set("network.conjunctions.similarity", "correlation"), dense);
        assertEquals(1, metric(learned, "rival_other_accuracy"));
    }

    @Test
    void aPictureLiesAtItsPlaceOnItsOwnBackground() {
        Picture dot = new Picture(new Size(3, 3), new float[] {1, 1, 1, 1, 0, 1, 1, 1, 1});
        float[] expected = new float[6 * 4];
        Arrays.fill(expected, 1);
        expected[2 * 6 + 4] = 0;
        assertArrayEquals(
                expected, Display.of(dot, new Position(3, 1), new Size(6, 4)).greys());
    }

    @Test
    void featuresThatCannotBeReadAreRefused() {
        assertRefused(() -> run(SHAPES, retina -> new float[] {Float.NaN}), "'other'", "NaN");
        assertRefused(() -> run(SHAPES, retina -> new float[0]), "no features");
        AtomicInteger width = new AtomicInteger();
        assertRefused(() -> run(SHAPES, retina -> new float[width.incrementAndGet()]), "1 features", "2 for another");
    }
}
