package org.tessera.stimulus;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.tessera.core.Seed;
import org.tessera.core.Size;

class ReelTest {
    private static final Size SIZE = new Size(160, 90);

    /** The times of the frames that are kept. Each frame carries its time in its first pixel. */
    private static List<Integer> kept(int frames, IntPredicate changing) {
        Reel reel = new Reel(Seed.of(1));
        float[] grey = new float[SIZE.area()];
        for (int t = 0; t < frames; t++) {
            Arrays.fill(grey, changing.test(t) ? t % 8 / 8f : 0);
            grey[0] = t / 65_536f;
            reel.accept(new Picture(SIZE, grey));
        }
        return reel.frames().stream()
                .map(frame -> (int) (frame.grey(0, 0) * 65_536))
                .toList();
    }

    @Test
    void aShortFilmIsKeptWhole() {
        assertEquals(IntStream.range(0, 300).boxed().toList(), kept(300, t -> true));
    }

    @Test
    void ofALongFilmNoMoreIsKeptAndThatFromAllThroughItInOrder() {
        List<Integer> times = kept(6400, t -> true);
        assertEquals(Reel.PIXELS / SIZE.area() / 32 * 32, times.size());
        assertEquals(times.stream().sorted().toList(), times);
        assertEquals(Set.of(0, 1, 2, 3), times.stream().map(t -> t / 1600).collect(Collectors.toSet()));
    }

    @Test
    void briefMotionInALongStillFilmIsKept() {
        assertTrue(kept(6400, t -> t / 64 == 70)
                .containsAll(IntStream.range(4480, 4544).boxed().toList()));
    }
}
