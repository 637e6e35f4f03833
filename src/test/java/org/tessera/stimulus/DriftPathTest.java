package org.tessera.stimulus;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.tessera.Samples.assertRefused;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.tessera.core.Position;
import org.tessera.core.Region;
import org.tessera.core.Size;

class DriftPathTest {
    private static final Region REGION = new Region(2, 3, 5, 4);

    @Property
    void aSweepRunsFromJustInViewToJustOutOfIt(
            @ForAll boolean broadside,
            @ForAll long seed,
            @ForAll @IntRange(min = 1, max = 9) int width,
            @ForAll @IntRange(min = 1, max = 9) int height) {
        Size size = new Size(width, height);
        Pass sweep =
                (broadside ? DriftPath.BROADSIDE : DriftPath.STRAIGHT).draw(size, REGION, new SplittableRandom(seed));
        for (int t = -1; sweep.frames() > 1 && t <= sweep.frames(); t++) {
            Position at = new Position(
                    sweep.xAt(0) + t * step(sweep, 1).x(),
                    sweep.yAt(0) + t * step(sweep, 1).y());
            assertEquals(t >= 0 && t < sweep.frames(), REGION.overlaps(Region.of(at, size)));
        }
    }

    @Test
    void straightDriftVisitsEveryPositionEquallyInEightDirections() {
        SplittableRandom random = new SplittableRandom(1);
        Map<Position, Integer> visits = new HashMap<>();
        Set<Position> directions = new HashSet<>();
        for (int k = 0; k < 100_000; k++) {
            Pass sweep = DriftPath.STRAIGHT.draw(new Size(1, 1), REGION, random);
            IntStream.range(1, sweep.frames()).forEach(t -> directions.add(step(sweep, t)));
            for (int t = 0; t < sweep.frames(); t++) {
                visits.merge(new Position(sweep.xAt(t), sweep.yAt(t)), 1, Integer::sum);
            }
        }
        assertEquals(8, directions.size());
        assertEquals(20, visits.size());
        // A position lies on one of 4 rows, one of 5 columns, and one of 8 lines in each diagonal direction.
        double expected = 100_000 * (2 / 4.0 + 2 / 5.0 + 4 / 8.0) / 8;
        visits.values().forEach(count -> assertEquals(expected, count, 0.03 * expected));
    }

    @Test
    void wanderingUsesThreeSpeedsAndTurnsOnAFifthOfTheFrames() {
        SplittableRandom random = new SplittableRandom(1);
        Set<Position> steps = new HashSet<>();
        double turns = 0;
        int frames = 0;
        for (int k = 0; k < 500; k++) {
            Pass sweep = DriftPath.WINDOW.draw(new Size(2000, 2000), REGION, random);
            for (int t = 2; t < sweep.frames(); t++, frames++) {
                assertTrue(new Region(sweep.xAt(t), sweep.yAt(t), 2000, 2000).contains(REGION));
                steps.add(step(sweep, t));
                turns += step(sweep, t).equals(step(sweep, t - 1)) ? 0 : 1;
            }
        }
        assertEquals(24, steps.size());
        assertEquals(0.2 * 23 / 24, turns / frames, 0.01);
        assertRefused(() -> DriftPath.WINDOW.draw(new Size(5, 9), REGION, random), "larger pictures");
    }

    private static Position step(Pass sweep, int t) {
        return new Position(sweep.xAt(t) - sweep.xAt(t - 1), sweep.yAt(t) - sweep.yAt(t - 1));
    }
}
