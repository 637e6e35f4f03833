package org.tessera.measure;

import static java.lang.Double.NaN;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.SplittableRandom;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class PairedDifferenceTest {
    @Test
    void studentsOwnDataGiveThePublishedTest() {
        double[] first = {0.7, -1.6, -0.2, -1.2, -0.1, 3.4, 3.7, 0.8, 0.0, 2.0, NaN};
        double[] second = {1.9, 0.8, 1.1, 0.1, -0.1, 4.4, 5.5, 1.6, 4.6, 3.4, 9};
        PairedDifference sleep = PairedDifference.of(second, first);
        assertEquals(10, sleep.pairs());
        assertEquals(1.58, sleep.difference().value(), 1e-9);
        assertEquals(0.7001142, sleep.difference().low(), 1e-6);
        assertEquals(2.4598858, sleep.difference().high(), 1e-6);
        assertEquals(0.002833, sleep.p(), 1e-6);
    }

    @Test
    void differencesThatDoNotVaryAreNotTested() {
        assertEquals(
                NaN,
                PairedDifference.of(new double[] {0.3, 0.4, 0.8}, new double[] {0.2, 0.3, 0.7})
                        .p());
        assertEquals(
                NaN,
                PairedDifference.of(new double[] {1, 1}, new double[] {1, 1}).p());
        assertEquals(
                NaN, PairedDifference.of(new double[] {1}, new double[] {0}).p());
        assertEquals(
                0, PairedDifference.of(new double[] {NaN}, new double[] {0}).pairs());
    }

    @Test
    void holmsCorrectionStepsDown() {
        assertArrayEquals(
                new double[] {0.03, 0.06, NaN, 0.06, 0.02}, PairedDifference.holm(0.01, 0.04, NaN, 0.03, 0.005), 1e-12);
    }

    @Property(seed = "1")
    void theIntervalLeavesOutZeroJustWhenPIsSmall(@ForAll long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        PairedDifference paired = PairedDifference.of(
                random.doubles(6, 0.3, 1.3).toArray(), random.doubles(6).toArray());
        assertEquals(
                paired.p() < 0.05,
                paired.difference().low() * paired.difference().high() > 0);
    }
}
