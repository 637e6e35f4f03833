package org.tessera.network;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tessera.Samples;
import org.tessera.core.Position;
import org.tessera.core.Region;
import org.tessera.core.Seed;
import org.tessera.core.Size;
import org.tessera.fragment.Fragments;
import org.tessera.fragment.Frame;
import org.tessera.fragment.Joints;
import org.tessera.fragment.Library;
import org.tessera.fragment.LocalConjunctions;
import org.tessera.fragment.Patches;
import org.tessera.fragment.SelectedBy;
import org.tessera.io.NetworkFile;
import org.tessera.measure.Answer;
import org.tessera.measure.PoolQuality;
import org.tessera.measure.Score;
import org.tessera.pooling.Code;
import org.tessera.pooling.Wired;
import org.tessera.stimulus.DeadLeaves;
import org.tessera.stimulus.Drift;
import org.tessera.stimulus.DriftPath;
import org.tessera.stimulus.Pass;
import org.tessera.stimulus.Pattern;
import org.tessera.stimulus.Picture;
import org.tessera.stimulus.Stimulus;
import org.tessera.stimulus.Warp;

class StagesTest {
    private static final Size RETINA = new Size(10, 9);
    private static final Position HOME = new Position(1, 1);
    private static final Fragments LINES = new Fragments.Lines(Joints.TWO);

    private static double accuracy(Network network, List<Stimulus> novel, Position elsewhere) {
        network.teach(novel, HOME);
        List<Trial> trials = Trial.of(novel, List.of(elsewhere));
        return Score.accuracy(Answer.naming(trials, network.recognize(trials))).value();
    }

    private static Stimulus edge(int blackColumns) {
        float[] grey = new float[100];
        IntStream.range(0, 100).forEach(pixel -> grey[pixel] = pixel % 10 < blackColumns ? 0 : 1);
        return Stimulus.named("edge-" + blackColumns, new Picture(new Size(10, 10), grey));
    }

    @Test
    void aSecondStageTellsApartEdgesThatHaveTheSameMicroPatterns() {
        List<Stimulus> edges = List.of(edge(4), edge(5), edge(6));
        Description two =
                Description.of(new Size(14, 14), new Fragments.Binary(3), new LocalConjunctions(50, 3, 9, 1, 10));
        try (Network network = Network.build(two, Seed.of(1))) {
            network.learn(Drift.of(edges).frames(20), new Wired());
            // Across an edge there are four 3×3 squares, and six 5×5 ones.
            assertEquals(4, network.layers().f1().library().size());
            assertEquals(10, network.layers().pools());
            for (Code code : network.layers().codes(Trial.of(edges, List.of(HOME)))) {
                assertEquals(
                        4,
                        IntStream.range(0, 4)
                                .filter(pool -> code.responseOf(pool) > 0)
                                .count());
            }
            assertEquals(1, accuracy(network, edges, new Position(4, 3)));
        }
    }

    @Test
    void aStackedFragmentIsTheSetOfPoolsInItsSquare() {
        Description two = Description.of(RETINA, LINES, new LocalConjunctions(2000, 3, 2, 1, 1));
        List<Stimulus> shapes = Samples.NOVEL.subList(0, 8);
        try (Network network = Network.build(two, Seed.of(1))) {
            network.learn(Drift.of(shapes).frames(2), new Wired());
            Library library = network.layers().stages().get(1).f1().library();
            network.layers().show(Trial.of(shapes, List.of(new Position(4, 3))), frames -> {
                Frame below = frames.get(0);
                Frame above = frames.get(1);
                assertTrue(above.size() > 0);
                for (int k = 0; k < above.size(); k++) {
                    Position centre = new Position(above.x(k), above.y(k));
                    int[] pools = IntStream.range(0, below.size())
                            .filter(j -> centre.distanceTo(new Position(below.x(j), below.y(j))) <= 1)
                            .map(j -> network.layers().f2().owner(below.unit(j)))
                            .distinct()
                            .sorted()
                            .toArray();
                    assertArrayEquals(pools, library.parts(above.unit(k) / RETINA.area()));
                }
                return 0;
            });
        }
    }

    @Test
    void threeStagesLearnInTurnAndInPartsAsAtOneGo(@TempDir Path folder) {
        Description three = Description.of(
                new Size(8, 7),
                LINES,
                new LocalConjunctions(20, 1, 1, 0.5, 20_000),
                new LocalConjunctions(20, 3, 2, 1, 20_000));
        Drift drift = Drift.of(Samples.NOVEL.subList(0, 4));
        try (Network whole = Network.build(three, Seed.of(1));
                Network part = Network.build(three, Seed.of(1))) {
            whole.learn(drift.frames(45_000));
            part.learn(drift.frames(20_000));
            assertEquals(0, part.layers().stages().get(1).f2().pools());
            part.learn(drift.frames(7000));
            NetworkFile.save(part, folder.resolve("part"));
            try (Network resumed = NetworkFile.load(folder.resolve("part"))) {
                resumed.learn(drift.frames(18_000));
                assertArrayEquals(Samples.bytes(whole), Samples.bytes(resumed));
            }
            assertTrue(whole.layers().stages().get(2).f2().pools() > 0);
            assertEquals(1, accuracy(whole, Samples.NOVEL.subList(0, 4), new Position(4, 3)));
        }
    }

