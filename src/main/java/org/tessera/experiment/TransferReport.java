package org.tessera.experiment;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toMap;

import java.util.ArrayList;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.ToIntFunction;
import org.tessera.core.Seed;
import org.tessera.io.Table;
import org.tessera.measure.Answer;
import org.tessera.measure.Estimate;
import org.tessera.measure.PoolQuality;
import org.tessera.measure.Score;
import org.tessera.network.Trial;
import org.tessera.plot.Chart;
import org.tessera.stimulus.Picture;

/** Turns the conditions of a {@link TransferTask}, the main one first, into metrics, tables and figures. */
public record TransferReport(List<Condition> conditions, TransferTask test, Seed seed) {
    /** The fewest trials behind a point of accuracy by distance. */
    private static final int FEWEST_TRIALS = 30;

    /** Accuracy, and how it goes with frames and with distance. */
    void report(Result result) {
        reportAccuracy(result);
        String unit = test.stimuli().tested().get(0).pattern() instanceof Picture ? "pixels" : "positions";
        result.figure(
                "learning-curve",
                Chart.named("learning-curve", Map.of(), curves(result)).curves("condition"));
        result.figure(
                "distance",
                Chart.named("distance", Map.of("unit", unit), distances(result)).curves("condition"));
        Table pools = Table.of("pool", "type", "units", "purity", "coverage");
        for (PoolQuality pool : conditions.get(0).pools()) {
            pools.add(pool.pool(), pool.type(), pool.units(), pool.purity(), pool.coverage());
        }
        result.table("pools", pools);
    }

    /** Only each condition's accuracy, and its trials. */
    public void reportAccuracy(Result result) {
        Scoreboard summary = new Scoreboard(
                result,
                "conditions",
                "condition",
                "accuracy",
                "low",
                "high",
                "trials",
                "d_prime",
                "purity",
                "coverage",
                "at_taught_place",
                "d_prime_low",
                "d_prime_high");
        Table trials = trialTable();
        for (Condition condition : conditions) {
            score(condition, summary, result);
            addTrials(trials, condition.name(), seed, condition.answers());
        }
        result.metric("trials", conditions.get(0).answers().size());
        double chance = 1.0 / test.stimuli().labels();
        result.metric("chance", chance);
        result.explain(conditions.stream().collect(toMap(Condition::name, Condition::means)));
        result.table("trials", trials);
        result.figure("controls", Chart.named("controls", Map.of("chance", chance), summary.table()));
    }

    private void score(Condition condition, Scoreboard summary, Result result) {
        List<Answer> answers = condition.answers();
        List<PoolQuality> pools = condition.pools();
        // Telling a stimulus from its own parts is no choice among labels.
        Estimate dPrime = Score.dPrime(
                answers,
                condition.name().equals(Controls.REARRANGED)
                        ? 1
                        : test.stimuli().labels());
        double purity = pools.isEmpty() ? Double.NaN : PoolQuality.mean(pools, PoolQuality::purity);
        double coverage = pools.isEmpty() ? Double.NaN : PoolQuality.mean(pools, PoolQuality::coverage);
        double atTaughtPlace = condition.atTaughtPlace().isEmpty()
                ? Double.NaN
                : Score.accuracy(condition.atTaughtPlace()).value();
        summary.score(
                "accuracy",
                condition.name(),
                Score.accuracy(answers),
                answers.size(),
                dPrime.value(),
                purity,
                coverage,
                atTaughtPlace,
                dPrime.low(),
                dPrime.high());
        String prefix = Result.prefix(condition.name());
        result.metric(prefix + "accuracy_at_taught_place", atTaughtPlace);
        result.metric(prefix + "score", meanScore(answers));
        result.metric(prefix + "d_prime", dPrime);
        result.metric(prefix + "purity", purity);
        result.metric(prefix + "coverage", coverage);
    }

    private static double meanScore(List<Answer> answers) {
        return answers.stream()
                .mapToDouble(answer -> answer.said().score())
                .average()
                .orElse(0);
    }

    static Table trialTable() {
        return Table.of("condition", "seed", "stimulus", "label", "x", "y", "answer", "score", "correct");
    }

    static void addTrials(Table table, String condition, Seed seed, List<Answer> answers) {
        for (Answer answer : answers) {
            Trial trial = answer.trial();
            table.add(
                    condition,
                    seed.value(),
                    trial.stimulus().name(),
                    trial.stimulus().label(),
                    trial.at().x(),
                    trial.at().y(),
                    answer.said().label(),
                    answer.said().score(),
                    answer.correct() ? 1 : 0);
        }
    }

    /** A control that does not learn is level across the main curve's span. */
    private Table curves(Result result) {
        Scoreboard curves = new Scoreboard(result, "learning-curve", "condition", "frames", "accuracy", "low", "high");
        for (Condition condition : followed()) {
            Estimate last = Score.accuracy(condition.answers());
            for (long frames : conditions.get(0).curve().keySet()) {
                curves.add(condition.name(), frames, condition.curve().getOrDefault(frames, last));
            }
        }
        return curves.table();
    }

    private Table distances(Result result) {
        Scoreboard distances = new Scoreboard(
                result,
                "distance",
                "condition",
                "distance",
                "accuracy",
                "low",
                "high",
                "trials",
                "nearest",
                "farthest");
        ToIntFunction<Answer> distance = answer -> answer.trial().at().distanceTo(test.at());
        for (Condition condition : followed()) {
            List<List<Answer>> points = new ArrayList<>(List.of(condition.atTaughtPlace()));
            points.addAll(pooled(condition.anywhere(), distance));
            for (List<Answer> answers : points) {
                IntSummaryStatistics span = answers.stream().mapToInt(distance).summaryStatistics();
                distances.add(
                        condition.name(),
                        span.getAverage(),
                        Score.accuracy(answers),
                        answers.size(),
                        span.getMin(),
                        span.getMax());
            }
        }
        return distances.table();
    }

    /** The answers at each distance, with neighbouring distances taken together until there are enough. */
    private static List<List<Answer>> pooled(List<Answer> answers, ToIntFunction<Answer> distance) {
        List<List<Answer>> points = new ArrayList<>();
        int left = answers.size();
        for (List<Answer> next : answers.stream()
                .collect(groupingBy(distance::applyAsInt, TreeMap::new, toList()))
                .values()) {
            if (points.isEmpty() || Math.min(left, points.get(points.size() - 1).size()) >= FEWEST_TRIALS) {
                points.add(new ArrayList<>());
            }
            points.get(points.size() - 1).addAll(next);
            left -= next.size();
        }
        return points;
    }

    private List<Condition> followed() {
        return conditions.stream()
                .filter(condition -> !condition.anywhere().isEmpty())
                .toList();
    }
}
