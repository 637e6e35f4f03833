package org.tessera.experiment.sweep;

import java.util.List;
import java.util.function.Consumer;

/** Where a sweep's jobs are done: by {@link Workers} on this machine, on {@link Spark}, or in this process. */
@FunctionalInterface
public interface Runner {
    /** One after another, with no other process. It suits a debugger, or a notebook that has its own class loader. */
    Runner IN_THIS_PROCESS = (jobs, ended) -> jobs.forEach(job -> ended.accept(job.run()));

    /** Does every job, and calls the listener, from any thread, as each ends. If the listener throws, so does this. */
    void run(List<Job> jobs, Consumer<Ending> ended);
}
