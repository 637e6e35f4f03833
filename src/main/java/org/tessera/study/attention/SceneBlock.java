package org.tessera.study.attention;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.ToIntFunction;
import org.tessera.experiment.Result;
import org.tessera.io.Table;
import org.tessera.measure.Estimate;
import org.tessera.measure.SceneScore;
import org.tessera.stimulus.Scene;

/**
 * One searcher's scores on the scenes of one condition. The shapes in a scene are not independent, so intervals count
 * scenes.
 *
 * @param variable what makes the scenes hard, such as clutter, and {@code level} how much of it there is
 */
record SceneBlock(String variable, Number level, String condition, List<SceneScore> scores) {
    /** Gives the same scenes to each of some searchers, by name. */
    static List<SceneBlock> of(String variable, Number level, Map<String, Searcher> who, List<Scene> shown) {
        List<SceneBlock> blocks = new ArrayList<>();
        who.forEach((name, searcher) -> blocks.add(new SceneBlock(
                variable, level, name, shown.stream().map(searcher::search).toList())));
        return blocks;
    }

    /** Adds this block to the headline table. The metrics of the first block have no prefix. */
    void addHeadline(Result result) {
        Table table = result.tableOf(
                "conditions", "condition", "scenes", "accuracy", "low", "high", "named", "false_per_scene");
        String prefix = table.rows().isEmpty() ? "" : Result.prefix(condition);
        Estimate placed = share(SceneScore::placed);
        Estimate named = share(SceneScore::named);
        Estimate wrong = falseConjunctions();
        result.metric(prefix + "accuracy", placed);
        result.metric(prefix + "exact", share(SceneScore::exact).value());
        result.metric(prefix + "named", named);
        result.metric(prefix + "false_conjunctions", wrong);
        table.add(condition, scores.size(), placed, named.value(), wrong.value());
    }

    /** Adds this block as one point on the curve of each measure. */
    void addPoints(Table curves) {
        BiConsumer<String, Estimate> point =
                (measure, value) -> curves.add(variable, level, condition, scores.size(), measure, value);
        long fooled =
                scores.stream().filter(score -> score.falseConjunctions() > 0).count();
        point.accept("named", share(SceneScore::named));
        point.accept("placed", share(SceneScore::placed));
        point.accept("fooled", Estimate.ofCount(fooled, scores.size()));
        point.accept("false_per_scene", falseConjunctions());
    }

    void addTrials(Result result) {
        Table trials = result.tableOf(
                "trials",
                "variable",
                "level",
                "condition",
                "scene",
                "shapes",
                "named",
                "placed",
                "exact",
                "false_conjunctions");
        for (int k = 0; k < scores.size(); k++) {
            SceneScore one = scores.get(k);
            int wrong = one.falseConjunctions();
            trials.add(variable, level, condition, k, one.shapes(), one.named(), one.placed(), one.exact(), wrong);
        }
    }

    /** A count in each scene, such as {@link SceneScore#placed}, as a share of the shapes. */
    private Estimate share(ToIntFunction<SceneScore> count) {
        double shapes = scores.stream().mapToInt(SceneScore::shapes).sum();
        return Estimate.proportion(scores.stream().mapToInt(count).sum() / shapes, scores.size());
    }

    private Estimate falseConjunctions() {
        return Estimate.mean(scores, SceneScore::falseConjunctions).within(0, Double.MAX_VALUE);
    }
}
