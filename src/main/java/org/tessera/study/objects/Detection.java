package org.tessera.study.objects;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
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
            @Key(placing = Placing.INLINE, means = "those that are taught")
            LabelledCrops crops,

            @Key(means = "sets of scenes, by name; with none, one is made from held-out crops")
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
            List<SceneSet.Loaded> loaded = new ArrayList<>();
            stimuli.scenes.forEach((name, set) -> loaded.add(set.load(name, split.held(), label, shape, seed)));
            Search search = new Search(loaded, shape, main.retina(), progress);
            Map<String, List<BoxScore>> scores = new LinkedHashMap<>();
            scores.put("main", search.by(finder::find, result));
            Result untimed = new Result(seed);
            scores.putAll(test.run(
                    taught,
                    twin -> search.by(new ClassFinder(twin, label)::find, untimed),
                    pixels -> search.by(
                            (scene, scan) -> scan.of(scene, label, shape, main.retina(), pixels.judgeOf(label)),
                            untimed)));
            report(scores, search, result);
            Illustrations.add(
                    main,
                    split.taught().stream()
                            .filter(crop -> crop.label().equals(label))
                            .findFirst()
                            .orElseThrow(),
                    result);
        }
        return result;
    }

    /** The sets of scenes, ready to be searched for a class of some shape. */
    private record Search(List<SceneSet.Loaded> loaded, Size shape, Size window, Progress progress) {
        List<BoxScore> by(BiFunction<Picture, SceneScan, List<Box>> finder, Result timings) {
            List<BoxScore> scores = new ArrayList<>();
            for (int k = 0; k < loaded.size(); k++) {
                SceneSet set = loaded.get(k).set();
                List<Stimulus> scenes = loaded.get(k).scenes();
                long start = System.nanoTime();
                List<List<Box>> found = Cores.map(
                        scenes,
                        scene -> finder.apply(
                                Picture.of(scene.pattern()),
                                set.scan(shape, window, scene.pattern().size())),
                        "Searching",
                        progress);
                timings.spent(prefix(k) + "per_scene", (System.nanoTime() - start) / 1e9 / scenes.size());
                scores.add(new BoxScore(found, loaded.get(k).truths()));
            }
            return scores;
        }

        String prefix(int set) {
            return set == 0 ? "" : Result.prefix(loaded.get(set).name());
        }
    }

    private static void report(Map<String, List<BoxScore>> scores, Search search, Result result) {
        Table summary = result.tableOf("conditions", "condition", "scenes", RECALL, "low", "high", "objects");
        Table curves = Table.of("condition", "scenes", "evidence", "recall", "precision");
        Table boxes = Table.of("condition", "scenes", "scene", "x", "y", "width", "height", "evidence", "correct");
        scores.forEach((condition, bySet) -> IntStream.range(0, bySet.size()).forEach(k -> {
            BoxScore score = bySet.get(k);
            String set = search.loaded.get(k).name();
            result.score(
                    summary, search.prefix(k) + RECALL, condition, set, score.recallAtEqualError(), score.objects());
            score.curve()
                    .forEach(point -> curves.add(condition, set, point.evidence(), point.recall(), point.precision()));
            for (BoxScore.Marked each : score.boxes()) {
                Region box = each.box().region();
                String scene = search.loaded.get(k).scenes().get(each.scene()).name();
                boxes.add(
                        condition,
                        set,
                        scene,
                        box.x(),
                        box.y(),
                        box.width(),
                        box.height(),
                        each.box().evidence(),
                        each.right() ? 1 : 0);
            }
        }));
        result.table("recall", curves);
        result.table("boxes", boxes);
        result.figure(
                "recall",
                Chart.lines("Precision against recall", curves)
                        .x("recall", "Recall")
                        .y("precision", "Precision")
                        .yRange(0, 1)
                        .curves("condition")
                        .panels("scenes", "{}")
                        .captioned("Each curve is traced by lowering the criterion. Equal error is on the diagonal."));
        result.figure(
                "stimuli",
                drawn(
                        search.loaded.get(0).scenes(),
                        scores.values().iterator().next().get(0)));
    }

    private static Figure drawn(List<Stimulus> scenes, BoxScore score) {
        List<Panel> panels = IntStream.range(0, Math.min(SCENES_DRAWN, scenes.size()))
                .mapToObj(k -> SceneDrawing.of(
                        Picture.of(scenes.get(k).pattern()),
                        score.boxes().stream()
                                .limit(score.objects())
                                .filter(each -> each.scene() == k)
                                .map(BoxScore.Marked::box)
                                .toList()))
                .toList();
        return Figure.grid("The first scenes, with their boxes at equal error", panels, 4, 190, 125);
    }
}
