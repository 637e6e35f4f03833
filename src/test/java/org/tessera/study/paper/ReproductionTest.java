package org.tessera.study.paper;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.tessera.ambiguity.Tally;
import org.tessera.core.Parameters;
import org.tessera.core.Seed;
import org.tessera.experiment.Photographs;
import org.tessera.measure.Estimate;
import org.tessera.stimulus.LaplacianOfGaussian;

class ReproductionTest {
    @Test
    void undecidedSearchesWidenTheIntervalUpwards() {
        Estimate rate = new Tally(1_000, 10, 90).percent();
        assertEquals(1, rate.value(), 1e-12);
        assertEquals(0.544, rate.low(), 0.001);
        assertEquals(12.015, rate.high(), 0.001);
    }

    @Test
    void figuresAgreeWhenTheirIntervalsMeet() {
        Claim claim = Claim.of("Table 3", "ambiguous", 3.4, 0.3);
        assertTrue(claim.agreesWith(new Estimate(3, 2.8, 3.2)));
        assertFalse(claim.agreesWith(new Estimate(2.8, 2.6, 3)));
        assertFalse(claim.agreesWith(new Estimate(3.8, 3.8, 3.8)));
        assertTrue(Claim.positive("Figure 6", "gap").agreesWith(new Estimate(2, 1, 3)));
        assertFalse(Claim.positive("Figure 6", "gap").agreesWith(new Estimate(1, -1, 3)));
    }

    @Test
    void photographsShowThePapersTrends() {
        String data = System.getenv("TESSERA_DATA");
        assumeTrue(data != null && Files.isDirectory(Path.of(data, "photos")), "TESSERA_DATA has no photos");
        Report report = new Report(Seed.of(1), false);
        NaturalPatches patches = new NaturalPatches(
                Photographs.read(Path.of(data, "photos")),
                Parameters.defaults(LaplacianOfGaussian.class),
                report.seed());
        new PatchTables(report, patches).run();
        new OrientationStudy(report, patches).run();
        Map<String, Number> metrics = report.result().metrics();
        assertEquals(3.4, metrics.get("table3_3x3").doubleValue(), 1);
        assertRising(metrics, "table3_3x3", "search_6x6", "search_7x7");
        assertRising(metrics, "table5_36_sample", "table4_10x10_with_r", "table4_10x10_without_r");
        assertRising(metrics, "xi_random", "xi_natural");
    }

    private static void assertRising(Map<String, Number> metrics, String... names) {
        for (int k = 1; k < names.length; k++) {
            assertTrue(
                    metrics.get(names[k - 1] + "_high").doubleValue()
                            < metrics.get(names[k] + "_low").doubleValue(),
                    names[k]);
        }
    }
}
