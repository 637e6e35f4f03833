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
import java.util.stream.DoubleStream;
import org.tessera.conjunction.Recognition;
import org.tessera.core.Position;
import org.tessera.core.Seed;
import org.tessera.io.Table;
import org.tessera.measure.Answer;
import org.tessera.measure.Estimate;
import org.tessera.measure.PoolQuality;
import org.tessera.measure.Score;
import org.tessera.plot.Chart;
import org.tessera.stimulus.Picture;
import org.tessera.stimulus.Stimulus;

/** Turns the conditions of a {@link TransferTask}, the main one first, into metrics, tables and figures. */
public record TransferReport(List<Condition> conditions, TransferTask test, Seed seed) {
    /** The fewest trials behind a point of accuracy by distance. */
    private static final int FEWEST_TRIALS = 30;

    private static final List<String> CONDITION_COLUMNS = List.of(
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

    /** Reports accuracy, its curves against frames and distance, and the quality of the pools. */
    void report(Result result) {
        reportAccuracy(result);
        reportCurves(result);
        reportDistances(result);
        Table pools = result.tableOf("pools", "pool", "type", "units", "purity", "coverage");
        for (PoolQuality pool : conditions.get(0).pools()) {
            pools.add(pool.pool(), pool.type(), pool.units(), pool.purity(), pool.coverage());
        }
    }

    /** Reports only each condition's accuracy and trials. */
    public void reportAccuracy(Result result) {
        Table summary = new Table(CONDITION_COLUMNS);
        result.table("conditions", summary);
        for (Condition condition : conditions) {
            score(condition, summary, result);
            addTrials(result, condition.name(), seed, condition.answers());
        }
        result.metric("trials", conditions.get(0).answers().size());
        double chance = 1.0 / test.stimuli().labels();
        result.metric("chance", chance);
        result.explain(conditions.stream().collect(toMap(Condition::name, Condition::means)));

        result.figure("controls", Chart.named("controls", Map.of("chance", chance), summary));
    }

    private void score(Condition condition, Table summary, Result result) {
        List<Answer> answers = condition.answers();
        String name = condition.name();
        // Telling a stimulus from its jumble is not a choice among labels, so it has no d′.
        int labels = name.equals(Controls.REARRANGED) ? 1 : test.stimuli().labels();
        Estimate dPrime = Score.dPrime(answers, labels);
        double purity = PoolQuality.mean(condition.pools(), PoolQuality::purity);
        double coverage = PoolQuality.mean(condition.pools(), PoolQuality::coverage);
        double unmoved = Score.accuracy(condition.atTaughtPlace()).value();
        Estimate accuracy = Score.accuracy(answers);
        summary.add(
                name, accuracy, answers.size(), dPrime.value(), purity, coverage, unmoved, dPrime.low(), dPrime.high());
        String prefix = Result.prefix(name);
        result.metric(prefix + "accuracy", accuracy);
        result.metric(prefix + "accuracy_at_taught_place", unmoved);
        DoubleStream scores =
                answers.stream().mapToDouble(answer -> answer.said().score());
        result.metric(prefix + "score", scores.average().orElse(0));
        result.metric(prefix + "d_prime", dPrime);
        result.metric(prefix + "purity", purity);
        result.metric(prefix + "coverage", coverage);
    }

    static void addTrials(Result result, String condition, Seed seed, List<Answer> answers) {
        Table table = result.tableOf(
                "trials", "condition", "seed", "stimulus", "label", "x", "y", "answer", "score", "correct");
        for (Answer answer : answers) {
            Stimulus shown = answer.trial().stimulus();
            Position at = answer.trial().at();
            Recognition said = answer.said();
            int correct = answer.correct() ? 1 : 0;
            table.add(condition, seed.value(), shown.name(), shown.label(), at, said.label(), said.score(), correct);
        }
    }

    /** A control that does not learn is drawn as a flat line. */
    private void reportCurves(Result result) {
        Table curves = result.tableOf("learning-curve", "condition", "frames", "accuracy", "low", "high");
        for (Condition condition : followed()) {
            Estimate last = Score.accuracy(condition.answers());
            for (long frames : conditions.get(0).curve().keySet()) {
                curves.add(condition.name(), frames, condition.curve().getOrDefault(frames, last));
            }
        }
        result.figure(
                "learning-curve",
                Chart.named("learning-curve", Map.of(), curves).curves("condition"));
    }

    private void reportDistances(Result result) {
        Table table = result.tableOf(
                "distance", "condition", "distance", "accuracy", "low", "high", "trials", "nearest", "farthest");
        ToIntFunction<Answer> distance = answer -> answer.trial().at().distanceTo(test.at());
        for (Condition condition : followed()) {
            List<List<Answer>> points = new ArrayList<>(List.of(condition.atTaughtPlace()));
            points.addAll(pooled(condition.anywhere(), distance));
            for (List<Answer> answers : points) {
                IntSummaryStatistics span = answers.stream().mapToInt(distance).summaryStatistics();
                Estimate accuracy = Score.accuracy(answers);
                table.add(condition.name(), span.getAverage(), accuracy, answers.size(), span.getMin(), span.getMax());
            }
        }
        String unit = test.stimuli().tested().get(0).pattern() instanceof Picture ? "pixels" : "positions";
        result.figure(
                "distance", Chart.named("distance", Map.of("unit", unit), table).curves("condition"));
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
