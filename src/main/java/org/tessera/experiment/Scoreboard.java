package org.tessera.experiment;

import static java.util.Map.entry;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.tessera.core.Seed;
import org.tessera.io.Table;
import org.tessera.measure.Answer;
import org.tessera.measure.Estimate;
import org.tessera.measure.PoolQuality;
import org.tessera.measure.Score;
import org.tessera.network.Trial;
import org.tessera.plot.GeneralisationFigures;

/** Turns the conditions of a generalisation test, the main one first, into metrics, tables and figures. */
record Scoreboard(List<Condition> conditions, Examination test, Seed seed) {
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

    void report(Result result) {
        reportAccuracy(result);
        Table curves = curves();
        Table distances = distances();
        result.metric("chance", 1.0 / test.material().labels());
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
        result.explain(MEANINGS);
        result.table("conditions", summary);
        result.table("trials", trials);
        result.figure("controls", GeneralisationFigures.controls(summary));
    }

    private Table summary(Result result) {
        Table table = Table.of(
                "condition", "accuracy", "low", "high", "trials", "d_prime", "purity", "coverage", "at_taught_place");
        int labels = test.material().labels();
        for (Condition condition : conditions) {
            List<Answer> answers = condition.answers();
            List<PoolQuality> pools = condition.pools();
            Estimate accuracy = Score.accuracy(answers);
            double dPrime = condition.name().equals(Controls.REARRANGED) ? Double.NaN : Score.dPrime(answers, labels);
            double purity = pools.isEmpty() ? Double.NaN : PoolQuality.mean(pools, PoolQuality::purity);
            double coverage = pools.isEmpty() ? Double.NaN : PoolQuality.mean(pools, PoolQuality::coverage);
            String prefix = Result.prefix(condition.name());
            result.metric(prefix + "accuracy", accuracy);
            double atTaughtPlace = condition.atTaughtPlace().isEmpty()
                    ? Double.NaN
                    : Score.accuracy(condition.atTaughtPlace()).value();
            result.metric(prefix + "accuracy_at_taught_place", atTaughtPlace);
            result.metric(
                    prefix + "score",
                    answers.stream()
                            .mapToDouble(answer -> answer.said().score())
                            .average()
                            .orElse(0));
            result.metric(prefix + "d_prime", dPrime);
            result.metric(prefix + "purity", purity);
            result.metric(prefix + "coverage", coverage);
            table.add(
                    condition.name(),
                    accuracy.value(),
                    accuracy.low(),
                    accuracy.high(),
                    answers.size(),
                    dPrime,
                    purity,
                    coverage,
                    atTaughtPlace);
        }
        return table;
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
        Table table = Table.of("condition", "distance", "accuracy", "low", "high", "trials");
        for (Condition condition : comparable()) {
            Stream.concat(condition.atTaughtPlace().stream(), condition.answers().stream())
                    .collect(groupingBy(answer -> answer.trial().at().distanceTo(test.at()), TreeMap::new, toList()))
                    .forEach((distance, answers) -> {
                        Estimate accuracy = Score.accuracy(answers);
                        table.add(
                                condition.name(),
                                distance,
                                accuracy.value(),
                                accuracy.low(),
                                accuracy.high(),
                                answers.size());
                    });
        }
        return table;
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
