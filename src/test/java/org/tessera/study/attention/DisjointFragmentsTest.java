package org.tessera.study.attention;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;
import org.tessera.fragment.Fragments;
import org.tessera.fragment.Patches;

class DisjointFragmentsTest {
    @Test
    void aTileHoldsEveryPixelThatItsDetectorSees() {
        assertEquals(3, DisjointFragments.sideOf(new Fragments.Binary(3)));
        assertEquals(5, DisjointFragments.sideOf(new Patches(1, 5, 1, 0)));
        // Seven samples span 13 pixels, and smoothing adds one on each side.
        assertEquals(15, DisjointFragments.sideOf(new Patches(1, 7, 2, 0)));
    }
}
