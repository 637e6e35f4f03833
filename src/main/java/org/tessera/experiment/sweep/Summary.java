package org.tessera.experiment.sweep;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.apache.commons.lang3.ArrayUtils;
import org.tessera.core.InputException;
import org.tessera.core.Names;
import org.tessera.experiment.Factorial;
import org.tessera.experiment.Replicates;
import org.tessera.experiment.Result;
import org.tessera.io.Table;
import org.tessera.measure.Estimate;
import org.tessera.measure.PairedDifference;
import org.tessera.plot.FactorCharts;

/** The tables and plots of a sweep. They hold nothing of when or where its runs were done. */
final class Summary {
    private static final String HEADLINE = "accuracy";

    private record Difference(List<String> values, String key, String baseline, PairedDifference paired) {}

    private final SweepPlan plan;
    private final List<String> keys;
    private final List<RunState> runs;
    private final List<String> metrics;

    /** Each combination's runs, in the order of the seeds. */
    private final Map<List<String>, Replicates> combinations = new LinkedHashMap<>();

    Summary(SweepPlan plan, List<RunState> runs) {
        this.plan = plan;
        this.runs = runs;
        keys = plan.sweep().keys();
        metrics = runs.stream()
                .flatMap(run -> run.result().metrics().keySet().stream())
                .distinct()
                .toList();
        Factorial<Job> design = plan.design();
        List<Result> results = runs.stream().map(RunState::result).toList();
        Iterator<Replicates> grouped = design.byCondition(results).iterator();
        design.conditions().values().forEach(job -> combinations.put(job.values(), grouped.next()));
    }

    /** Each run, with how it stands and where it is kept. */
    Table runs() {
        Table table = new Table(joined(keys, "seed", "status", "run", "error"));
        for (RunState state : runs) {
            Job job = state.job();
            add(table, job.values(), job.seed(), Names.of(state.status()), job.key(), state.error());
        }
        return table;
    }

    /** The sweep's results. Call it only when no run is waiting. */
    Result result() {
        List<String> chosen = chosen();
        Table headline = means(chosen);
        Table comparisons = comparisons(chosen);
        Result result = new Result(plan.seeds().get(0));
        result.summarises(plan.seeds(), plan.runs().get(0).settings());
        result.metric("runs", runs.size());
        long failed = runs.stream()
                .filter(run -> run.status() == RunState.Status.FAILED)
                .count();
        result.metric("failed", failed);
        result.describe("Every combination was run on the same seeds. The table has the mean of its n finished runs."
                + (failed == 0 ? "" : " Runs that failed: " + failed + "; runs.csv says why."));
        result.table("headline", headline);
        result.table("results", results());
        result.table(
                "means", means(metrics.stream().filter(name -> !isAnEnd(name)).toList()));
        result.table("comparisons", comparisons);
        result.table("runs", runs());
        for (String metric : chosen) {
            String name = metric.replaceAll("\\W+", "-");
            result.figure("means-" + name, FactorCharts.means(headline, keys, metric));
            if (!comparisons.where("metric", metric).rows().isEmpty()) {
                result.figure("differences-" + name, FactorCharts.differences(comparisons, keys, metric));
            }
        }
        return result;
    }

    private List<String> chosen() {
        List<String> asked = plan.sweep().metrics;
        if (metrics.isEmpty() || asked.isEmpty()) {
            return metrics.contains(HEADLINE)
                    ? List.of(HEADLINE)
                    : metrics.stream().limit(1).toList();
        }
        Stream<String> known = asked.stream().map(name -> Names.oneOf(name, metrics));
        return InputException.at("the runs are kept, but for --metric", known.distinct()::toList);
    }

    /** Whether a metric is the low or high end of one run's interval. Those mean nothing when averaged. */
    private boolean isAnEnd(String metric) {
        String of = metric.replaceFirst("_(low|high)$", "");
        return !of.equals(metric) && metrics.contains(of);
    }

    private Table results() {
        List<String> columns = new ArrayList<>(joined(keys, "seed", "status"));
        metrics.forEach(name -> columns.add(columns.contains(name) ? "metrics." + name : name));
        Table table = new Table(columns);
        for (RunState run : runs) {
            List<Object> cells = new ArrayList<>(List.of(run.job().seed(), Names.of(run.status())));
            metrics.forEach(name -> cells.add(run.result().metrics().getOrDefault(name, Double.NaN)));
            add(table, run.job().values(), cells.toArray());
        }
        return table;
    }

    private Table means(List<String> names) {
        Table table = new Table(joined(keys, "metric", "n", "mean", "low", "high"));
        for (String metric : names) {
            combinations.forEach((values, ofSeeds) -> {
                Estimate mean = metric.endsWith(HEADLINE) ? ofSeeds.mean(metric).within(0, 1) : ofSeeds.mean(metric);
                add(table, values, metric, ofSeeds.known(metric).length, mean);
            });
        }
        return table;
    }

    /** Compares each value of a key with its first, other keys being equal. P values are corrected within a metric. */
    private Table comparisons(List<String> names) {
        Table table = new Table(
                joined(keys, "metric", "compared", "baseline", "n", "difference", "low", "high", "p", "p_holm"));
        for (String metric : names) {
            List<Difference> contrasts = contrasts(metric);
            double[] corrected = PairedDifference.holm(
                    contrasts.stream().mapToDouble(each -> each.paired().p()).toArray());
            for (int k = 0; k < contrasts.size(); k++) {
                Difference one = contrasts.get(k);
                PairedDifference t = one.paired;
                add(table, one.values, metric, one.key, one.baseline, t.pairs(), t.difference(), t.p(), corrected[k]);
            }
        }
        return table;
    }

    private List<Difference> contrasts(String metric) {
        List<Difference> contrasts = new ArrayList<>();
        List<String> firsts = runs.get(0).job().values();
        for (int k = 0; k < keys.size(); k++) {
            for (Map.Entry<List<String>, Replicates> each : combinations.entrySet()) {
                List<String> baseline = new ArrayList<>(each.getKey());
                baseline.set(k, firsts.get(k));
                if (!baseline.equals(each.getKey())) {
                    PairedDifference paired = PairedDifference.of(
                            each.getValue().values(metric),
                            Objects.requireNonNull(combinations.get(baseline)).values(metric));
                    contrasts.add(new Difference(each.getKey(), keys.get(k), firsts.get(k), paired));
                }
            }
        }
        return contrasts;
    }

    private static List<String> joined(List<String> first, String... rest) {
        return Stream.concat(first.stream(), Stream.of(rest)).toList();
    }

    private static void add(Table table, List<String> values, Object... rest) {
        table.add(ArrayUtils.addAll(values.toArray(), rest));
    }
}
