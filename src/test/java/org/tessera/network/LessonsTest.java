package org.tessera.network;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.tessera.Samples.assertRefused;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tessera.Emblems;
import org.tessera.Samples;
import org.tessera.conjunction.Conjunctions;
import org.tessera.conjunction.Readout;
import org.tessera.conjunction.Recognition;
import org.tessera.core.Position;
import org.tessera.core.Seed;
import org.tessera.core.Size;
import org.tessera.io.NetworkFile;
import org.tessera.measure.Answer;
import org.tessera.measure.Score;
import org.tessera.pooling.Foldiak;
import org.tessera.pooling.LaggedTrace;
import org.tessera.pooling.NoLearning;
import org.tessera.pooling.Wired;
import org.tessera.stimulus.Drift;
import org.tessera.stimulus.Picture;
import org.tessera.stimulus.Stimulus;
import org.tessera.tensor.Tensors;

class LessonsTest {
    private static final Position AT = new Position(1, 1);
    private static final Position FAR = new Position(6, 5);

    private static List<Stimulus> classes() {
        return Samples.textures(12, 3, 0, 1).stream()
                .map(each -> new Stimulus(each.name(), "class-" + each.name().hashCode() % 3, each.pattern()))
                .toList();
    }

    @Test
    void theSameLessonAgainChangesNothing() {
        try (Network network = Network.build(Samples.LINES, Seed.of(1))) {
            network.learn(Drift.of(Samples.FAMILIAR).frames(0), new Wired());
            network.teach(Samples.NOVEL.subList(0, 5), AT);
            byte[] once = Samples.bytes(network);
            List<Trial> others = Trial.of(Samples.NOVEL, List.of(FAR));
            List<Recognition> answers = network.recognize(others);
            network.teach(Samples.NOVEL.subList(0, 5), AT);
            network.teach(Samples.NOVEL.subList(2, 3), AT);
            assertArrayEquals(once, Samples.bytes(network));
            network.teach(Samples.NOVEL.subList(0, 5), FAR);
            assertEquals(answers, network.recognize(others));
        }
    }

    @Test
    void theSameCropsInAnotherOrderChangeNothing() {
        List<Stimulus> crops = Emblems.crops(12, 0);
        try (Network network = Network.build(Emblems.describe(Emblems.NETWORK), Seed.of(1))) {
            network.teach(crops, AT);
            byte[] once = Samples.bytes(network);
            network.teach(List.of(crops.get(5), crops.get(2)), AT);
            assertArrayEquals(once, Samples.bytes(network));
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void lessonsBeforeMoreDriftAreAsGoodAsLessonsAfterIt(boolean lines, @TempDir Path folder) {
        List<Stimulus> taught = lines ? Samples.NOVEL : classes();
        Drift drift = Drift.of(lines ? Samples.FAMILIAR : taught);
        Drift more = drift.frames(lines ? 400_000 : 30_000);
        List<Trial> trials = Trial.of(taught, List.of(FAR));
        try (Network early = Network.build(lines ? Samples.LINES : Samples.PATCHES, Seed.of(1))) {
            early.learn((lines ? Drift.of(Samples.FAMILIAR.subList(0, 20)) : drift).frames(300));
            try (Network last = early.copy()) {
                early.teach(taught, AT);
                NetworkFile.save(early, folder.resolve("early"));
                last.learn(more);
                last.teach(taught, AT);
                try (Network loaded = NetworkFile.load(folder.resolve("early"))) {
                    loaded.learn(more);
                    assertEquals(last.recognize(trials), loaded.recognize(trials));
                    assertEquals(last.find(trials, Attention.DEFAULT), loaded.find(trials, Attention.DEFAULT));
                    assertTrue(Score.accuracy(Answer.naming(trials, loaded.recognize(trials)))
                                    .value()
                            > 0.9);
                }
            }
        }
    }

    @Test
    void taughtStimuliComeBackExactly() {
        float[] greys = {0, 0, 0, 1, -0.5f, -0.5f, 0.1f, 0.1f};
        List<Trial> trials = List.of(
                new Trial(Stimulus.named("a", new Picture(new Size(4, 2), greys)), new Position(-1, 3)),
                new Trial(Samples.NOVEL.get(0), FAR));
        try (Tensors tensors = new Tensors()) {
            List<String> labels = List.of(Samples.NOVEL.get(0).label(), "a");
            TaughtStimuli.add(tensors, trials, new Conjunctions(Readout.DEFAULT, labels, tensors));
            assertEquals(trials, TaughtStimuli.read(tensors, labels));
        }
    }

    @Test
    void aRuleThatWouldLoseThePoolsIsRefused() {
        Drift drift = Drift.of(Samples.NOVEL).frames(200);
        try (Network network = Network.build(Samples.LINES, Seed.of(1))) {
            network.learn(drift);
            byte[] before = Samples.bytes(network);
            assertRefused(() -> network.learn(drift, Foldiak.DEFAULT), "'foldiak'", "'contiguity'");
            assertArrayEquals(before, Samples.bytes(network));
            network.learn(drift, new NoLearning());
            assertRefused(() -> network.learn(drift, LaggedTrace.DEFAULT), "lose the pools");
        }
    }
}
