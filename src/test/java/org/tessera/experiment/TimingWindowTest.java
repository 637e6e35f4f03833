package org.tessera.experiment;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tessera.network.SpikeCode;
import org.tessera.network.SpikeFedRule;
import org.tessera.network.SpikeFeed;
import org.tessera.pooling.LocalTrace;

class TimingWindowTest {
    @ParameterizedTest
    @CsvSource({"0.1, 0.1, 50, 0.05", "0.3, 0.8, 17, 0.3"})
    void theMeasuredWindowIsTheClosedForm(double alpha, double threshold, double peakMs, double height) {
        SpikeFedRule rule =
                new SpikeFedRule(new LocalTrace(alpha, threshold), new SpikeFeed(SpikeCode.NOISELESS, 40, peakMs));
        List<List<Object>> rows = TimingWindow.measure(rule).rows();
        for (List<Object> row : rows) {
            double s =
                    Math.abs(((Number) row.get(1)).doubleValue()) / (row.get(0).equals("main") ? peakMs : 8);
            double expected = s < 2.35 ? height * Math.pow(s, 8) * Math.exp(8 - 8 * s) : 0;
            assertEquals(expected, ((Number) row.get(2)).doubleValue(), 1e-4, row.toString());
        }
        assertTrue(((Number) rows.get(0).get(1)).doubleValue() < -2.35 * peakMs);
    }
}
