package org.tessera.network;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.tessera.Samples.assertRefused;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tessera.Emblems;
import org.tessera.Samples;
import org.tessera.conjunction.Recognition;
import org.tessera.core.Position;
import org.tessera.core.Region;
import org.tessera.core.Seed;
import org.tessera.core.Size;
import org.tessera.fragment.Detections;
import org.tessera.io.CropLabels;
import org.tessera.io.NetworkFile;
import org.tessera.measure.Answer;
import org.tessera.measure.BoxScore;
import org.tessera.measure.Score;
import org.tessera.pooling.Code;
import org.tessera.pooling.F2;
import org.tessera.search.Box;
import org.tessera.search.SceneScan;
import org.tessera.search.Windows;
import org.tessera.stimulus.Drift;
import org.tessera.stimulus.Picture;
import org.tessera.stimulus.Stimulus;

class ClassFinderTest {
    private static final Position CORNER = new Position(0, 0);

    private static Network taught(String yaml, List<Stimulus> crops) {
        Network network = Network.build(Emblems.describe(yaml), Seed.of(1));
        network.teach(crops, CORNER);
        return network;
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void findsAClassAtSeveralSizesWithOrWithoutBackgroundCrops(boolean withBackground) {
        List<Stimulus> crops = Emblems.crops(120, 0).stream()
                .filter(crop -> withBackground || crop.label().equals("emblem"))
                .toList();
        List<Region> truth = List.of(new Region(3, 40, 24, 32), new Region(190, 10, 48, 64));
        try (Network network = taught(Emblems.NETWORK, crops)) {
            assertEquals(List.of("emblem"), ClassFinder.classesOf(network));
            ClassFinder finder = new ClassFinder(network, "emblem");
            assertEquals(Emblems.CROP, finder.shape());
            List<Box> boxes = finder.find(Emblems.scene(new Size(260, 80), 999, truth.get(0), truth.get(1)));
            assertEquals(
                    1,
                    new BoxScore(List.of(boxes), List.of(truth))
                            .recallAtEqualError()
                            .value(),
                    boxes.toString());
            assertEquals(2, boxes.size());
            assertEquals(List.of(), finder.find(Emblems.scene(new Size(9, 9), 5)));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"reach: 2", "reach: 0"})
    void sendingDetectionsToWindowsEqualsShowingEachWindow(String reach) {
        try (Network network = taught(Emblems.NETWORK.replace("reach: 2", reach), Emblems.crops(24, 0))) {
            Picture scene = Emblems.scene(new Size(47, 35), 7, new Region(9, 4, 20, 26));
            Windows windows = new Windows(Region.of(network.retina()), new Size(3, 3), 9, 6);
            WindowCodes codes = new WindowCodes(network.layers().hierarchy);
            List<Code> sent = codes.of(scene, windows);
            assertEquals(codes.shownInTurn(scene, windows), sent);
            assertTrue(sent.stream().distinct().count() > 30);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"samples: 7}", "step: 1}"})
    void windowsHeedAStageWithFewerPoolsThanFragments(String endOfF1) {
        try (Network network =
                taught(Emblems.NETWORK.replace(endOfF1, endOfF1 + ", f2: {pools: 8}"), Emblems.crops(24, 0))) {
            Picture scene = Emblems.scene(new Size(47, 35), 7, new Region(9, 4, 20, 26));
            Windows windows = new Windows(Region.of(network.retina()), new Size(3, 3), 9, 6);
            WindowCodes codes = new WindowCodes(network.layers().hierarchy);
            assertEquals(codes.shownInTurn(scene, windows), codes.of(scene, windows));
        }
    }

    @Test
    void windowsFollowWiringOfAnyShape() {
        try (Network network = taught(Emblems.NETWORK, Emblems.crops(24, 0))) {
            F2 f2 = network.layers().f2();
            SplittableRandom random = Seed.of(2).random();
            IntStream.range(0, f2.units()).forEach(unit -> f2.connect(unit, random.nextInt(F2.NONE, f2.pools())));
            Picture scene = Emblems.scene(new Size(47, 35), 7, new Region(9, 4, 20, 26));
            Windows windows = new Windows(Region.of(new Position(-2, 1), network.retina()), new Size(3, 2), 9, 6);
            WindowCodes codes = new WindowCodes(network.layers().hierarchy);
            assertEquals(codes.shownInTurn(scene, windows), codes.of(scene, windows));
        }
    }

    @Test
    void driftBeforeTeachingChangesNothingAndASavedNetworkAnswersAlike(@TempDir Path folder) {
        List<Stimulus> crops = Emblems.crops(40, 0);
        List<Trial> trials = Trial.of(Emblems.crops(10, 500), List.of(new Position(3, 1)));
        try (Network direct = taught(Emblems.NETWORK, crops);
                Network trained = Network.build(direct.description(), Seed.of(1))) {
            trained.learn(Drift.of(crops).frames(100));
            NetworkFile.save(trained, folder.resolve("trained"));
            try (Network loaded = NetworkFile.load(folder.resolve("trained"))) {
                loaded.teach(crops, new Position(2, 2));
                NetworkFile.save(loaded, folder.resolve("taught"));
            }
            try (Network loaded = NetworkFile.load(folder.resolve("taught"))) {
                assertEquals(direct.recognize(trials), loaded.recognize(trials));
                assertEquals(
                        1,
                        Score.accuracy(Answer.naming(trials, loaded.recognize(trials)))
                                .value());
            }
        }
    }

    @Test
    void anExplanationOfALineShapeIsItsOwnFragments() {
        try (Network network = Samples.trained()) {
            network.teach(Samples.NOVEL, CORNER);
            Stimulus shape = Samples.NOVEL.get(3);
            Explanation why = Explanation.of(network, new Trial(shape, new Position(4, 5)));
            Detections own = network.layers().detect(shape.pattern());
            Set<List<Integer>> truth = IntStream.range(0, own.count())
                    .mapToObj(k ->
                            List.of(own.type(k), own.at(k).x() + 4, own.at(k).y() + 5))
                    .collect(Collectors.toSet());
            assertEquals(shape.label(), why.answer().label());
            assertEquals(
                    truth.stream().map(each -> each.get(0)).distinct().count(),
                    why.supports().size());
            for (Explanation.Support support : why.supports()) {
                assertTrue(truth.contains(
                        List.of(support.type(), support.at().x(), support.at().y())));
                assertEquals(1.0 / why.supports().size(), support.share(), 1e-6);
            }
        }
    }

    @Test
    void moreExamplesOfAClassDoNotTeachAgainstItAndBackgroundIsNotNamedAsIt() {
        List<Trial> trials = Trial.of(Emblems.crops(60, 500), List.of(CORNER));
        try (Network network = taught(Emblems.NETWORK, Emblems.crops(40, 0))) {
            network.teach(
                    Emblems.crops(80, 100).stream()
                            .filter(crop -> crop.label().equals("emblem"))
                            .toList(),
                    CORNER);
            List<Answer> answers = Answer.naming(trials, network.recognize(trials));
            assertTrue(Score.accuracy(answers).value() >= 0.95);
            assertTrue(answers.stream()
                    .filter(answer -> answer.trial().stimulus().label().equals("emblem"))
                    .allMatch(answer -> answer.said().score() > 0.9));
        }
        try (Network alone = taught(
                Emblems.NETWORK,
                Emblems.crops(80, 0).stream()
                        .filter(crop -> crop.label().equals("emblem"))
                        .toList())) {
            assertEquals(
                    List.of("emblem", ""),
                    alone.recognize(trials.subList(0, 2)).stream()
                            .map(Recognition::label)
                            .toList());
        }
    }

    @Test
    void theUsualWidthsSuitLargeCropsAndLargeScenes() {
        Size window = new Size(60, 60);
        assertEquals(
                23,
                SceneScan.usual(new Size(30, 30), window, new Size(300, 200), 0.9)
                        .narrowest());
        assertEquals(
                91,
                SceneScan.usual(new Size(800, 200), window, new Size(300, 200), 0.9)
                        .narrowest());
        assertEquals(
                45, SceneScan.usual(window, window, new Size(4000, 4000), 0.9).narrowest());
        assertEquals(
                240,
                SceneScan.usual(new Size(600, 600), window, new Size(4000, 4000), 0.9)
                        .narrowest());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            car/1.png bg/1.png | car bg
            car/a/1.png car/2.png bg/1.png | car car bg
            car-1.png car_22.png car3.png bg.png | car car car bg
            car/a.png car/b.png car/IMG_1.png | car car car
            all/pos-1.png all/pos-2.png all/neg-1.png all/neg-2.png | pos pos neg neg
            """)
    void cropsAreLabelledAsPeopleLayThemOut(String names, String labels) {
        List<Stimulus> crops = Arrays.stream(names.split(" "))
                .map(name -> new Stimulus(name, name.split("[./]", -1)[0], Emblems.scene(Emblems.CROP, 1)))
                .toList();
        assertEquals(
                List.of(labels.split(" ")),
                CropLabels.of(crops).stream().map(Stimulus::label).toList());
    }

    @Test
    void descriptionsThatCouldNotWorkAreRefused() {
        assertRefused(() -> Emblems.describe(Emblems.NETWORK.replaceAll("crops.*", "")), "reach", "crops");
        String stacked = "{retina: [9, 9], stages: {a: {f1: {kind: binary}}, b: {f1: {kind: conjunctions}},"
                + " c: {f1: {kind: relations}}}}";
        assertRefused(() -> Network.build(Emblems.describe(stacked), Seed.of(1)), "just before");
        try (Network lines = Samples.trained()) {
            assertRefused(() -> ClassFinder.classesOf(lines), "crops");
        }
    }

    @Test
    void cropsWithNoBackgroundAreTaughtToLearnedPoolsAndOutlastMoreDrift() {
        List<Stimulus> crops = Emblems.crops(12, 0).stream()
                .filter(crop -> crop.label().equals("emblem"))
                .toList();
        Description learned = Emblems.describe("{retina: [12, 16], crops: {}, conjunctions: {tonic: 3},"
                + " stages: {s: {f1: {kind: patches, count: 32, samples: 5, spacing: 1}}}}");
        Drift drift = Drift.of(crops).frames(1000);
        try (Network first = Network.build(learned, Seed.of(1));
                Network last = Network.build(learned, Seed.of(1))) {
            first.learn(drift);
            first.teach(crops, CORNER);
            first.learn(drift);
            last.learn(drift.frames(2000));
            last.teach(crops, CORNER);
            assertEquals("emblem", first.recognize(crops.get(0), CORNER).label());
            assertEquals(last.recognize(crops.get(0), CORNER), first.recognize(crops.get(0), CORNER));
        }
    }

    @Test
    void moreDriftLeavesTheSizeThatCropsWereTaughtAt() {
        Description learned = Emblems.describe(
                "{retina: [12, 16], crops: {}, stages: {fine: {f1: {kind: patches, count: 16, samples: 5}}}}");
        List<Stimulus> crops = List.of(Emblems.crops(1, 1).get(0));
        try (Network network = Network.build(learned, Seed.of(1))) {
            network.learn(Drift.of(crops).frames(500));
            network.teach(crops, new Position(0, 0));
            network.learn(Drift.of(crops).frames(500));
            int unit = network.layers().conjunctions().unit("emblem");
            assertEquals(new Size(18, 24), CropSizes.of(network.layers().tensors, unit));
        }
    }
}
