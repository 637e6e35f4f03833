package org.tessera.stimulus;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.tessera.Samples.assertRefused;

import java.util.Collections;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.tessera.Samples;
import org.tessera.core.Position;
import org.tessera.core.Region;
import org.tessera.core.Size;

class PyramidTest {
    @Test
    void everyThirdLevelIsHalfAsWide() {
        Pyramid pyramid = new Pyramid(new Size(64, 32), 7);
        assertEquals(new Size(32, 16), pyramid.level(3).size());
        assertEquals(new Size(16, 8), pyramid.level(6).size());
    }

    @Test
    void oneLevelIsTheRetinaItself() {
        Pyramid pyramid = new Pyramid(new Size(9, 5), 1);
        Picture picture = new Picture(new Size(2, 1), new float[] {0, 1});
        assertEquals(new Size(9, 5), pyramid.sheet());
        assertEquals(new Position(-3, 4), pyramid.corner(-3, 4, 0));
        assertEquals(picture, pyramid.view(picture, 1, 0));
    }

    @Test
    void levelsKeepApartAndHoldWhateverIsOnTheRetina() {
        SplittableRandom random = new SplittableRandom(1);
        for (int trial = 0; trial < 300; trial++) {
            Size retina = new Size(random.nextInt(4, 90), random.nextInt(4, 90));
            Pyramid pyramid = new Pyramid(retina, random.nextInt(2, 13));
            int x = random.nextInt(retina.width());
            int y = random.nextInt(retina.height());
            Region part =
                    new Region(x, y, random.nextInt(retina.width() - x) + 1, random.nextInt(retina.height() - y) + 1);
            for (int level = 0; level < pyramid.levels(); level++) {
                Region own = pyramid.level(level);
                assertTrue(Region.of(pyramid.sheet()).contains(own));
                assertTrue(own.contains(pyramid.part(part, level)));
                assertEquals(own, pyramid.part(Region.of(retina), level));
                assertEquals(level, pyramid.levelAt(own.y() + own.height() - 1));
                assertFalse(level > 0 && own.overlaps(pyramid.level(level - 1)));
                Position seen = pyramid.onRetina(
                        pyramid.part(part, level).x(), pyramid.part(part, level).y());
                assertTrue(seen.distanceTo(part.corner()) <= Pyramid.growth(level));
            }
        }
    }

    @Test
    void loomingThatIsTooSmallOrTooLargeIsRefusedBeforeAnyViewIsMade() {
        Drift one = Drift.of(Samples.blobs(1, 1));
        Drift many = Drift.of(Collections.nCopies(3000, Samples.blobs(1, 1).get(0)));
        Pyramid pyramid = new Pyramid(new Size(100, 60), 7);
        new DriftOnLevels(one.looming(new Looming(4, 6.01)), pyramid).requireLegible();
        assertRefused(
                () -> new DriftOnLevels(one.looming(new Looming(4, 5.9)), pyramid).requireLegible(), "fewer 'levels'");
        DriftOnLevels.requireSuits(one.looming(new Looming(4, 400)), pyramid);
        assertRefused(() -> DriftOnLevels.requireSuits(one.looming(new Looming(4, 401)), pyramid), "4 times");
        // Each picture's views hold 2.7 times the pixels of its largest.
        DriftOnLevels.requireSuits(many.looming(new Looming(4, 220)), pyramid);
        assertRefused(
                () -> DriftOnLevels.requireSuits(many.looming(new Looming(4, 225)), pyramid), "400,000,000 pixels");
    }
}
