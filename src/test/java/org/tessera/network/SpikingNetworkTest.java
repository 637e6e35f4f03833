package org.tessera.network;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tessera.Samples;
import org.tessera.conjunction.Readout;
import org.tessera.conjunction.Recognition;
import org.tessera.conjunction.Similarity;
import org.tessera.core.Position;
import org.tessera.core.Region;
import org.tessera.core.Seed;
import org.tessera.core.Size;
import org.tessera.fragment.Fragments;
import org.tessera.fragment.Joints;
import org.tessera.fragment.LocalConjunctions;
import org.tessera.pooling.Code;
import org.tessera.pooling.Wired;
import org.tessera.spiking.Population;
import org.tessera.stimulus.Drift;
import org.tessera.stimulus.Moves;
import org.tessera.stimulus.ShapeFamily;
import org.tessera.stimulus.Stimulus;
import org.tessera.tensor.FloatTensor;
import org.tessera.tensor.Tensor;

/** The rate network is the truth here: it works by arithmetic, and shares only its wiring with the cells. */
class SpikingNetworkTest {
    private static final Units.Spiking SPIKING = Units.Spiking.DEFAULT;
    private static final Position HOME = new Position(0, 0);
    private static final List<Position> ELSEWHERE = List.of(new Position(5, 4));
    private static final List<Trial> NOVEL = Trial.of(Samples.NOVEL, ELSEWHERE);

    /** Half a step, as a share of the span of latencies. */
    private static final double ROUNDING = 0.1 / 30 + 1e-6;

    private static Network wired(Description description, List<Stimulus> familiar, List<Stimulus> taught) {
        Network network = Network.build(description, Seed.of(1));
        network.learn(Drift.of(familiar).frames(1000), new Wired());
        network.teach(taught, HOME);
        return network;
    }

    private static Network shapes() {
        return wired(Samples.LINES, Samples.NOVEL, Samples.NOVEL);
    }

    private static List<Stimulus> labelled(List<Stimulus> stimuli, int classes) {
        return IntStream.range(0, stimuli.size())
                .mapToObj(k -> new Stimulus(
                        stimuli.get(k).name(),
                        "class-" + k % classes,
                        stimuli.get(k).pattern()))
                .toList();
    }

    private static List<String> labels(Units units, Network network, List<Trial> trials) {
        return units.recognize(network, trials).stream().map(Recognition::label).toList();
    }

    private static void assertSameCodes(Network network, List<Trial> trials, double tolerance) {
        List<Code> expected = network.layers().codes(trials);
        List<Code> actual = SPIKING.show(network, trials, Activity::code);
        for (int k = 0; k < trials.size(); k++) {
            assertEquals(expected.get(k).toString(), actual.get(k).toString());
            for (int j = 0; j < expected.get(k).size(); j++) {
                assertEquals(expected.get(k).activity(j), actual.get(k).activity(j), tolerance);
            }
        }
    }

    private static void assertSameAnswers(Network network, List<Trial> trials) {
        List<Recognition> expected = network.recognize(trials);
        List<Recognition> actual = SPIKING.recognize(network, trials);
        for (int k = 0; k < trials.size(); k++) {
            assertEquals(expected.get(k).label(), actual.get(k).label());
            assertEquals(
                    expected.get(k).score(),
                    actual.get(k).score(),
                    0.01 * expected.get(k).score());
        }
    }

