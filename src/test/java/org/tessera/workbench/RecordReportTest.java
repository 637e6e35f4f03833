package org.tessera.workbench;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.commons.math3.analysis.integration.SimpsonIntegrator;
import org.apache.commons.math3.distribution.NormalDistribution;
import org.junit.jupiter.api.Test;
import org.tessera.Samples;
import org.tessera.conjunction.Recognition;
import org.tessera.core.Position;
import org.tessera.core.Progress;
import org.tessera.core.Seed;
import org.tessera.core.Size;
import org.tessera.experiment.Result;
import org.tessera.fragment.Patches;
import org.tessera.io.Table;
import org.tessera.network.Description;
import org.tessera.network.Network;
import org.tessera.network.Trial;
import org.tessera.network.Units;
import org.tessera.pooling.Code;
import org.tessera.recording.GridRecording;
import org.tessera.recording.RecordedLayer;
import org.tessera.stimulus.Drift;
import org.tessera.stimulus.LineShape;
import org.tessera.stimulus.Segment;
import org.tessera.stimulus.Stimulus;

/** A wired network, whose pools are invariant by construction, and two bars that each drive one F1 unit. */
class RecordReportTest {
    private static final Seed SEED = Seed.of(1);
    private static final List<Stimulus> BARS = List.of(
            Stimulus.named("flat", LineShape.of(List.of(new Segment(0, 0, 2, 0)))),
            Stimulus.named("upright", LineShape.of(List.of(new Segment(0, 0, 0, 2)))));

    private static Network taught(List<Stimulus> stimuli) {
        Network network = Network.build(Samples.LINES.with(Description.PositionPooling.WIRED), SEED);
        network.teach(stimuli, new Position(1, 1));
        return network;
    }

    private static Result analyse(Network network, List<Stimulus> stimuli, int step, int repeats, double noise) {
        return new RecordReport(GridRecording.of(network, stimuli, step, repeats, noise, SEED), Progress.SILENT)
                .result();
    }

    private static double metric(Result result, String name) {
        return result.metrics().get(name).doubleValue();
    }

    @Test
    void invariantPoolsHaveEveryMeasureAtItsTopAndF1IsAtChance() {
        List<Stimulus> shapes = Samples.NOVEL.subList(0, 10);
        try (Network network = taught(shapes)) {
            // Shapes of 3x3 do not overlap at these 3x3 places.
            Result result = analyse(network, shapes, 3, 1, 0);
            Map<String, Double> known = Map.of(
                    "cross_position_decoding",
                    1.0,
                    "conjunction_cross_position_decoding",
                    1.0,
                    "f1_same_position_decoding",
                    1.0,
                    "f1_cross_position_decoding",
                    0.1,
                    "chance",
                    0.1,
                    "field_size",
                    9.0,
                    "f1_field_size",
                    3.0,
                    "rank_order",
                    1.0,
                    "f1_rank_order",
                    0.0,
                    "separability",
                    1.0);
            known.forEach((name, value) -> assertEquals(value, metric(result, name), 1e-9, name));
            // Wilson's bound for 10 out of 10.
            assertEquals(10 / (10 + 1.96 * 1.96), metric(result, "cross_position_decoding_low"), 1e-4);
        }
    }

    @Test
    void curvesAndSimilaritiesFollowFromOneUnitForEachBar() {
        try (Network network = taught(BARS)) {
            Map<String, Table> tables = analyse(network, BARS, 3, 1, 0).tables();
            Table curves = tables.get("tuning").where("axis", "y").where("stimuli", "preferred");
            assertArrayEquals(
                    new double[] {-3, 0, 3}, curves.where("layer", "F1").numbers("offset"));
            assertArrayEquals(
                    new double[] {0, 1, 0}, curves.where("layer", "F1").numbers("response"));
            assertArrayEquals(
                    new double[] {1, 1, 1}, curves.where("layer", "F2").numbers("response"));
            for (RecordedLayer layer : List.of(RecordedLayer.F1, RecordedLayer.F2)) {
                double apart = -1.0 / (layer.units(network) - 1);
                assertArrayEquals(
                        new double[] {1, apart, layer == RecordedLayer.F2 ? 1 : apart, apart},
                        tables.get("similarity")
                                .where("layer", layer.name())
                                .where("y", "0")
                                .numbers("correlation"),
                        1e-9);
            }
        }
    }

