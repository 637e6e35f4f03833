package org.tessera.study.objects;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.apache.commons.collections4.IterableUtils;
import org.tessera.core.Cores;
import org.tessera.core.Key;
import org.tessera.core.Key.Placing;
import org.tessera.core.Kind;
import org.tessera.core.Parameters;
import org.tessera.core.Progress;
import org.tessera.core.Region;
import org.tessera.core.Seed;
import org.tessera.core.Size;
import org.tessera.experiment.Experiment;
import org.tessera.experiment.Result;
import org.tessera.experiment.Setup;
import org.tessera.experiment.Training;
import org.tessera.io.Table;
import org.tessera.measure.BoxScore;
import org.tessera.network.ClassFinder;
import org.tessera.network.Description;
import org.tessera.network.Network;
import org.tessera.plot.Chart;
import org.tessera.plot.Figure;
import org.tessera.plot.Panel;
import org.tessera.plot.SceneDrawing;
import org.tessera.search.Box;
import org.tessera.search.SceneScan;
import org.tessera.stimulus.Picture;
import org.tessera.stimulus.Stimulus;

/** Finds a class in scenes, after it has been taught by crops. The first set of scenes is the headline. */
@Kind(name = "detection", means = "a class is taught by labelled crops, and sought in scenes")
record Detection(
        @Key(means = "the network, or the path of a file that describes it")
        Description network,

        @Key(means = "the crops and the scenes") CropsAndScenes stimuli,

        @Key(means = "how pooling over position is learned, if the network's `position` is `learned`")
        Training training,

        @Key(means = "how the network is tested") CropTesting test)
        implements Experiment {
    private static final String RECALL = "recall_at_equal_error";
    private static final int SCENES_DRAWN = 12;

    record CropsAndScenes(
            @Key(placing = Placing.INLINE, means = "the crops that are taught")
            LabelledCrops crops,

            @Key(means = "named sets of scenes to search; by default, one is made from held-out crops")
            Map<String, SceneSet> scenes) {
        CropsAndScenes {
            scenes = scenes.isEmpty() ? Map.of("held-out", Parameters.defaults(SceneSet.class)) : scenes;
        }
    }

    Detection {
        TaughtClass.requireCrops(network);
    }

    @Override
    public Setup setup() {
        return stimuli.crops.setup(network, training);
    }

    @Override
    public Result run(Seed seed, Progress progress) {
        Result result = new Result(seed);
        result.describe("A class was taught by labelled crops, and sought in scenes.");
        LabelledCrops.Split split = stimuli.crops.split(
                stimuli.scenes.values().stream().anyMatch(set -> set.tested().isEmpty()));
        try (Network main = Network.build(network, seed)) {
            TaughtClass taught =
                    TaughtClass.of(main, training, split.taught(), stimuli.crops.label(), result, progress);
            String label = taught.label();
            ClassFinder finder = new ClassFinder(main, label);
            Size shape = finder.shape();
            List<SceneSet.Loaded> sets = new ArrayList<>();
            stimuli.scenes.forEach((name, set) -> sets.add(set.load(name, split.held(), label, shape, seed)));
            Search search = new Search(sets, shape, main.retina(), result, progress);
            Map<String, List<BoxScore>> scores = new LinkedHashMap<>(Map.of("main", search.by(finder::find)));
            scores.putAll(test.run(
                    taught,
                    twin -> search.by(new ClassFinder(twin, label)::find),
                    pixels -> search.by(
                            (scene, scan) -> scan.of(scene, label, shape, main.retina(), pixels.judgeOf(label)))));
            scores.forEach(search::report);
            search.draw(scores.values().iterator().next().get(0));
            Illustrations.add(
                    main,
                    IterableUtils.find(split.taught(), crop -> crop.label().equals(label)),
                    result);
        }
        return result;
    }

    /** Searches sets of scenes for a class of some shape, and reports what was found. */
    private record Search(List<SceneSet.Loaded> sets, Size shape, Size window, Result result, Progress progress) {
        /** A score for each set. Only the first search of a set, which is the main network's, is timed. */
        List<BoxScore> by(BiFunction<Picture, SceneScan, List<Box>> finder) {
            List<BoxScore> scores = new ArrayList<>();
            for (SceneSet.Loaded loaded : sets) {
                Function<Stimulus, List<Box>> search = scene -> finder.apply(
                        Picture.of(scene.pattern()),
                        loaded.set().scan(shape, window, scene.pattern().size()));
                long start = System.nanoTime();
                List<List<Box>> found = Cores.map(loaded.scenes(), search, "Searching", progress);
                String timing = prefix(scores.size()) + "per_scene";
                if (!result.seconds().containsKey(timing)) {
                    result.spent(timing, (System.nanoTime() - start) / 1e9 / found.size());
                }
                scores.add(new BoxScore(found, loaded.truths()));
            }
            return scores;
        }

        void report(String condition, List<BoxScore> bySet) {
            Table summary = result.tableOf("conditions", "condition", "scenes", RECALL, "low", "high", "objects");
            Table curves = curves();
            Table boxes = result.tableOf(
                    "boxes", "condition", "scenes", "scene", "x", "y", "width", "height", "evidence", "correct");
            for (int k = 0; k < sets.size(); k++) {
                BoxScore score = bySet.get(k);
                String set = sets.get(k).name();
                result.score(summary, prefix(k) + RECALL, condition, set, score.recallAtEqualError(), score.objects());
                score.curve().forEach(at -> curves.add(condition, set, at.evidence(), at.recall(), at.precision()));
                for (BoxScore.Marked each : score.boxes()) {
                    Region box = each.box().region();
                    String scene = sets.get(k).scenes().get(each.scene()).name();
                    double evidence = each.box().evidence();
                    int right = each.right() ? 1 : 0;
                    boxes.add(condition, set, scene, box.corner(), box.width(), box.height(), evidence, right);
                }
            }
        }

        /** Draws the curves of all conditions, and the first set's scenes with the boxes of one score. */
        void draw(BoxScore score) {
            Chart chart = Chart.lines("Precision against recall", curves())
                    .x("recall", "Recall")
                    .y("precision", "Precision")
                    .captioned("Each curve is traced by lowering the criterion. Equal error is on the diagonal.");
            result.figure("recall", chart.yRange(0, 1).curves("condition").panels("scenes", "{}"));
            List<Stimulus> scenes = sets.get(0).scenes();
            List<Panel> panels = IntStream.range(0, Math.min(SCENES_DRAWN, scenes.size()))
                    .mapToObj(k -> SceneDrawing.of(
                            Picture.of(scenes.get(k).pattern()),
                            score.boxes().stream()
                                    .limit(score.objects())
                                    .filter(each -> each.scene() == k)
                                    .map(BoxScore.Marked::box)
                                    .toList()))
                    .toList();
            result.figure(
                    "stimuli", Figure.grid("The first scenes, with their boxes at equal error", panels, 4, 190, 125));
        }

        private Table curves() {
            return result.tableOf("recall", "condition", "scenes", "evidence", "recall", "precision");
        }

        private String prefix(int set) {
            return set == 0 ? "" : Result.prefix(sets.get(set).name());
        }
    }
}
