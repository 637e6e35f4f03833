package org.tessera.study.attention;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntFunction;
import org.tessera.measure.Estimate;
import org.tessera.measure.SceneScore;
import org.tessera.stimulus.Scene;

/**
 * The scenes of one point on a curve, as one searcher did on them. The shapes of a scene are not independent, so
 * intervals count scenes.
 */
record SceneBlock(String variable, Number level, String condition, List<SceneScore> scores) {
    /** Gives the same scenes to each of some searchers, by name. */
    static List<SceneBlock> of(String variable, Number level, Map<String, Searcher> who, List<Scene> shown) {
        List<SceneBlock> blocks = new ArrayList<>();
        who.forEach((name, searcher) -> blocks.add(new SceneBlock(
                variable, level, name, shown.stream().map(searcher::search).toList())));
        return blocks;
    }

    /** A count in each scene, such as {@link SceneScore#placed}, as a share of the shapes. */
    Estimate share(ToIntFunction<SceneScore> count) {
        double shapes = scores.stream().mapToInt(SceneScore::shapes).sum();
        return Estimate.proportion(scores.stream().mapToInt(count).sum() / shapes, scores.size());
    }

    /** The mean number in a scene. */
    Estimate falseConjunctions() {
        return Estimate.mean(scores.stream()
                        .mapToDouble(SceneScore::falseConjunctions)
                        .toArray())
                .within(0, Double.MAX_VALUE);
    }

    /** The share of scenes that had any. */
    Estimate fooled() {
        double fooled =
                scores.stream().filter(score -> score.falseConjunctions() > 0).count();
        return Estimate.proportion(fooled / scores.size(), scores.size());
    }
}
