package org.tessera.experiment.sweep;

import java.util.Map;
import org.tessera.core.Seed;
import org.tessera.core.Settings;
import org.tessera.experiment.Result;

/**
 * Whether a run is waiting, finished or failed, according to the sweep's folder.
 *
 * @param result its metrics, if it has finished
 * @param error why it failed; empty if it did not
 */
record RunState(Job job, Status status, Result result, String error) {
    enum Status {
        WAITING,
        FINISHED,
        FAILED
    }

    RunState(Job job, Status status, String error) {
        this(job, status, new Result(Seed.of(job.seed())), error);
    }

    static RunState finished(Job job, Map<?, ?> summary) {
        RunState state = new RunState(job, Status.FINISHED, "");
        Settings.asMap(summary.get("metrics"))
                .forEach((name, value) -> state.result.metric(
                        String.valueOf(name), value instanceof Long whole ? (Number) whole : Settings.asNumber(value)));
        return state;
    }
}
