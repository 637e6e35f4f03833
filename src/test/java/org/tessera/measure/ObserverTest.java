package org.tessera.measure;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.tessera.Samples.assertRefused;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.tessera.Samples;
import org.tessera.core.Position;
import org.tessera.core.Seed;
import org.tessera.core.Size;
import org.tessera.measure.Account.Comparison;
import org.tessera.network.Network;
import org.tessera.network.Trial;
import org.tessera.pooling.Wired;
import org.tessera.stimulus.Drift;
import org.tessera.stimulus.LineShape;
import org.tessera.stimulus.Picture;
import org.tessera.stimulus.Segment;
import org.tessera.stimulus.Stimulus;

class ObserverTest {
    private static final int TRIALS = 20_000;
    private static final Trial TARGET = dots(0, 1, 1, 0, 0, 0);
    private static final Trial FOIL = dots(0, 1, 0, 1, 0, 0);

    /** A foil is 3 from the sample, and the noise is 2: d′ is 1.5. */
    private static final Observer OBSERVER = new Observer(
            pairs -> pairs.stream()
                    .mapToDouble(pair -> pair.probe().equals(FOIL) ? 3 : 0)
                    .toArray(),
            2);

    /** A row of pixels between two black ones. */
    private static Trial dots(int x, float... row) {
        float[] grey = new float[3 * row.length];
        System.arraycopy(row, 0, grey, row.length, row.length);
        return new Trial(Stimulus.named("dots", new Picture(new Size(row.length, 3), grey)), new Position(x, 0));
    }

    private static double[] mismatches(Account account, Trial sample, Trial... probes) {
        return account.mismatches(Arrays.stream(probes)
                .map(probe -> new Comparison(sample, probe))
                .toList());
    }

    @Test
    void forcedChoiceFollowsSignalDetectionTheory() {
        List<Integer> picks = OBSERVER.choose(
                Collections.nCopies(TRIALS, new Observer.Choice(TARGET, List.of(FOIL, TARGET))), Seed.of(1));
        Sensitivity found =
                Sensitivity.forcedChoice(picks.stream().map(pick -> pick == 1).toList());
        assertEquals(0.8556, found.accuracy(), 0.01, "Φ(1.5/√2)");
        assertEquals(1.5, found.dPrime(), 0.06);
    }

    @Test
    void likeAlternativesArePickedEquallyOften() {
        List<Integer> picks = OBSERVER.choose(
                Collections.nCopies(TRIALS, new Observer.Choice(TARGET, List.of(FOIL, FOIL, FOIL))), Seed.of(2));
        IntStream.range(0, 3).forEach(k -> assertEquals(TRIALS / 3.0, Collections.frequency(picks, k), 250));
    }

    @Test
    void theCriterionChangesAccuracyButNotDPrime() {
        List<Boolean> different =
                IntStream.range(0, TRIALS).mapToObj(k -> k % 2 == 0).toList();
        List<Comparison> block = different.stream()
                .map(foil -> new Comparison(TARGET, foil ? FOIL : TARGET))
                .toList();
        Sensitivity unbiased = Sensitivity.sameDifferent(different, OBSERVER.saysDifferent(block, Seed.of(3)));
        Sensitivity biased = Sensitivity.sameDifferent(different, OBSERVER.saysDifferent(block, 0, Seed.of(3)));
        assertEquals(0.7734, unbiased.accuracy(), 0.01, "Φ(0.75)");
        assertEquals(0.7166, biased.accuracy(), 0.01, "(Φ(1.5) + ½) / 2");
        assertEquals(1.5, unbiased.dPrime(), 0.06);
        assertEquals(1.5, biased.dPrime(), 0.06);
    }

    @Test
    void aPerfectBlockHasAFiniteDPrime() {
        assertEquals(
                Math.sqrt(2) * 1.959964,
                Sensitivity.forcedChoice(Collections.nCopies(20, true)).dPrime(),
                1e-5);
    }

    @Test
    void replicationMatchesOnlyAtTaughtPlaces() {
        assertArrayEquals(
                new double[] {0, 0.5, 0.5, 1, 0},
                mismatches(
                        new Replication(List.of(new Position(20, 0))),
                        TARGET,
                        TARGET,
                        FOIL,
                        dots(1, 1, 1, 0, 0, 0),
                        dots(9, 1, 1, 0, 0, 0),
                        dots(20, 1, 1, 0, 0, 0)),
                1e-6);
    }

    @Test
    void theShifterCentresTheInkWhereverItIs() {
        assertArrayEquals(
                new double[] {0, 0, 0.5, 1},
                mismatches(new Shifter(), TARGET, dots(9, 1, 1, 0, 0, 0), dots(4, 0, 0, 0, 1, 1), FOIL, dots(0, 0, 0)),
                1e-6);
    }

    @Test
    void theNetworksMismatchCountsThePoolsThatDiffer() {
        Segment across = new Segment(0, 0, 1, 0);
        Segment down = new Segment(0, 0, 0, 1);
        Stimulus corner = Stimulus.named("one fragment", LineShape.of(across, down));
        Stimulus star = Stimulus.named("three others", LineShape.of(across, down, new Segment(0, 0, 1, 1)));
        Position far = new Position(6, 5);
        try (Network network = Network.build(Samples.LINES, Seed.of(1))) {
            network.learn(Drift.of(List.of(corner, star)).frames(1), new Wired());
            assertArrayEquals(
                    new double[] {0, 4},
                    mismatches(
                            new FragmentAccount(network),
                            new Trial(corner, new Position(0, 0)),
                            new Trial(corner, far),
                            new Trial(star, far)));
        }
    }

    @Test
    void trialsThatMeanNothingAreRefused() {
        assertRefused(() -> new Observer(new Shifter(), -1), "noise");
        assertRefused(() -> new Observer.Choice(TARGET, List.of(FOIL)), "2 alternatives");
        assertRefused(() -> Sensitivity.sameDifferent(List.of(true), List.of(true)), "both same and different");
    }
}
