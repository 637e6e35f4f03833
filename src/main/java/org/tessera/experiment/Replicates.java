package org.tessera.experiment;

import java.util.Arrays;
import java.util.List;
import org.apache.commons.math3.stat.StatUtils;
import org.tessera.measure.Estimate;

/**
 * The results of one condition on each of its seeds, and their means.
 *
 * @param headline whether it is the first condition, whose metrics are also recorded without its name
 */
public record Replicates(String name, boolean headline, List<Result> runs) {
    /** The metrics that say how much work was done, and so are added up and not averaged. */
    private static final List<String> COUNTS = List.of("frames", "excitatory_spikes");

    /** A metric on each seed; NaN where a run has none. */
    public double[] values(String metric) {
        return runs.stream().mapToDouble(run -> valueOf(run, metric)).toArray();
    }

    /** A metric of the runs that have it. */
    public double[] known(String metric) {
        return Arrays.stream(values(metric)).filter(Double::isFinite).toArray();
    }

    /** A metric's mean, with its interval over the seeds. Seeds that all agree get the first one's own interval. */
    public Estimate mean(String metric) {
        Estimate overSeeds = Estimate.mean(known(metric));
        return runs.stream()
                .filter(run -> run.metrics().containsKey(metric))
                .findFirst()
                .map(run -> overSeeds.orIntervalOf(new Estimate(
                        valueOf(run, metric), valueOf(run, metric + "_low"), valueOf(run, metric + "_high"))))
                .orElse(overSeeds);
    }

    /** Records and returns the mean of a metric whose values lie between 0 and {@code most}. */
    public Estimate record(String metric, double most, Result summary) {
        Estimate mean = mean(metric).within(0, most);
        if (headline) {
            summary.metric(metric, mean);
        }
        summary.metric(prefix() + metric, mean);
        return mean;
    }

    /** What the names of its metrics start with in a summary. */
    public String prefix() {
        return name.replaceAll("[ -]", "_") + "_";
    }

    /** Adds every run's tables and figures to a summary. The first condition also adds its times and counts of work. */
    public void addTo(Result summary) {
        runs.forEach(summary::include);
        if (headline) {
            runs.forEach(run -> run.seconds().forEach(summary::spent));
            COUNTS.stream()
                    .filter(runs.get(0).metrics()::containsKey)
                    .forEach(count -> summary.metric(count, (long) StatUtils.sum(values(count))));
            summary.metric("simulated_seconds", StatUtils.sum(values("simulated_seconds")));
            summary.metric("step_ms", values("step_ms")[0]);
        }
    }

    private static double valueOf(Result run, String metric) {
        return run.metrics().getOrDefault(metric, Double.NaN).doubleValue();
    }
}
