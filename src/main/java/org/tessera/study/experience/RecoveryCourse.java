package org.tessera.study.experience;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.tessera.core.Progress;
import org.tessera.experiment.Protocol;
import org.tessera.experiment.Result;
import org.tessera.io.Table;
import org.tessera.measure.Answer;
import org.tessera.measure.Estimate;
import org.tessera.measure.Score;
import org.tessera.network.Network;
import org.tessera.network.Trial;
import org.tessera.plot.Chart;
import org.tessera.stimulus.Drift;

/** The tests of a {@link Recovery}: the same trials, for each network and at each time. */
final class RecoveryCourse {
    private final Result result;
    private final Map<String, List<Trial>> trials;
    private final List<Long> times;
    private final Table conditions;
    private final Table course;

    /** For trials by where they lie, the headline's first, and totals of frames that rise. */
    RecoveryCourse(Result result, Map<String, List<Trial>> trials, List<Long> times) {
        this.result = result;
        this.trials = trials;
        this.times = times;
        conditions = result.tableOf("conditions", "condition", "tested", "accuracy", "low", "high", "trials");
        course = result.tableOf("recovery", "condition", "tested", "frames", "accuracy", "low", "high");
        result.describe("Stimuli were taught before the lesion, and the readout was then held fixed.");
        result.explain(Map.of(
                "before", "before the lesion",
                "lesioned", "after it, with no further drift",
                "main", "after it and further drift",
                "shuffled", "after it and as many shuffled frames",
                "intact", "with no lesion, after the further drift"));
    }

    /** Records a condition's accuracy as it is now. */
    void note(String condition, Network network) {
        note(condition, accuracies(network));
    }

    /** Lets a network's drift go on, and tests it on the way. */
    void follow(String condition, Network network, Protocol protocol, Progress progress) {
        Map<String, Estimate> latest = test(condition, network, 0);
        long done = 0;
        for (long total : times) {
            Drift more = protocol.drift().frames(total - done);
            result.timed("recovery", () -> network.learn(more, protocol.rule()));
            done = total;
            latest = test(condition, network, total);
            progress.report("Further drift (" + condition + ")", total, Collections.max(times));
        }
        note(condition, latest);
        result.figure("recovery", Chart.named("recovery", Map.of(), course));
    }

    private Map<String, Estimate> test(String condition, Network network, long frames) {
        Map<String, Estimate> found = accuracies(network);
        found.forEach((part, accuracy) -> course.add(condition, part, frames, accuracy));
        return found;
    }

    private void note(String condition, Map<String, Estimate> found) {
        found.forEach((part, accuracy) -> {
            conditions.add(
                    condition,
                    part,
                    accuracy,
                    Objects.requireNonNull(trials.get(part)).size());
            result.metric(Result.prefix(condition) + "accuracy" + (part.equals("outside") ? "_outside" : ""), accuracy);
        });
    }

    private Map<String, Estimate> accuracies(Network network) {
        Map<String, Estimate> found = new LinkedHashMap<>();
        trials.forEach((part, own) -> found.put(part, Score.accuracy(Answer.naming(own, network.recognize(own)))));
        return found;
    }
}
