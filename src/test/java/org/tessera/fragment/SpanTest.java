package org.tessera.fragment;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;

class SpanTest {
    @Test
    void aTileHoldsEveryPixelThatItsDetectorSees() {
        assertEquals(3, new Fragments.Binary(3).span().orElseThrow());
        assertEquals(5, new Patches(1, 5, 1, 0).span().orElseThrow());
        // Seven samples span 13 pixels, and smoothing adds one on each side.
        assertEquals(15, new Patches(1, 7, 2, 0).span().orElseThrow());
    }
}
