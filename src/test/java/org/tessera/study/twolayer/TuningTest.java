package org.tessera.study.twolayer;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;

class TuningTest {
    private static final Bands STIMULI = new Bands(2, 3, 1, 1, 1000);

    @Test
    void onlyCellsThatAreBothInvariantAndSelectiveCount() {
        Tuning tuning = new Tuning(STIMULI, new double[][][] {
            {{9, 8, 9}, {0, 0, 0}},
            {{1, 2, 1}, {9, 9, 9}},
            {{9, 9, 0}, {0, 0, 0}},
            {{5, 5, 5}, {5, 5, 5}},
            {{0, 0, 0}, {0, 0, 0}},
        });
        assertEquals(2, tuning.cellsAtMaximum());
        assertEquals(1, tuning.exclusiveCells());
    }

    @Test
    void accuracyLeavesOutTheExampleAndSharesTies() {
        Tuning tuning = new Tuning(STIMULI, new double[][][] {
            {{4, 1, 0}, {0, 3, 0}},
            {{0, 0, 0}, {7, 1, 2}},
        });
        assertEquals((1 + 0.5 + 0 + 1) / 4, tuning.accuracy());
    }
}
