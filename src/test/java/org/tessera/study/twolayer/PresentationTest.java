package org.tessera.study.twolayer;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Arrays;
import java.util.Set;
import java.util.stream.Collectors;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.tessera.core.Seed;

class PresentationTest {
    private static final Bands STIMULI = new Bands(2, 3, 1, 1, 1000);

    private static String epoch(Presentation order) {
        return Arrays.stream(order.epoch(STIMULI, Seed.of(1)))
                .map(shown -> "AB".charAt(shown.stimulus()) + "" + shown.index())
                .collect(Collectors.joining(" "));
    }

    @Test
    void eachOrderIsAsItsNameSays() {
        assertEquals("A0 A1 A2 B0 B1 B2", epoch(Presentation.SEQUENTIAL));
        assertEquals("A0 B0 A1 B1 A2 B2", epoch(Presentation.INTERLEAVED));
        assertEquals("AAABBB", epoch(Presentation.JUMPING).replaceAll("[^AB]", ""));
    }

    @Property(tries = 40, seed = "1")
    void anEpochShowsEveryTransformOnce(@ForAll Presentation order, @ForAll long seed) {
        assertEquals(Set.of(STIMULI.all()), Set.of(order.epoch(STIMULI, Seed.of(seed))));
    }
}
