package org.tessera.study.objects;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import org.tessera.core.Names;
import org.tessera.core.Progress;
import org.tessera.core.Region;
import org.tessera.core.Seed;
import org.tessera.core.Settings;
import org.tessera.core.Size;
import org.tessera.experiment.Config;
import org.tessera.experiment.Cores;
import org.tessera.experiment.Experiment;
import org.tessera.experiment.Result;
import org.tessera.experiment.Setup;
import org.tessera.io.Table;
import org.tessera.measure.BoxScore;
import org.tessera.measure.Estimate;
import org.tessera.network.ClassFinder;
import org.tessera.network.Description;
import org.tessera.network.Network;
import org.tessera.plot.BoxDrawing;
import org.tessera.plot.Chart;
import org.tessera.plot.Figure;
import org.tessera.search.Box;
import org.tessera.search.SceneScan;
import org.tessera.stimulus.Picture;
import org.tessera.stimulus.Stimulus;

/** Finds a class in scenes, after it has been taught by crops. The first set of scenes is the headline. */
public final class Detection implements Experiment {
    private static final String RECALL = "recall_at_equal_error";
    private static final int SCENES_DRAWN = 12;

    private record Source(LabelledCrops crops, List<SceneSet> sets) {}

    private final Description description;
    private final Source source;
    private final List<ClassControl> controls;

    public Detection(Settings settings, Config config) {
        description = WiredNetwork.ofCrops(settings);
        source = settings.section(
                "stimuli",
                keys -> new Source(LabelledCrops.from(keys, config), keys.section("scenes", all -> sets(all, config))));
        controls = settings.section("test", ClassControl::from);
    }

    private static List<SceneSet> sets(Settings all, Config config) {
        return (all.keys().isEmpty() ? List.of("held-out") : all.keys())
                .stream()
                        .map(name -> all.section(name, keys -> SceneSet.from(name, keys, config)))
                        .toList();
    }

    @Override
    public Setup setup() {
        return source.crops.setup(description);
    }

    @Override
    public Result run(Seed seed, Progress progress) {
        Result result = new Result(seed);
        result.describe("A class was taught by labelled crops, and sought in scenes. Pooling over position is wired.");
        LabelledCrops.Split split = source.crops.split(
                source.sets.stream().anyMatch(set -> set.tested().isEmpty()));
        try (Network main = Network.build(description, seed)) {
            String label = source.crops.teach(main, split, result, progress);
            ClassFinder finder = new ClassFinder(main, label);
            Size shape = finder.shape();
            Search search = new Search(
                    source.sets,
                    source.sets.stream()
                            .map(set -> set.load(split.held(), label, shape, seed))
                            .toList(),
                    shape,
                    main.retina(),
                    progress);
            Map<String, List<BoxScore>> scores = new LinkedHashMap<>();
            scores.put("main", search.by(finder::find, result));
            Result untimed = new Result(seed);
            for (ClassControl control : controls) {
                scores.put(
                        Names.of(control),
                        control.run(
                                main,
                                split.taught(),
                                twin -> search.by(new ClassFinder(twin, label)::find, untimed),
                                pixels -> search.by(
                                        (scene, scan) ->
                                                scan.of(scene, label, shape, main.retina(), pixels.judgeOf(label)),
                                        untimed)));
            }
            report(scores, search, result);
            WiredNetwork.illustrate(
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
    private record Search(
            List<SceneSet> sets, List<SceneSet.Loaded> loaded, Size shape, Size window, Progress progress) {
        List<BoxScore> by(BiFunction<Picture, SceneScan, List<Box>> finder, Result timings) {
            List<BoxScore> scores = new ArrayList<>();
            for (int k = 0; k < sets.size(); k++) {
                SceneSet set = sets.get(k);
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
            return set == 0 ? "" : Result.prefix(sets.get(set).name());
        }
    }

    private static void report(Map<String, List<BoxScore>> scores, Search search, Result result) {
        Table summary = Table.of("condition", "scenes", RECALL, "low", "high", "objects");
        Table curves = Table.of("condition", "scenes", "evidence", "recall", "precision");
        Table boxes = Table.of("condition", "scenes", "scene", "x", "y", "width", "height", "evidence", "correct");
        scores.forEach((condition, bySet) -> IntStream.range(0, bySet.size()).forEach(k -> {
            BoxScore score = bySet.get(k);
            String set = search.sets.get(k).name();
            Estimate recall = score.recallAtEqualError();
            result.metric(Result.prefix(condition) + search.prefix(k) + RECALL, recall);
            summary.add(condition, set, recall.value(), recall.low(), recall.high(), score.objects());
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
        result.table("conditions", summary);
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
        List<BoxDrawing> panels = IntStream.range(0, Math.min(SCENES_DRAWN, scenes.size()))
                .mapToObj(k -> new BoxDrawing(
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
