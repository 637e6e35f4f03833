package org.tessera.experiment.sweep;

import java.util.LinkedHashMap;
import java.util.Map;
import org.tessera.core.Settings;

/**
 * What a sweep's folder holds of a run that has ended.
 *
 * @param error why it failed; empty if it did not
 */
record Kept(Plan.Run run, Map<String, Number> metrics, String error) {
    static Kept finished(Plan.Run run, Map<?, ?> summary) {
        Map<String, Number> metrics = new LinkedHashMap<>();
        Settings.asMap(summary.get("metrics"))
                .forEach((name, value) -> metrics.put(
                        String.valueOf(name), value instanceof Long whole ? (Number) whole : Settings.asNumber(value)));
        return new Kept(run, metrics, "");
    }

    boolean failed() {
        return !error.isEmpty();
    }

    String status() {
        return failed() ? "failed" : "finished";
    }

    /** NaN if the run has no such metric. */
    Number metric(String name) {
        return metrics.getOrDefault(name, Double.NaN);
    }
}
