package org.tessera.experiment;

import static java.util.Map.entry;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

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
import org.tessera.network.Network;
import org.tessera.network.Trial;
import org.tessera.plot.GeneralisationFigures;
import org.tessera.pooling.NoLearning;
import org.tessera.pooling.Wired;

/** Turns the conditions of a generalisation test, the main one first, into metrics, tables and figures. */
record Scoreboard(List<Condition> conditions, TransferTask test, Seed seed) {
    /** The fewest trials behind a point of accuracy by distance. */
    private static final int FEWEST_TRIALS = 30;

    private static final Map<String, String> MEANINGS = Map.ofEntries(
            entry("main", "the trained network"),
            entry("rate", "the same network on rate units"),
            entry(
                    Controls.APART,
                    "the same, only at places apart from the taught one, as are the controls given pools there"),
            entry("untrained", "given pools at the taught place; no drift"),
            entry("shuffled", "given pools at the taught place; a stimulus drawn afresh for each frame"),
            entry("no-trace", "given pools at the taught place; nothing of one frame survives to the next"),
            entry("wrong-order", "given pools at the taught place; each sweep's frames in a wrong order"),
            entry("wrong-motion", "given pools at the taught place; each sweep with the motion of another"),
            entry("swept-half", "drift over half of the retina, tested there"),
            entry("never-swept", "tested where nothing drifted"),
            entry("template", "pixels stored at the taught place"),
            entry("wired", "pools wired by fragment type: the ceiling"),
            entry("scrambled", "F1 numbered in another order at each position"),
            entry(Controls.REARRANGED, "the stimulus against its own parts, rearranged"),
            entry("one-stage", "the first stage alone"),
            entry("no-similarity", "overlap in place of the learned similarity"));

    /** What was done, for the top of the report. */
    static String about(Training training, Network trained) {
        String rule = " by the rule '" + training.rule().name() + "'.";
        String pools;
        if (trained.description().isWired()) {
            pools = "The network's pools were wired, not learned, so no rule was applied and no control of"
                    + " learning was run.";
        } else if (training.rule() instanceof Wired) {
            pools = "The network's pools were wired, not learned.";
        } else if (training.rule() instanceof NoLearning || trained.frames() == 0) {
            pools = "The network's pools were not trained.";
        } else {
            pools = "The network was trained on " + (training.shuffled() ? "shuffled frames" : "drift") + rule;
            if (trained.stages().stream().anyMatch(stage -> stage.isWired())) {
                pools += " Its stages of subimages are wired, in every control too.";
            }
        }
        return pools + " Stimuli were then taught at one place and tested at others.";
    }

    void report(Result result) {
        reportAccuracy(result);
        Table curves = curves();
        Table distances = distances();
        result.table("learning-curve", curves);
        result.table("distance", distances);
        result.table("pools", pools());
        result.figure("learning-curve", GeneralisationFigures.learningCurve(curves));
        result.figure("distance", GeneralisationFigures.byDistance(distances));
    }

    /** Only each condition's accuracy, and its trials. */
    void reportAccuracy(Result result) {
        Table summary = summary(result);
        Table trials = trialTable();
        conditions.forEach(condition -> addTrials(trials, condition.name(), seed, condition.answers()));
        result.metric("trials", conditions.get(0).answers().size());
        double chance = 1.0 / test.material().labels();
        result.metric("chance", chance);
        result.explain(MEANINGS);
        result.table("conditions", summary);
        result.table("trials", trials);
        result.figure("controls", GeneralisationFigures.controls(summary, chance));
    }

    private Table summary(Result result) {
        Table table = Table.of(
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
        int labels = test.material().labels();
        for (Condition condition : conditions) {
            List<Answer> answers = condition.answers();
            List<PoolQuality> pools = condition.pools();
            Estimate accuracy = Score.accuracy(answers);
            // Telling a stimulus from its own parts is no choice among labels.
            Estimate dPrime = Score.dPrime(answers, condition.name().equals(Controls.REARRANGED) ? 1 : labels);
            double purity = pools.isEmpty() ? Double.NaN : PoolQuality.mean(pools, PoolQuality::purity);
            double coverage = pools.isEmpty() ? Double.NaN : PoolQuality.mean(pools, PoolQuality::coverage);
            String prefix = Result.prefix(condition.name());
            result.metric(prefix + "accuracy", accuracy);
            double atTaughtPlace = condition.atTaughtPlace().isEmpty()
                    ? Double.NaN
                    : Score.accuracy(condition.atTaughtPlace()).value();
            result.metric(prefix + "accuracy_at_taught_place", atTaughtPlace);
            result.metric(prefix + "score", meanScore(answers));
            result.metric(prefix + "d_prime", dPrime);
            result.metric(prefix + "purity", purity);
            result.metric(prefix + "coverage", coverage);
            table.add(
                    condition.name(),
                    accuracy.value(),
                    accuracy.low(),
                    accuracy.high(),
                    answers.size(),
                    dPrime.value(),
                    purity,
                    coverage,
                    atTaughtPlace,
                    dPrime.low(),
                    dPrime.high());
        }
        return table;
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
    private Table curves() {
        Table table = Table.of("condition", "frames", "accuracy", "low", "high");
        for (Condition condition : comparable()) {
            Estimate last = Score.accuracy(condition.answers());
            for (long frames : conditions.get(0).curve().keySet()) {
                Estimate accuracy = condition.curve().getOrDefault(frames, last);
                table.add(condition.name(), frames, accuracy.value(), accuracy.low(), accuracy.high());
            }
        }
        return table;
    }

    private Table distances() {
        Table table = Table.of("condition", "distance", "accuracy", "low", "high", "trials", "nearest", "farthest");
        ToIntFunction<Answer> distance = answer -> answer.trial().at().distanceTo(test.at());
        for (Condition condition : comparable()) {
            List<List<Answer>> points = new ArrayList<>(List.of(condition.atTaughtPlace()));
            points.addAll(pooled(condition.anywhere(), distance));
            for (List<Answer> answers : points) {
                IntSummaryStatistics span = answers.stream().mapToInt(distance).summaryStatistics();
                Estimate accuracy = Score.accuracy(answers);
                table.add(
                        condition.name(),
                        span.getAverage(),
                        accuracy.value(),
                        accuracy.low(),
                        accuracy.high(),
                        answers.size(),
                        span.getMin(),
                        span.getMax());
            }
        }
        return table;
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

    private Table pools() {
        Table table = Table.of("pool", "type", "units", "purity", "coverage");
        for (PoolQuality pool : conditions.get(0).pools()) {
            table.add(pool.pool(), pool.type(), pool.units(), pool.purity(), pool.coverage());
        }
        return table;
    }

    /** The conditions that were taught at the main one's place, and tested there too. */
    private List<Condition> comparable() {
        return conditions.stream()
                .filter(condition -> !condition.atTaughtPlace().isEmpty())
                .toList();
    }
}