    @Property(tries = 12, seed = "1")
    void oneExampleCellsGiveTheRateUnitsAnswers(@ForAll long seed, @ForAll @IntRange(max = 3) int choice) {
        double inhibition = List.of(0.0, 0.3, 1.0, 1000.0).get(choice);
        List<Stimulus> shapes = new ArrayList<>(new ShapeFamily(3, Moves.KING, 2, 5).draw(30, Seed.of(seed)));
        shapes.addAll(new ShapeFamily(7, Moves.KING, 40, 90).draw(4, Seed.of(seed)));
        List<Stimulus> named = labelled(shapes, shapes.size());
        Description description = new Description(
                new Size(12, 11),
                Samples.LINES.stages(),
                new Readout(inhibition, 1, 1, 0, 2, Similarity.OVERLAP, 0),
                seed % 2 == 0);
        try (Network network = wired(description, named, named.subList(10, 32))) {
            assertSameAnswers(network, Trial.of(named, ELSEWHERE));
        }
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.2, 0.13, 0.02})
    void aCellFiresTwentyMsLaterForEachFactorOfEInItsResponse(double stepMs) {
        try (Network network = wired(Samples.LINES, Samples.NOVEL, Samples.NOVEL.subList(0, 10));
                SpikingNetwork cells =
                        new SpikingNetwork(network, new Units.Spiking(new SpikeCode(stepMs, 0, 0), 400))) {
            List<Trial> trials = NOVEL.subList(5, 20);
            List<Recognition> rate = network.recognize(trials);
            List<Double> timesMs = cells.show(trials, SpikingNetwork::answerMs);
            for (int k = 0; k < trials.size(); k++) {
                double score = rate.get(k).score();
                // The interneurons take an eighth of a millisecond to answer the pacemaker.
                assertEquals(score == 0 ? Double.NaN : 90 - 20 * Math.log(score), timesMs.get(k), 0.15 + 2 * stepMs);
            }
        }
    }

    @Test
    void aPoolFiresForItsStrongestInputInsideTheWindowOfAttention() {
        List<Stimulus> textures = Samples.textures(30, 1, 0, 1);
        try (Network network = wired(Samples.PATCHES, textures, textures)) {
            List<Trial> trials = Trial.of(textures, ELSEWHERE);
            assertSameCodes(network, trials, ROUNDING);
            assertSameCodes(
                    network,
                    trials.stream()
                            .map(trial -> trial.attending(new Region(0, 0, 9, 9)))
                            .toList(),
                    ROUNDING);
            assertEquals(textures.stream().map(Stimulus::label).toList(), labels(SPIKING, network, trials));
        }
    }

    @ParameterizedTest
    @ValueSource(floats = {1, 1e-20f, 1e20f, -1})
    void theLargestWeightedSumWinsAtAnyScale(float scale) {
        List<Stimulus> textures = labelled(Samples.textures(60, 2, 0, 1), 3);
        try (Network network = wired(Samples.PATCHES, textures, textures.subList(0, 30))) {
            FloatTensor weights = (FloatTensor) network.layers().tensors().get("conjunctions/weights");
            IntStream.range(0, weights.length()).forEach(k -> weights.set(k, scale * weights.get(k)));
            SPIKING.show(network, Trial.of(textures, ELSEWHERE), activity -> {
                double[] sums = new double[3];
                Code code = activity.code();
                for (int k = 0; k < code.size(); k++) {
                    double strength = code.activity(k);
                    network.layers()
                            .conjunctions()
                            .synapsesFrom(code.pool(k), (unit, weight) -> sums[unit] += weight * strength);
                }
                int best = sums[0] >= Math.max(sums[1], sums[2]) ? 0 : sums[1] >= sums[2] ? 1 : 2;
                assertEquals("class-" + best, activity.recognition().label());
                return best;
            });
        }
    }

    @Test
    void classesAndOneExampleUnitsRaceTogether() {
        List<Stimulus> mixed = new ArrayList<>(labelled(Samples.NOVEL.subList(0, 20), 5));
        mixed.addAll(Samples.NOVEL.subList(20, 50));
        try (Network network = wired(Samples.LINES, mixed, mixed)) {
            assertEquals(
                    mixed.stream().map(Stimulus::label).toList(), labels(SPIKING, network, Trial.of(mixed, ELSEWHERE)));
        }
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, 1, 5})
    void classesAmongOneExampleCellsGiveTheRateUnitsAnswers(double inhibition) {
        List<Stimulus> shapes = new ShapeFamily(3, Moves.KING, 2, 8).draw(200, Seed.of(2));
        List<Stimulus> mixed = new ArrayList<>(shapes.subList(0, 20));
        mixed.addAll(labelled(shapes.subList(20, 50), 5));
        Description description = new Description(
                new Size(12, 11),
                Samples.LINES.stages(),
                new Readout(inhibition, 12, 4, 0.3, 2, Similarity.OVERLAP, 0),
                false);
        try (Network network = wired(description, shapes, mixed)) {
            assertSameAnswers(network, Trial.of(shapes, ELSEWHERE));
        }
    }

    @Test
    void stackedAndParallelStagesGiveTheRateCode() {
        Description description = Description.of(
                new Size(12, 12),
                new Fragments.Lines(Joints.TWO),
                new LocalConjunctions(60, 3, 2, 0.5, 100),
                new Fragments.Lines(Joints.FOUR));
        try (Network network = wired(description, Samples.NOVEL, Samples.NOVEL)) {
            assertTrue(network.layers().show(NOVEL, frames -> frames.get(1).size()).stream()
                    .anyMatch(size -> size > 0));
            assertSameCodes(network, NOVEL, ROUNDING);
            assertEquals(labels(new Units.Rate(), network, NOVEL), labels(SPIKING, network, NOVEL));
            Samples.assertRefused(
                    () -> new Units.Spiking(SpikeCode.NOISELESS, 120).recognize(network, NOVEL), "at least 141 ms");
        }
    }

    @Test
    void aNoisyTrialDependsOnNoOtherAndOnNoRecorder() {
        Units.Spiking noisy = SPIKING.withNoise(5, 0.4);
        try (Network network = shapes();
                SpikingNetwork watched = new SpikingNetwork(network, noisy)) {
            byte[] before = Samples.bytes(network);
            List<Recognition> answers = noisy.recognize(network, NOVEL);
            assertNotEquals(SPIKING.recognize(network, NOVEL), answers);
            watched.circuit().recordVoltage(watched.conjunctionCells(), 3, 0.2);
            watched.circuit().populations().forEach(watched.circuit()::recordSpikes);
            List<Trial> reversed = new ArrayList<>(NOVEL);
            Collections.reverse(reversed);
            List<Recognition> again = new ArrayList<>(watched.show(reversed, trial -> {
                trial.responseOf(new Unit.Conjunction(Samples.NOVEL.get(0).label()));
                return trial.recognition();
            }));
            Collections.reverse(again);
            assertEquals(answers, again);
            assertArrayEquals(before, Samples.bytes(network));
        }
    }

    @Test
    void onlyCellsWithInputAreSimulatedAndTheirTensorsAreClosed() {
        try (Network network = shapes()) {
            long open = Tensor.openBytes();
            List<Trial> trial = NOVEL.subList(0, 1);
            Code code = network.layers().codes(trial).get(0);
            float[] responses = network.layers().conjunctions().respond(code);
            int excited = (int) IntStream.range(0, responses.length)
                    .filter(k -> responses[k] > 0)
                    .count();
            int active =
                    network.layers().show(trial, frames -> frames.get(0).size()).get(0);
            try (SpikingNetwork cells = new SpikingNetwork(network, SPIKING)) {
                cells.show(trial, SpikingNetwork::recognition);
                assertEquals(
                        List.of(active, code.size(), code.size() + 1, excited),
                        cells.circuit().populations().stream()
                                .map(Population::awakeCount)
                                .toList());
            }
            assertEquals(open, Tensor.openBytes());
        }
    }

    @Test
    void withoutSpikesOrLessonsNothingIsNamed() {
        try (Network network = shapes();
                Network blank = Network.build(Samples.LINES, Seed.of(1))) {
            List<Recognition> nothing = Collections.nCopies(NOVEL.size(), Recognition.NOTHING);
            assertEquals(nothing, SPIKING.withNoise(0, 1).recognize(network, NOVEL));
            assertEquals(nothing, SPIKING.recognize(blank, NOVEL));
        }
    }
}