    @Test
    void labelsCountEquallyHoweverManyStimuliTheyHave() {
        List<Stimulus> stimuli = List.of(BARS.get(0), BARS.get(0), BARS.get(0), BARS.get(1));
        try (Network network = taught(BARS)) {
            assertEquals(0.5, metric(analyse(network, stimuli, 3, 1, 0), "f1_cross_position_decoding"), 1e-9);
        }
    }

    /** Two units that differ by 1, of which one or both are noisy. */
    @Test
    void noisyDecodingFollowsSignalDetectionTheory() {
        try (Network network = taught(BARS)) {
            Result result = analyse(network, BARS, 3, 1000, 1);
            NormalDistribution normal = new NormalDistribution();
            assertEquals(normal.cumulativeProbability(1), metric(result, "cross_position_decoding"), 0.015);
            assertEquals(normal.cumulativeProbability(1), metric(result, "f1_same_position_decoding"), 0.03);
            double both = normal.cumulativeProbability(Math.sqrt(0.5));
            assertEquals(both, metric(result, "conjunction_cross_position_decoding"), 0.015);

            List<Trial> trials = Collections.nCopies(4000, new Trial(BARS.get(0), new Position(4, 4)));
            List<Recognition> answers = new Units.Rate(1).recognize(network, trials);
            double named = answers.stream()
                            .filter(answer -> answer.label().equals("flat"))
                            .count()
                    / 4000.0;
            // It also needs a response above 0: P(X > Y, X > 0) for X ~ N(1, 1) and Y ~ N(0, 1).
            double expected = new SimpsonIntegrator()
                    .integrate(100_000, x -> normal.density(x - 1) * normal.cumulativeProbability(x), 0, 10);
            assertEquals(expected, named, 0.025);
        }
    }

    @Test
    void noiseMakesNoPeakInTheMiddleOfAFlatField() {
        List<Stimulus> shapes = Samples.NOVEL;
        try (Network network = taught(shapes)) {
            Table curve =
                    analyse(network, shapes, 3, 1, 1).tables().get("tuning").where("layer", "conjunction");
            // Each is a mean of 50 draws, whose deviation is 0.14. The best of 50 noisy stimuli would give 2.3.
            assertArrayEquals(
                    new double[] {1, 1, 1, 1, 1, 1},
                    curve.where("stimuli", "preferred").numbers("response"),
                    0.45);
        }
    }

    @Test
    void aTrialsNoiseDoesNotDependOnTheOtherTrials() {
        try (Network network = taught(BARS)) {
            List<Trial> trials = Trial.of(BARS, List.of(new Position(4, 4), new Position(4, 4)));
            List<Recognition> answers = new Units.Rate(0.1).recognize(network, trials);
            assertNotEquals(answers.get(2), answers.get(3));
            assertEquals(answers.subList(2, 4), new Units.Rate(0.1).recognize(network, trials.subList(2, 4)));
        }
    }

    @Test
    void theArrayHasEachTrialInItsPlace() {
        List<Stimulus> blobs = Samples.blobs(3, 1);
        Description scaled =
                Description.of(new Size(40, 28), new Patches(16, 3, 1, 0.2)).sampled(2, 2);
        try (Network network = Network.build(scaled, SEED)) {
            network.learn(Drift.of(blobs).frames(40));
            assertEquals(4, GridRecording.defaultStep(network, blobs));
            GridRecording recording = GridRecording.of(network, blobs, 6, 2, 0, SEED);
            int pools = network.layers().pools();
            assertArrayEquals(new int[] {3, 3, 5, 2, pools}, recording.shape(RecordedLayer.F2));
            assertEquals(0, recording.conjunctions().length);
            float[] all = recording.pools();
            Set<Code> distinct = new HashSet<>();
            for (int row = 0; row < 90; row++) {
                Trial trial = new Trial(blobs.get(row / 30), new Position(row / 2 % 5 * 6, row / 10 % 3 * 6));
                Code code = Code.of(Arrays.copyOfRange(all, row * pools, (row + 1) * pools));
                assertEquals(network.layers().codes(List.of(trial)), List.of(code));
                distinct.add(code);
            }
            assertTrue(distinct.size() > blobs.size(), "the pools are half grown, so places differ");
        }
    }
}
