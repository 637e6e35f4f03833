package org.tessera.fragment;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.tessera.Samples.assertRefused;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.math3.stat.correlation.PearsonsCorrelation;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.tessera.Samples;
import org.tessera.core.Position;
import org.tessera.core.Progress;
import org.tessera.core.Region;
import org.tessera.core.Seed;
import org.tessera.core.Size;
import org.tessera.stimulus.Drift;
import org.tessera.stimulus.Pattern;
import org.tessera.stimulus.Picture;
import org.tessera.tensor.Tensors;

class PatchesTest {
    private static final List<Pattern> PICTURES =
            Drift.of(Samples.textures(40, 1, 0, 1)).patterns();

    private final Tensors tensors = new Tensors();
    private final PatternLibrary library =
            (PatternLibrary) new Patches(50, 3, 2, 0.2).library(tensors, new Size(16, 16));

    @BeforeEach
    void learn() {
        library.learn(PICTURES, Seed.of(1), Progress.SILENT);
    }

    @AfterEach
    void close() {
        tensors.close();
    }

    private Detections detect(Pattern picture) {
        return library.detect(List.of(picture), Progress.SILENT).get(0);
    }

    @Test
    void theWinnerIsThePatchWithTheHighestCorrelation() {
        Picture picture = (Picture) PICTURES.get(3);
        Detections found = detect(picture);
        assertTrue(found.count() > 30);
        for (int k = 0; k < found.count(); k++) {
            double[] seen = smoothedSamples(picture, found.at(k));
            double[] correlations = IntStream.range(0, library.size())
                    .mapToObj(type -> library.picture(type).orElseThrow().greys())
                    .map(patch -> IntStream.range(0, patch.length)
                            .mapToDouble(p -> patch[p])
                            .toArray())
                    .mapToDouble(patch -> new PearsonsCorrelation().correlation(seen, patch))
                    .toArray();
            assertEquals(Arrays.stream(correlations).max().orElseThrow(), correlations[found.type(k)], 1e-3);
            assertEquals(correlations[found.type(k)], found.strengths[k], 1e-3);
        }
    }

    @Test
    void brightnessAndContrastChangeNothing() {
        Pattern faint = Samples.textures(1, 1, 0.5f, 1 / 64f).get(0).pattern();
        assertArrayEquals(detect(PICTURES.get(0)).types, detect(faint).types);
    }

    @Test
    void aPictureGivesTheSameBitsAloneAsInABatch() {
        List<Detections> together = library.detect(PICTURES, Progress.SILENT);
        for (int k = 0; k < PICTURES.size(); k++) {
            assertArrayEquals(detect(PICTURES.get(k)).types, together.get(k).types);
            assertArrayEquals(detect(PICTURES.get(k)).strengths, together.get(k).strengths);
        }
    }

    @Test
    void aBlankPictureHasNoFragmentsAndTeachesNone() {
        Picture blank = new Picture(new Size(4, 4), new float[16]);
        assertEquals(0, detect(blank).count());
        try (Tensors others = new Tensors()) {
            PatternLibrary empty = (PatternLibrary) new Patches(50, 3, 2, 0.2).library(others, new Size(16, 16));
            assertRefused(() -> empty.learn(List.of(blank), Seed.of(1), Progress.SILENT), "blank");
        }
    }

    /** 3×3 samples two pixels apart, each the sum of 3×3 pixels, with the background beyond the edges. */
    private static double[] smoothedSamples(Picture picture, Position at) {
        double[] samples = new double[9];
        for (int sample = 0; sample < 9; sample++) {
            for (int pixel = 0; pixel < 9; pixel++) {
                int x = at.x() + 2 * (sample % 3 - 1) + pixel % 3 - 1;
                int y = at.y() + 2 * (sample / 3 - 1) + pixel / 3 - 1;
                samples[sample] += Region.of(picture.size()).contains(x, y) ? picture.grey(x, y) : picture.background();
            }
        }
        return samples;
    }
}
