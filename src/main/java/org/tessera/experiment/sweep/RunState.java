package org.tessera.experiment.sweep;

import java.util.LinkedHashMap;
import java.util.Map;
import org.tessera.core.Settings;

/**
 * How a run stands, by what the sweep's folder holds of it.
 *
 * @param error why it failed; empty if it did not
 */
record RunState(PlannedRun run, Status status, Map<String, Number> metrics, String error) {
    enum Status {
        WAITING,
        FINISHED,
        FAILED
    }

    static RunState finished(PlannedRun run, Map<?, ?> summary) {
        Map<String, Number> metrics = new LinkedHashMap<>();
        Settings.asMap(summary.get("metrics"))
                .forEach((name, value) -> metrics.put(
                        String.valueOf(name), value instanceof Long whole ? (Number) whole : Settings.asNumber(value)));
        return new RunState(run, Status.FINISHED, metrics, "");
    }

    boolean failed() {
        return status == Status.FAILED;
    }

    /** NaN if the run has no such metric. */
    Number metric(String name) {
        return metrics.getOrDefault(name, Double.NaN);
    }
}
