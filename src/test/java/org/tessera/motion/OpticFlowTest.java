package org.tessera.motion;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.SplittableRandom;
import java.util.function.DoubleBinaryOperator;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;
import org.junit.jupiter.api.Test;
import org.tessera.Movies;
import org.tessera.core.Position;
import org.tessera.core.Region;
import org.tessera.core.Size;
import org.tessera.stimulus.Picture;

class OpticFlowTest {
    private static final int SIDE = 64;

    private static Flow flow(DoubleBinaryOperator before, DoubleBinaryOperator after) {
        SplittableRandom noise = new SplittableRandom(1);
        return new OpticFlow(Movies.frame(SIDE, noise, before)).to(new OpticFlow(Movies.frame(SIDE, noise, after)));
    }

    private static void assertMoves(Flow flow, Region part, double dx, double dy) {
        List<Position> places = part.placesFor(new Size(1, 1));
        long right = places.stream()
                .filter(at -> Math.hypot(flow.dx(at.x(), at.y()) - dx, flow.dy(at.x(), at.y()) - dy) < 0.2)
                .count();
        assertTrue(right >= 0.9 * places.size(), right + " of " + places.size());
    }

    @Property(tries = 25, seed = "1")
    void aStepOfAnyFractionIsReadThroughNoiseAndFlicker(
            @ForAll long seed,
            @ForAll @DoubleRange(min = -4, max = 4) double dx,
            @ForAll @DoubleRange(min = -4, max = 4) double dy,
            @ForAll @DoubleRange(min = 0.6, max = 1.4) double gain) {
        DoubleBinaryOperator scene = Movies.texture(seed);
        Flow flow = flow(scene, (x, y) -> gain * scene.applyAsDouble(x - dx, y - dy) - 0.1);
        assertMoves(flow, new Region(12, 12, 40, 40), dx, dy);
    }

    @Test
    void twoMotionsAtOnceAreEachRead() {
        DoubleBinaryOperator scene = Movies.texture(3);
        Flow flow = flow(scene, (x, y) -> x < 32 ? scene.applyAsDouble(x, y - 1.3) : scene.applyAsDouble(x, y + 0.6));
        assertMoves(flow, new Region(6, 8, 16, 48), 0, 1.3);
        assertMoves(flow, new Region(42, 8, 16, 48), 0, -0.6);
    }

    @Property(tries = 15, seed = "1")
    void nothingIsFollowedAcrossACut(@ForAll int seed) {
        assertSame(Flow.LOST, flow(Movies.texture(seed), Movies.texture(seed + 1L)));
    }

    @Test
    void nothingIsFollowedInNoiseOrBlanksOrIntoAnotherSize() {
        assertSame(Flow.LOST, flow((x, y) -> 0.5, (x, y) -> 0.5));
        OpticFlow dot = new OpticFlow(new Picture(new Size(1, 1), new float[1]));
        assertSame(Flow.LOST, dot.to(dot));
        assertSame(Flow.LOST, new OpticFlow(Movies.pan(1, 1, 0).get(0)).to(dot));
    }

    @Test
    void onTheRetinaTheEyesStepIsAddedAndBeyondTheFrameNothingIsKnown() {
        Flow flow = Flow.of(new float[] {0.5f, 1, 2, Float.NaN}, new float[] {0, -1, -2, Float.NaN}, 2)
                .placed(new Position(10, 20), new Position(13, 20));
        assertEquals(3.5, flow.dx(10, 20));
        assertEquals(-2, flow.dy(10, 21));
        for (Position at :
                List.of(new Position(11, 21), new Position(12, 20), new Position(9, 21), new Position(10, 22))) {
            assertTrue(Float.isNaN(flow.dx(at.x(), at.y())), at.toString());
        }
    }
}
