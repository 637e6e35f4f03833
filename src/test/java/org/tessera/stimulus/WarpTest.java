package org.tessera.stimulus;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.tessera.Samples;
import org.tessera.core.Region;
import org.tessera.core.Seed;
import org.tessera.core.Size;

class WarpTest {
    private static final Picture PICTURE = new Picture(new Size(3, 2), new float[] {0, 0.25f, 0.5f, 0.75f, 1, 0});

    @Test
    void shrinkingAveragesAndCuttingCopies() {
        assertEquals(new Picture(new Size(2, 1), new float[] {0.5f, 0.25f}), Warp.shrunk(PICTURE, 2));
        assertEquals(new Picture(new Size(2, 1), new float[] {1, 0}), Warp.cut(PICTURE, new Region(1, 1, 2, 1)));
    }

    @Test
    void thereAreEightTurnsAndOneOfThemIsAQuarterRotation() {
        Picture square = (Picture) Samples.textures(1, 1, 0, 1).get(0).pattern();
        assertEquals(
                8,
                IntStream.range(0, 8)
                        .mapToObj(way -> Warp.turned(PICTURE, way))
                        .distinct()
                        .count());
        assertEquals(PICTURE, Warp.turned(PICTURE, 0));
        assertArrayEquals(
                Warp.turned(square, 5).greys(), Warp.rotated(square, 90).greys(), 1e-5f);
    }

    @Property
    void aDistortionLeavesTheCentreWhereItIs(@ForAll long seed) {
        Picture odd = Warp.cut((Picture) Samples.textures(1, seed, 0, 1).get(0).pattern(), new Region(0, 0, 7, 7));
        Picture distorted = Warp.distorted(odd, 1, Seed.of(seed));
        assertEquals(odd.grey(3, 3), distorted.grey(3, 3));
        assertNotEquals(odd, distorted);
    }
}
