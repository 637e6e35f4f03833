package org.tessera.stimulus;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.tessera.Movies;
import org.tessera.core.Region;
import org.tessera.core.Seed;
import org.tessera.core.Size;

class CameraTest {
    private static Picture spot() {
        float[] grey = new float[81];
        grey[40] = 1;
        return new Picture(new Size(9, 9), grey);
    }

    /** The total light, and where its centre is. */
    private static double[] light(Picture picture) {
        double[] sums = new double[3];
        float[] grey = picture.greys();
        for (int k = 0; k < grey.length; k++) {
            sums[0] += grey[k];
            sums[1] += grey[k] * (k % picture.size().width());
            sums[2] += grey[k] * (k / picture.size().width());
        }
        return sums;
    }

    private static Picture snapshot(Camera camera, Picture picture) {
        return (Picture) camera.snapshots(List.of(Stimulus.named("a", picture)), Seed.of(1))
                .get(0)
                .pattern();
    }

    @Test
    void aPictureKeepsItsLightAndMovesByFractionsWithinTheStep() {
        List<Picture> film = new Camera(1.5, 0, 0).film(List.of(spot()), Seed.of(1));
        for (int t = 1; t < 16; t++) {
            double[] before = light(film.get(t - 1));
            double[] now = light(film.get(t));
            assertEquals(1, now[0], 1e-5);
            assertEquals(1, Math.hypot(now[1] - before[1], now[2] - before[2]), 0.5001);
            assertNotEquals(Math.rint(now[1]), now[1], 1e-4);
        }
    }

    @Test
    void noiseHasItsStandardDeviation() {
        float[] grey = new float[10_000];
        Arrays.fill(grey, 0.5f);
        float[] seen = snapshot(new Camera(0, 0.03, 0), new Picture(new Size(100, 100), grey))
                .greys();
        double squares = IntStream.range(0, seen.length)
                .mapToDouble(k -> Math.pow(seen[k] - 0.5, 2))
                .average()
                .orElseThrow();
        assertEquals(0.03, Math.sqrt(squares), 0.001);
    }

    @Test
    void theBackgroundShowsRoundADrawingButNotThroughAPhotograph() {
        assertEquals(0, snapshot(new Camera(0, 0, 0), spot()).grey(1, 1));
        assertEquals(0.25, snapshot(new Camera(0, 0, 0.5), spot()).grey(1, 1), 0.21);
        Picture photograph = Movies.pan(1, 1, 0).get(0);
        Region inside = new Region(1, 1, 46, 46);
        assertEquals(
                Warp.cut(snapshot(new Camera(0, 0, 0), photograph), inside),
                Warp.cut(snapshot(new Camera(0, 0, 1), photograph), inside));
    }
}
