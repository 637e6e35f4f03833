package org.tessera.motion;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.Set;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.tessera.Samples;
import org.tessera.core.Position;
import org.tessera.core.Progress;
import org.tessera.core.Region;
import org.tessera.core.Size;
import org.tessera.stimulus.Disruption;
import org.tessera.stimulus.Drift;
import org.tessera.stimulus.Looming;
import org.tessera.stimulus.Picture;
import org.tessera.stimulus.Pyramid;

class LoomingStillsTest {
    private static final Size RETINA = new Size(32, 32);
    private static final Pyramid PYRAMID = new Pyramid(RETINA, 4);
    private static final Footage FOOTAGE =
            Footage.of(Drift.of(Samples.blobs(20, 1)).looming(new Looming(10, 20)), PYRAMID, Progress.SILENT);

    /** How many places were followed, and how many of those into another level. Each must show what it did. */
    private static int[] followed(Set<Disruption> disruptions) {
        int[] counts = new int[2];
        for (int seed = 0; seed < 30; seed++) {
            Shot shot = FOOTAGE.shoot(Region.of(RETINA), disruptions, new SplittableRandom(seed));
            for (int time = 1; time < shot.frames(); time++) {
                for (int level = 0; level < PYRAMID.levels(); level++) {
                    for (Position at : PYRAMID.level(level).placesFor(new Size(1, 1))) {
                        float dx = shot.flow(time).dx(at.x(), at.y());
                        if (!Float.isNaN(dx)) {
                            int y = at.y() + (int) shot.flow(time).dy(at.x(), at.y());
                            assertEquals(grey(shot, time - 1, at.x(), at.y()), grey(shot, time, at.x() + (int) dx, y));
                            counts[0]++;
                            counts[1] += PYRAMID.levelAt(y) == level ? 0 : 1;
                        }
                    }
                }
            }
        }
        return counts;
    }

    private static float grey(Shot shot, int time, int x, int y) {
        int level = PYRAMID.levelAt(y);
        Picture view = (Picture) FOOTAGE.views().get(shot.pattern(time) + level);
        Position corner = PYRAMID.corner(shot.sweep().xAt(time), shot.sweep().yAt(time), level);
        return Region.of(corner, view.size()).contains(x, y) ? view.grey(x - corner.x(), y - corner.y()) : 0;
    }

    @Test
    void expansionIsReadAsAStepToAnotherLevel() {
        int[] counts = followed(Set.of());
        assertTrue(counts[1] > counts[0] / 50, Arrays.toString(counts));
    }

    @Test
    void withNoLoomingNothingChangesLevel() {
        int[] counts = followed(Set.of(Disruption.NO_LOOMING));
        assertTrue(counts[0] > 0);
        assertEquals(0, counts[1]);
    }

    @Test
    void nothingIsFollowedFromOnePictureToAnother() {
        assertEquals(0, followed(Set.of(Disruption.SHUFFLED))[0]);
    }
}
