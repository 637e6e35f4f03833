package org.tessera.motion;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.tessera.Samples.assertRefused;

import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.tessera.Movies;
import org.tessera.Samples;
import org.tessera.core.Progress;
import org.tessera.core.Region;
import org.tessera.core.Seed;
import org.tessera.core.Size;
import org.tessera.stimulus.DeadLeaves;
import org.tessera.stimulus.Disruption;
import org.tessera.stimulus.Drift;
import org.tessera.stimulus.DriftPath;
import org.tessera.stimulus.Pass;
import org.tessera.stimulus.Picture;
import org.tessera.stimulus.Pyramid;
import org.tessera.stimulus.Stimulus;

class FootageTest {
    private static final Region RETINA = new Region(0, 0, 16, 16);

    private static List<Shot> shots(Drift drift, Disruption... disruptions) {
        Footage footage = Footage.of(drift, new Pyramid(new Size(1, 1), 1), Progress.SILENT);
        SplittableRandom random = new SplittableRandom(1);
        return Stream.generate(() -> footage.shoot(RETINA, Set.of(disruptions), random))
                .limit(200)
                .toList();
    }

    /** The share of steps for which the flow is the stimulus's true step. */
    private static double readRightly(List<Shot> shots) {
        return shots.stream()
                .flatMap(shot -> IntStream.range(1, shot.frames())
                        .mapToObj(t -> shot.flow(t).dx(0, 0)
                                        == shot.sweep().xAt(t) - shot.sweep().xAt(t - 1)
                                && shot.flow(t).dy(0, 0)
                                        == shot.sweep().yAt(t) - shot.sweep().yAt(t - 1)))
                .mapToInt(right -> right ? 1 : 0)
                .average()
                .orElseThrow();
    }

    private static void requireMotion(Drift drift) {
        Footage.of(drift, new Pyramid(new Size(1, 1), 1), Progress.SILENT).requireMotion();
    }

    @Test
    void theStepsOfShapesAndOfAWindowAreReadRightly() {
        assertEquals(1, readRightly(shots(Drift.of(Samples.NOVEL).path(DriftPath.WANDERING))));
        Stimulus leaves = Stimulus.named("leaves", DeadLeaves.draw(new Size(90, 90), Seed.of(1)));
        assertEquals(1, readRightly(shots(Drift.of(List.of(leaves)).path(DriftPath.WINDOW))));
    }

    @Test
    void motionIsReadAndNotToldSoStripesShowNoneAlongTheirLength() {
        float[] grey = new float[400 * 400];
        IntStream.range(0, grey.length).forEach(k -> grey[k] = k / 400 / 400f);
        Drift drift = Drift.of(List.of(Stimulus.named("stripes", new Picture(new Size(400, 400), grey))));
        for (Shot shot : shots(drift.path(DriftPath.WINDOW))) {
            Pass sweep = shot.sweep();
            boolean endsHidden = IntStream.range(0, shot.frames())
                    .allMatch(t -> Math.abs(sweep.xAt(t) + 190) < 180 && Math.abs(sweep.yAt(t) + 190) < 180);
            for (int t = 1; endsHidden && t < shot.frames(); t++) {
                assertEquals(0, shot.flow(t).dx(0, 0));
                assertEquals(sweep.yAt(t) - sweep.yAt(t - 1), shot.flow(t).dy(0, 0));
            }
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"SHUFFLED", "WRONG_ORDER", "WRONG_MOTION"})
    void aDisruptionLeavesHardlyAStepThatTheFlowExplains(Disruption disruption) {
        assertEquals(0, readRightly(shots(Drift.of(Samples.FAMILIAR), disruption)), 0.03);
    }

    @Test
    void aWrongOrderShowsEachFrameOnce() {
        for (Shot shot : shots(Movies.recorded(Movies.pan(1, 40, 1)), Disruption.WRONG_ORDER)) {
            IntSummaryStatistics shown = IntStream.range(0, shot.frames())
                    .map(shot::pattern)
                    .distinct()
                    .summaryStatistics();
            assertEquals(shot.frames(), shown.getCount());
            assertEquals(shot.frames() - 1, shown.getMax() - shown.getMin());
        }
    }

    @Test
    void filmThatCanTeachNothingIsRefusedWithTheCause() {
        Drift still = Movies.recorded(Movies.pan(1, 40, 0));
        assertRefused(() -> requireMotion(still), "nothing moves", "scanned");
        requireMotion(still.path(DriftPath.SCANNED));
        requireMotion(Movies.recorded(Movies.pan(1, 200, 0.1)));
        assertRefused(() -> requireMotion(Movies.recorded(Movies.pan(1, 1, 0))), "single frame");
        List<Picture> unrelated =
                IntStream.range(0, 20).mapToObj(k -> Movies.pan(k, 1, 0).get(0)).toList();
        assertRefused(() -> requireMotion(Movies.recorded(unrelated)), "separate pictures");
    }
}
