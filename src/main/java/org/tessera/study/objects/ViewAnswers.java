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
import org.tessera.core.Position;
import org.tessera.experiment.Result;
import org.tessera.io.Table;
import org.tessera.measure.Answer;
import org.tessera.measure.Estimate;
import org.tessera.network.Network;
import org.tessera.network.Trial;
import org.tessera.plot.Chart;
import org.tessera.stimulus.Stimulus;
import org.tessera.study.objects.ViewedObjects.Round;

/** The answers in a test of new views, by condition. Intervals count objects, whose views are not independent. */
final class ViewAnswers {
    private record ViewAnswer(double change, Answer answer) {}

    private final Map<String, List<ViewAnswer>> conditions = new LinkedHashMap<>();

    /** Teaches a network each round afresh, and keeps its answers. */
    void test(String condition, Network network, List<Round> rounds) {
        for (Round round : rounds) {
            network.forgetLessons();
            network.teach(round.taught(), Position.ORIGIN);
            addAll(condition, round, network::recognize);
        }
    }

    /** Keeps the answers of something that has been taught the round. */
    void add(String condition, Round round, Function<Trial, Recognition> subject) {
        addAll(condition, round, trials -> trials.stream().map(subject).toList());
    }

    private void addAll(String condition, Round round, Function<List<Trial>, List<Recognition>> subject) {
        List<ViewAnswer> rows = conditions.computeIfAbsent(condition, fresh -> new ArrayList<>());
        round.tested().forEach((change, stimuli) -> {
            List<Trial> trials = Trial.of(stimuli, List.of(Position.ORIGIN));
            Answer.naming(trials, subject.apply(trials)).forEach(answer -> rows.add(new ViewAnswer(change, answer)));
        });
    }

    void report(ViewedObjects stimuli, Result result) {
        Table summary = summary("conditions", row -> stimuli.isHeadline(row.change), "accuracy", result);
        addTrials("trials", result);
        result.figure("controls", bars("New objects in new views", summary));
        Table curves = Table.of("condition", "change", "accuracy", "low", "high", "trials");
        conditions.forEach((condition, all) -> all.stream()
                .collect(Collectors.groupingBy(ViewAnswer::change, TreeMap::new, Collectors.toList()))
                .forEach((change, rows) -> {
                    Estimate accuracy = accuracy(rows);
                    curves.add(condition, change, accuracy, rows.size());
                    String amount =
                            BigDecimal.valueOf(change).stripTrailingZeros().toPlainString();
                    result.metric(Result.prefix(condition) + "accuracy_at_" + amount, accuracy.value());
                }));
        if (curves.groupBy("change").size() > 1) {
            result.table("by-change", curves);
            Chart chart = Chart.lines("Accuracy by the change of view", curves)
                    .x("change", stimuli.axis())
                    .y("accuracy", "Accuracy")
                    .captioned("Each object was taught in one view. Bands are 95% intervals over objects.");
            result.figure("by-change", chart.yRange(0, 1).curves("condition"));
        }
    }

    void reportClasses(Result result) {
        if (!conditions.isEmpty()) {
            Table summary = summary("classes", row -> true, "class_accuracy", result);
            addTrials("class-trials", result);
            result.figure("classes", bars("The class of objects that were held out", summary));
        }
    }

    private Table summary(String name, Predicate<ViewAnswer> counted, String metric, Result result) {
        Table summary = result.tableOf(name, "condition", "accuracy", "low", "high", "trials");
        conditions.forEach((condition, all) -> {
            List<ViewAnswer> rows = all.stream().filter(counted).toList();
            result.score(summary, metric, condition, accuracy(rows), rows.size());
        });
        return summary;
    }

    private void addTrials(String name, Result result) {
        Table table = result.tableOf(name, "condition", "stimulus", "label", "change", "answer", "score", "correct");
        conditions.forEach((condition, rows) -> rows.forEach(row -> {
            Stimulus shown = row.answer.trial().stimulus();
            Recognition said = row.answer.said();
            int correct = row.answer.correct() ? 1 : 0;
            table.add(condition, shown.name(), shown.label(), row.change, said.label(), said.score(), correct);
        }));
    }

    private static Chart bars(String title, Table summary) {
        return Chart.bars(title, summary, "condition")
                .y("accuracy", "Accuracy")
                .yRange(0, 1)
                .captioned(
                        "All conditions but pixels have the same fragments. Whiskers are 95% intervals over objects.");
    }

    private static Estimate accuracy(List<ViewAnswer> rows) {
        long objects = rows.stream()
                .map(row -> row.answer.trial().stimulus().sequence())
                .distinct()
                .count();
        return Estimate.proportion(
                rows.stream().filter(row -> row.answer.correct()).count() / (double) rows.size(), objects);
    }
}
