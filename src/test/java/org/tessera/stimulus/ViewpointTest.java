package org.tessera.stimulus;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.tessera.core.Region;
import org.tessera.core.Seed;
import org.tessera.core.Size;

class ViewpointTest {
    private static final Size SIZE = new Size(73, 73);

    @Property(tries = 5, seed = "1")
    void aWireFrameTurnsAsItsPictureWould(@ForAll long seed) {
        WireFrame object = WireFrame.draw(1, 8, Seed.of(seed)).get(0);
        Picture upright = object.seen(Viewpoint.Change.DEPTH.of(0), SIZE);
        assertArrayEquals(
                Warp.turned(upright, 1).greys(),
                object.seen(Viewpoint.Change.DEPTH.of(180), SIZE).greys(),
                1e-4f);
        Viewpoint quarter = Viewpoint.Change.TURN.of(90);
        assertArrayEquals(
                quarter.of(upright).greys(), object.seen(quarter, SIZE).greys(), 1e-4f);
        assertFalse(upright.isBlank());
    }

    @Test
    void aZoomGoesInEqualRatios() {
        assertEquals(
                List.of(0.5, 1.0, 2.0),
                Viewpoint.Change.ZOOM.sequence(0.5, 2, 3).stream()
                        .map(Viewpoint::zoom)
                        .toList());
    }

    @Test
    void anExpressionLeavesTheHeadAlone() {
        CompositeFace face = new CompositeFace(Seed.of(1), Seed.of(2), Seed.of(3));
        Picture neutral = face.showing(CompositeFace.Expression.NEUTRAL);
        Picture smiling = face.showing(CompositeFace.Expression.SMILING);
        Region hair = new Region(0, 0, 64, 18);
        assertEquals(Warp.cut(neutral, hair), Warp.cut(smiling, hair));
        assertNotEquals(neutral, smiling);
    }

    @Property(tries = 30, seed = "1")
    void resizingKeepsARampAndAveragesAwayFineStripes(@ForAll @IntRange(min = 8, max = 200) int width) {
        float[] grey = new float[120];
        IntStream.range(0, 60).forEach(x -> {
            grey[x] = (x + 0.5f) / 60;
            grey[60 + x] = x % 2;
        });
        Picture resized = Warp.resized(new Picture(new Size(60, 2), grey), new Size(width, 2));
        for (int x = 2; x < width - 2; x++) {
            assertEquals((x + 0.5) / width, resized.grey(x, 0), 0.003);
            assertEquals(0.5, resized.grey(x, 1), width <= 30 ? 0.06 : 0.51);
        }
    }
}
