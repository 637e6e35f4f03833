package org.tessera.network;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tessera.Emblems;
import org.tessera.Samples;
import org.tessera.core.Position;
import org.tessera.core.Region;
import org.tessera.core.Seed;
import org.tessera.pooling.NoLearning;
import org.tessera.stimulus.Drift;
import org.tessera.stimulus.Picture;
import org.tessera.stimulus.ShapeFamily;
import org.tessera.stimulus.Stimulus;
import org.tessera.stimulus.Warp;

/** Any kind of F1 goes with any way of pooling. */
class PairingTest {
    private static final Position TAUGHT = new Position(1, 1);
    private static final Position FAR = new Position(9, 8);

    private static Network build(String position, String f1, String f2) {
        String yaml = "{retina: [20, 20], position: %s, stages: {a: {f1: {%s}, f2: {%s}}},"
                + " conjunctions: {similarity: correlation}}";
        return Network.build(Emblems.describe(yaml.formatted(position, f1, f2)), Seed.of(1));
    }

    /** Each of six things in three views, which differ in one corner. */
    private static List<Stimulus> views(boolean lines) {
        List<Stimulus> things = lines ? ShapeFamily.DEFAULT.draw(18, Seed.of(2)) : Samples.textures(18, 1, 0, 1);
        return IntStream.range(0, things.size())
                .mapToObj(k -> new Stimulus(
                        k / 3 + "/" + k,
                        "thing " + k / 3,
                        lines
                                ? things.get(k).pattern()
                                : Warp.pasted(
                                        Warp.cut(Picture.of(things.get(k).pattern()), new Region(0, 0, 3, 3)),
                                        new Position(0, 0),
                                        0,
                                        Picture.of(things.get(k / 3 * 3).pattern()))))
                .toList();
    }

    private static double namedFarAway(Network network, List<Stimulus> stimuli) {
        network.teach(stimuli, TAUGHT);
        return stimuli.stream()
                        .filter(one -> network.recognize(one, FAR).label().equals(one.label()))
                        .count()
                / (double) stimuli.size();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            kind: lines | succession
            kind: lines | substitution
            kind: binary, side: 2 | replacement
            kind: patches, count: 60, samples: 3, spacing: 1 | succession
            kind: patches, count: 60, samples: 3, spacing: 1 | replacement
            kind: patches, count: 60, samples: 3, spacing: 1 | substitution
            kind: parts, choice: random, sizes: [3, 5], spacing: 1 | succession
            kind: subimages, samples: 3 | succession
            """)
    void anEquivalenceJoinsThePoolsOfAnyF1AtEveryPosition(String f1, String equivalence) {
        List<Stimulus> views = views(f1.contains("lines"));
        try (Network network = build("wired", f1, "equivalence: {kind: " + equivalence + ", count: 200}")) {
            network.study(views);
            network.learn(Drift.of(views));
            assertTrue(
                    network.layers().pools() < network.layers().fragmentTypes(),
                    network.layers().pools() + " pools");
            for (int type = 0; type < network.layers().fragmentTypes(); type++) {
                assertEquals(
                        network.layers().f2().owner(network.layers().f1().unit(type, TAUGHT)),
                        network.layers().f2().owner(network.layers().f1().unit(type, FAR)));
            }
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "kind: subimages, choice: succession, count: 80, appearances: 3, samples: 3",
                "kind: subimages, choice: clustered, count: 80, samples: 3",
                "kind: patches, choice: replacement, count: 200, samples: 3, spacing: 1",
                "kind: patches, choice: random, count: 200, samples: 3, spacing: 1",
                "kind: parts, choice: clustered, count: 200, sizes: [3, 5], spacing: 1, match: 0.7"
            })
    void positionMayBeLearnedOrWiredForAnyChoiceOfPictures(String f1) {
        List<Stimulus> novel = Samples.textures(10, 5, 0, 1);
        try (Network learned = build("learned", f1, "");
                Network wired = build("wired", f1, "");
                Network untrained = build("learned", f1, "")) {
            Drift drift = Drift.of(views(false));
            learned.learn(drift.frames(40_000));
            wired.learn(drift);
            untrained.learn(drift, new NoLearning());
            assertEquals(1, namedFarAway(wired, novel));
            assertTrue(namedFarAway(learned, novel) >= 0.9);
            assertTrue(namedFarAway(untrained, novel) <= 0.3);
        }
    }

    @Test
    void teachingAloneMakesAWiredNetworkOfLinesAndTheirConjunctions() {
        String yaml = "{retina: [20, 20], position: wired,"
                + " stages: {a: {f1: {kind: lines}}, b: {f1: {kind: conjunctions}}}}";
        try (Network network = Network.build(Emblems.describe(yaml), Seed.of(1))) {
            assertEquals(1, namedFarAway(network, ShapeFamily.DEFAULT.draw(20, Seed.of(2))));
            assertTrue(network.layers().stages().get(1).f2().pools() > 0);
        }
    }
}
