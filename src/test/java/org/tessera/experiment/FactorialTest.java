package org.tessera.experiment;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.tessera.core.Progress;
import org.tessera.core.Seed;
import org.tessera.measure.Estimate;

class FactorialTest {
    /** Scores a tenth of its seed, or always a half. */
    private static Result run(Factorial.Case<Boolean> job) {
        Result run = new Result(job.seed());
        run.metric(
                "accuracy",
                job.condition() ? new Estimate(job.seed().value() / 10.0, 0, 1) : new Estimate(0.5, 0.4, 0.6));
        run.metric("frames", job.condition() ? 100 : 7);
        run.tableOf("runs", "condition", "seed").add(job.name(), job.seed().value());
        return run;
    }

    @Test
    void aSummaryHasMeansEveryRowAndTheHeadlinesCost() {
        Factorial<Boolean> design = Factorial.crossing(
                List.of(List.of("rising", "level-one")), name -> name, levels -> levels.contains("rising"), 3);
        Result summary = new Result(Seed.of(1));
        for (Replicates condition : design.run(Seed.of(1), FactorialTest::run, Progress.SILENT)) {
            condition.record("accuracy", 1, summary);
            condition.addTo(summary);
        }
        Map<String, Number> metrics = summary.metrics();
        assertEquals(0.2, metrics.get("accuracy").doubleValue(), 1e-12);
        assertEquals(0.0, metrics.get("rising_accuracy_low"));
        assertEquals(
                0.2 + 4.302653 * 0.1 / Math.sqrt(3),
                metrics.get("rising_accuracy_high").doubleValue(),
                1e-6);
        assertEquals(0.4, metrics.get("level_one_accuracy_low"));
        assertEquals(300L, metrics.get("frames"));
        assertEquals(
                List.of("1", "2", "3", "1", "2", "3"),
                summary.tables().get("runs").texts("seed"));
    }
}
