package org.tessera.measure;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.tessera.Samples;
import org.tessera.conjunction.Recognition;
import org.tessera.core.Position;
import org.tessera.core.Seed;
import org.tessera.network.Network;
import org.tessera.network.Trial;
import org.tessera.stimulus.Bars;
import org.tessera.stimulus.Drift;
import org.tessera.stimulus.Stimulus;

class MeasuresTest {
    /** So many answers of each kind, each about a stimulus of its own. */
    private static List<Answer> answers(int right, int wrong, int silent) {
        List<Trial> trials = new ArrayList<>();
        List<Recognition> said = new ArrayList<>();
        for (int k = 0; k < right + wrong + silent; k++) {
            trials.add(new Trial(new Stimulus("s" + k, "a", Samples.NOVEL.get(0).pattern()), new Position(0, 0)));
            said.add(k < right + wrong ? new Recognition(k < right ? "a" : "b", 1) : Recognition.NOTHING);
        }
        return Answer.naming(trials, said);
    }

    @Test
    void theIntervalIsWilsons() {
        // Newcombe (1998), Table I: 81 of 263.
        Estimate accuracy = Score.accuracy(answers(81, 182, 0));
        assertEquals(0.2553, accuracy.low(), 1e-4);
        assertEquals(0.3662, accuracy.high(), 1e-4);
    }

    @Test
    void repeatingTheSameStimuliDoesNotNarrowTheInterval() {
        List<Answer> once = answers(8, 2, 0);
        assertEquals(
                Score.accuracy(once),
                Score.accuracy(Stream.concat(once.stream(), once.stream()).toList()));
    }

    @Test
    void aMeanHasStudentsInterval() {
        assertEquals(
                3 + 2.7764 * Math.sqrt(2.5 / 5), Estimate.mean(1, 2, 3, 4, 5).high(), 1e-4);
    }

    @Test
    void dPrimeIsTheDistanceBetweenHitsAndFalseAlarms() {
        Estimate measured = Score.dPrime(answers(84, 16, 0), 2);
        assertEquals(2 * 0.99446, measured.value(), 1e-4);
        assertTrue(measured.low() < 1.9 && measured.high() > 2.1);
        assertEquals(0, Score.dPrime(answers(10, 90, 0), 10).value(), 1e-9);
        assertEquals(Double.NaN, Score.dPrime(answers(0, 0, 100), 1000).value());
    }

    @Test
    void perfectTrialsGiveOnlyABoundOnDPrime() {
        // Wilson's interval for 100 of 100 starts at 0.96301, whose z is 1.7867.
        Estimate bound = Score.dPrime(answers(100, 0, 0), 2);
        assertEquals(2 * 1.7867, bound.value(), 1e-3);
        assertEquals(new Estimate(bound.value(), bound.value(), Double.POSITIVE_INFINITY), bound);
    }

    @Test
    void seedsThatAgreeGiveNoIntervalOfTheirOwn() {
        Estimate same = Estimate.mean(0.3, 0.1 + 0.2, 0.3);
        assertEquals(Double.NaN, same.low());
        assertEquals(0.2, same.orIntervalOf(new Estimate(0.3, 0.2, 0.4)).low());
    }

    /** Cells that fire to the first of ten stimuli with one probability, and to the rest with another. */
    private static Information cells(int count, int transforms, double toFirst, double toRest, long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        double[][][] responses = new double[count][10][transforms];
        for (double[][] cell : responses) {
            for (int s = 0; s < cell.length; s++) {
                double chance = s == 0 ? toFirst : toRest;
                Arrays.setAll(cell[s], t -> random.nextDouble() < chance ? 1 : 0);
            }
        }
        return new Information(responses);
    }

    @Test
    void theBestOfManyCellsOfNoiseCarryNothing() {
        List<Information> noise = IntStream.range(0, 5)
                .mapToObj(seed -> cells(300, 20, 0.3, 0.3, seed))
                .toList();
        assertTrue(Arrays.stream(noise.get(0).singleCell()).max().orElseThrow() > 0.25, "the published measure");
        assertEquals(
                0,
                noise.stream()
                        .mapToDouble(each -> each.rankedCells()[0])
                        .average()
                        .orElseThrow(),
                0.08);
        assertEquals(
                0,
                noise.stream().mapToDouble(Information::multipleCell).average().orElseThrow(),
                0.08);
    }

    @Test
    void theCorrectionLeavesWhatCellsTrulyCarry() {
        double truth = (0.8 * Math.log(0.8 / 0.26) + 0.2 * Math.log(0.2 / 0.74)) / Math.log(2);
        assertEquals(
                truth,
                Arrays.stream(cells(300, 50, 0.8, 0.2, 1).rankedCells())
                        .average()
                        .orElseThrow(),
                0.03);
        assertEquals(Math.log(10) / Math.log(2), cells(3, 50, 1, 0, 1).rankedCells()[0], 1e-9);
    }

    @Test
    void aCellThatFiresForOneStimulusOfFourCarriesTwoBitsAndOneThatAlwaysFiresNone() {
        double[] on = {1, 1};
        double[] off = {0, 0};
        double[] half = {1, 0};
        Information information = new Information(new double[][][] {
            {on, off, off, off}, {on, on, off, off}, {on, on, on, on}, {half, half, half, half}, {half, off, off, off}
        });
        double partial = 0.5 * Math.log(0.5 / 0.125) / Math.log(2) + 0.5 * Math.log(0.5 / 0.875) / Math.log(2);
        assertArrayEquals(new double[] {2, 1, 0, 0, partial}, information.singleCell(), 1e-9);
    }

    @Test
    void cellsThatTellOnlyPairsApartCarryOneBitTogether() {
        double[] on = {1, 1, 1};
        double[] off = {0, 0, 0};
        double[][] first = {on, on, off, off};
        double[][] second = {off, off, on, on};
        assertEquals(1, new Information(new double[][][] {first, second}).multipleCell(), 1e-9);
        assertEquals(2, new Information(new double[][][] {first, second, {on, off, on, off}}).multipleCell(), 1e-9);
        assertEquals(0, new Information(new double[][][] {{off, off, off, off}}).multipleCell(), 1e-9);
    }

    @Test
    void purityAndCoverageCountAPoolsUnits() {
        try (Network network = Network.build(Samples.LINES, Seed.of(1))) {
            network.layers().learnFragments(Drift.of(Samples.NOVEL));
            network.layers().f2().connect(network.layers().f1().unit(0, 0), 0);
            network.layers().f2().connect(network.layers().f1().unit(0, 1), 0);
            network.layers().f2().connect(network.layers().f1().unit(1, 2), 0);
            assertEquals(
                    new PoolQuality(0, 0, 4, 0.75, 3 / 90.0),
                    PoolQuality.of(network).get(0));
        }
    }

    @Test
    void aTemplateWorksOnlyWhereItsPixelsOverlap() {
        List<Stimulus> bars = Bars.ofLength(3);
        PixelTemplates templates = new PixelTemplates(bars, new Position(4, 4));
        for (Stimulus bar : bars) {
            assertEquals(
                    bar.label(),
                    templates.recognize(new Trial(bar, new Position(4, 4))).label());
            assertEquals(
                    1, templates.recognize(new Trial(bar, new Position(4, 4))).score(), 1e-6);
            assertEquals(Recognition.NOTHING, templates.recognize(new Trial(bar, new Position(7, 4))));
        }
    }
}
