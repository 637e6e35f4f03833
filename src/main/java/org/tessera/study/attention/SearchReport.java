package org.tessera.study.attention;

import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import org.tessera.experiment.Result;
import org.tessera.io.Table;
import org.tessera.measure.Estimate;
import org.tessera.measure.SceneScore;
import org.tessera.plot.Chart;

/** The numbers, tables and curves of a {@link SceneSearch}. */
final class SearchReport {
    private SearchReport() {}

    /** Reports the plain scenes, whose first block is the headline, and then the curves. */
    static void write(List<SceneBlock> plain, List<SceneBlock> curves, Result result) {
        Table headline = result.tableOf(
                "conditions", "condition", "scenes", "accuracy", "low", "high", "named", "false_per_scene");
        for (SceneBlock block : plain) {
            String prefix = block.equals(plain.get(0)) ? "" : Result.prefix(block.condition());
            Estimate placed = block.share(SceneScore::placed);
            Estimate named = block.share(SceneScore::named);
            result.metric(prefix + "accuracy", placed);
            result.metric(prefix + "exact", block.share(SceneScore::exact).value());
            result.metric(prefix + "named", named);
            result.metric(prefix + "false_conjunctions", block.falseConjunctions());
            headline.add(
                    block.condition(),
                    block.scores().size(),
                    placed,
                    named.value(),
                    block.falseConjunctions().value());
        }
        result.describe(
                "Shapes were taught at one place, then put several to a scene. Accuracy is the share that were both"
                        + " named and placed; without attention they can only be named.");
        result.explain(Map.of(
                "attention", "a window searches the scene",
                "attention-lenient", "the same, with a lower criterion",
                "no-attention", "the whole retina at once, by the winning units",
                "no-attention-subset", "the whole retina at once, by subsets of pools",
                "untrained", "no drift",
                "untaught-shapes", "scenes of shapes that were never taught"));
        Table points = points(curves, result);
        if (!curves.isEmpty()) {
            result.figure("curves", Chart.named("search", Map.of(), points));
        }
        Table trials = Table.of(
                "variable", "level", "condition", "scene", "shapes", "named", "placed", "exact", "false_conjunctions");
        plain.forEach(block -> addTrials(block, trials));
        curves.forEach(block -> addTrials(block, trials));
        result.table("trials", trials);
    }

    private static Table points(List<SceneBlock> curves, Result result) {
        Table points =
                result.tableOf("curves", "variable", "level", "condition", "scenes", "measure", "value", "low", "high");
        for (SceneBlock block : curves) {
            BiConsumer<String, Estimate> point = (measure, value) -> points.add(
                    block.variable(),
                    block.level(),
                    block.condition(),
                    block.scores().size(),
                    measure,
                    value);
            point.accept("named", block.share(SceneScore::named));
            point.accept("placed", block.share(SceneScore::placed));
            point.accept("fooled", block.fooled());
            point.accept("false_per_scene", block.falseConjunctions());
        }
        return points;
    }

    private static void addTrials(SceneBlock block, Table trials) {
        for (int k = 0; k < block.scores().size(); k++) {
            SceneScore score = block.scores().get(k);
            trials.add(
                    block.variable(),
                    block.level(),
                    block.condition(),
                    k,
                    score.shapes(),
                    score.named(),
                    score.placed(),
                    score.exact(),
                    score.falseConjunctions());
        }
    }
}