    @Test
    void aStackedStageTakesItsFragmentsFromEveryFrameOfARecording() {
        List<Stimulus> frames = List.of(edge(0), edge(0), edge(10));
        Description two =
                Description.of(new Size(10, 10), new Fragments.Binary(3), new LocalConjunctions(50, 3, 9, 1, 1));
        try (Network network = Network.build(two, Seed.of(1))) {
            network.learn(Drift.of(frames).path(DriftPath.RECORDED).frames(2), new Wired());
            assertEquals(2, network.layers().stages().get(1).f2().pools());
        }
    }

    @Test
    void driftThatWouldRenumberTaughtPoolsIsRefused() {
        Description three =
                Description.of(RETINA, LINES, new LocalConjunctions(20, 3, 2, 1, 10), new Fragments.Orientations());
        Drift drift = Drift.of(Samples.NOVEL);
        try (Network network = Network.build(three, Seed.of(1))) {
            network.learn(drift.frames(5), new Wired());
            network.teach(Samples.NOVEL, HOME);
            network.learn(drift.frames(5), new Wired());
            Samples.assertRefused(() -> network.learn(drift.frames(1), new Wired()), "'stage-2'", "train before");
            network.forgetLessons();
            network.learn(drift.frames(1), new Wired());
            assertEquals(20, network.layers().stages().get(1).f2().pools());
        }
    }

    @Test
    void stagesThatReadTheRetinaGiveTheirCodesEndToEnd() {
        List<Stimulus> textures = Samples.textures(20, 1, 0, 1);
        Description both = Description.of(
                RETINA, new Patches(30, 3, 1, 0.2), new Patches(SelectedBy.CLUSTERED, 20, 3, 2, 0.2, 3, true, false));
        try (Network network = Network.build(both, Seed.of(1))) {
            network.learn(Drift.of(textures), new Wired());
            assertEquals(50, network.layers().pools());
            network.layers().show(Trial.of(textures, List.of(HOME)), frames -> {
                assertEquals(3 * frames.get(0).size(), frames.get(1).size());
                Frame coarse = frames.get(1);
                IntStream.range(0, coarse.size())
                        .forEach(k ->
                                assertTrue(network.layers().code(frames).responseOf(30 + coarse.unit(k) / RETINA.area())
                                        >= coarse.strength(k)));
                return 0;
            });
        }
    }

    @Test
    void wanderingDriftTeachesInvariance() {
        try (Network network = Network.build(Samples.LINES, Seed.of(1))) {
            network.learn(Drift.of(Samples.FAMILIAR).path(DriftPath.WANDERING).frames(900_000));
            assertEquals(1, accuracy(network, Samples.NOVEL, new Position(7, 5)), 0.021);
        }
    }

    @Test
    void recordingsTeachInvarianceEvenWithPauses() {
        SplittableRandom random = new SplittableRandom(1);
        Picture scene = DeadLeaves.draw(new Size(120, 120), Seed.of(1));
        Size size = new Size(20, 20);
        List<Stimulus> frames = new ArrayList<>();
        for (int clip = 0; clip < 100; clip++) {
            Pass camera = DriftPath.WINDOW.draw(scene.size(), Region.of(size), random);
            for (int t = 0; t < camera.frames(); t++) {
                Picture view = Warp.cut(scene, Region.of(new Position(-camera.xAt(t), -camera.yAt(t)), size));
                frames.addAll(Collections.nCopies(t == 5 ? 6 : 1, Stimulus.named("clip" + clip + "/" + t, view)));
            }
        }
        try (Network network = Network.build(Description.of(new Size(12, 12), new Patches(48, 3, 1, 0)), Seed.of(1))) {
            network.learn(Drift.of(frames).path(DriftPath.RECORDED).frames(50_000));
            List<PoolQuality> pools = PoolQuality.of(network);
            assertTrue(PoolQuality.mean(pools, PoolQuality::purity) > 0.97, pools.toString());
            assertTrue(PoolQuality.mean(pools, PoolQuality::coverage) > 0.6, pools.toString());
        }
    }

    @Test
    void aSequenceIsInPartsAndOwesNothingToNames() {
        Pattern any = Samples.NOVEL.get(0).pattern();
        Drift drift = Drift.of(IntStream.range(0, 303)
                .mapToObj(k -> Stimulus.named(k + "/" + k, any).inSequence(k < 3 ? "a" : "b"))
                .toList());
        assertEquals(
                List.of(3, 256, 44), drift.sequences().stream().map(List::size).toList());
    }

    @Test
    void aStageNamedConjunctionsOutlastsTheLessons() {
        Description named = Description.of(RETINA, LINES).with(List.of(Stage.Plan.of("conjunctions", LINES)));
        List<Stimulus> shapes = Samples.NOVEL.subList(0, 8);
        List<Trial> trials = Trial.of(shapes, List.of(new Position(4, 3)));
        try (Network network = Network.build(named, Seed.of(1))) {
            network.learn(Drift.of(shapes).frames(0), new Wired());
            List<Code> codes = network.layers().codes(trials);
            network.teach(shapes, HOME);
            network.forgetLessons();
            assertEquals(List.of(), network.layers().conjunctions().labels());
            assertEquals(codes, network.layers().codes(trials));
            assertEquals(1, accuracy(network, shapes.subList(4, 8), new Position(4, 3)));
        }
    }
}
