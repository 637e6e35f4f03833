package org.tessera.study.objects;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.tessera.conjunction.Recognition;
import org.tessera.experiment.Result;
import org.tessera.io.Table;
import org.tessera.measure.Answer;
import org.tessera.measure.Estimate;
import org.tessera.network.Trial;
import org.tessera.plot.Chart;

/** The answers in a test of new views, by condition. Intervals count objects, whose views are not independent. */
final class ViewScores {
    private record Row(double change, Answer answer) {}

    private final Map<String, List<Row>> conditions = new LinkedHashMap<>();

    void add(String condition, Course.Round round, Function<List<Trial>, List<Recognition>> subject) {
        List<Row> rows = conditions.computeIfAbsent(condition, fresh -> new ArrayList<>());
        round.tested().forEach((change, stimuli) -> {
            List<Trial> trials = Trial.of(stimuli, List.of(WiredNetwork.CORNER));
            Answer.naming(trials, subject.apply(trials)).forEach(answer -> rows.add(new Row(change, answer)));
        });
    }

    void report(ViewedObjects stimuli, Result result) {
        Table summary = summary(row -> stimuli.isHeadline(row.change), "accuracy", result);
        result.table("conditions", summary);
        result.table("trials", trials());
        result.figure("controls", bars("New objects in new views", summary));
        Table curves = Table.of("condition", "change", "accuracy", "low", "high", "trials");
        conditions.forEach((condition, all) -> all.stream()
                .collect(Collectors.groupingBy(Row::change, TreeMap::new, Collectors.toList()))
                .forEach((change, rows) -> {
                    Estimate accuracy = accuracy(rows);
                    curves.add(condition, change, accuracy.value(), accuracy.low(), accuracy.high(), rows.size());
                    String amount =
                            BigDecimal.valueOf(change).stripTrailingZeros().toPlainString();
                    result.metric(Result.prefix(condition) + "accuracy_at_" + amount, accuracy.value());
                }));
        if (curves.groupBy("change").size() > 1) {
            result.table("by-change", curves);
            result.figure(
                    "by-change",
                    Chart.lines("Accuracy by the change of view", curves)
                            .x("change", stimuli.axis())
                            .y("accuracy", "Accuracy")
                            .yRange(0, 1)
                            .curves("condition")
                            .captioned("Each object was taught in one view. Bands are 95% intervals over objects."));
        }
    }

    void reportClasses(Result result) {
        if (!conditions.isEmpty()) {
            Table summary = summary(row -> true, "class_accuracy", result);
            result.table("classes", summary);
            result.table("class-trials", trials());
            result.figure("classes", bars("The class of objects that were held out", summary));
        }
    }

    private Table summary(Predicate<Row> counted, String metric, Result result) {
        Table table = Table.of("condition", "accuracy", "low", "high", "trials");
        conditions.forEach((condition, all) -> {
            List<Row> rows = all.stream().filter(counted).toList();
            Estimate accuracy = accuracy(rows);
            result.metric(Result.prefix(condition) + metric, accuracy);
            table.add(condition, accuracy.value(), accuracy.low(), accuracy.high(), rows.size());
        });
        return table;
    }

    private Table trials() {
        Table table = Table.of("condition", "stimulus", "label", "change", "answer", "score", "correct");
        conditions.forEach((condition, rows) -> rows.forEach(row -> table.add(
                condition,
                row.answer.trial().stimulus().name(),
                row.answer.trial().stimulus().label(),
                row.change,
                row.answer.said().label(),
                row.answer.said().score(),
                row.answer.correct() ? 1 : 0)));
        return table;
    }

    private static Chart bars(String title, Table summary) {
        return Chart.bars(title, summary, "condition")
                .y("accuracy", "Accuracy")
                .yRange(0, 1)
                .captioned(
                        "All conditions but pixels have the same fragments. Whiskers are 95% intervals over objects.");
    }

    private static Estimate accuracy(List<Row> rows) {
        long objects = rows.stream()
                .map(row -> row.answer.trial().stimulus().folder())
                .distinct()
                .count();
        return Estimate.proportion(
                rows.stream().filter(row -> row.answer.correct()).count() / (double) rows.size(), objects);
    }
}
