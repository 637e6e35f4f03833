package org.tessera.fragment;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.tessera.Samples.assertRefused;

import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.tessera.core.Parameters;
import org.tessera.core.Position;
import org.tessera.core.Progress;
import org.tessera.core.Region;
import org.tessera.core.Seed;
import org.tessera.core.Size;
import org.tessera.network.Description;
import org.tessera.network.Network;
import org.tessera.stimulus.Drift;
import org.tessera.stimulus.Pattern;
import org.tessera.stimulus.Picture;
import org.tessera.stimulus.Stimulus;
import org.tessera.tensor.Tensors;

class PartsTest {
    private static final Size SIZE = new Size(20, 20);

    /** Noise, with a 7×7 motif of noise that depends only on its own seed. */
    private static Picture withMotif(long seed, long motif, int left, int top) {
        SplittableRandom ground = Seed.of(seed).derive("ground").random();
        SplittableRandom figure = Seed.of(motif).derive("motif").random();
        float[] grey = new float[SIZE.area()];
        for (int pixel = 0; pixel < grey.length; pixel++) {
            grey[pixel] = (new Region(left, top, 7, 7).contains(pixel % 20, pixel / 20) ? figure : ground).nextFloat();
        }
        return new Picture(SIZE, grey);
    }

    private static PatternLibrary library(SelectedBy choice, int count, Tensors tensors) {
        return (PatternLibrary) new Parts(choice, count, List.of(5, 7, 9), 1, 0, 0.95, 2).library(tensors, SIZE);
    }

    @Test
    void twoExamplesGiveTheLargestPartThatTheyShareAndNoPieceOfIt() {
        try (Tensors tensors = new Tensors()) {
            PatternLibrary library = library(SelectedBy.COMMON, 10, tensors);
            library.learn(List.of(withMotif(1, 9, 2, 3), withMotif(2, 9, 11, 10)), Seed.of(1), Progress.SILENT);
            assertEquals(1, library.size());
            assertEquals(new Size(7, 7), library.picture(0).orElseThrow().size());

            PatternLibrary reopened = library(SelectedBy.COMMON, 10, tensors);
            List<Detections> found =
                    reopened.detect(List.of(withMotif(3, 9, 6, 12), withMotif(3, 8, 6, 12)), Progress.SILENT);
            assertEquals(List.of(1, 0), found.stream().map(Detections::count).toList());
            assertEquals(new Position(9, 15), found.get(0).at(0));
        }
    }

    @Test
    void byDefaultACommonPartIsOneThatManyExamplesShare() {
        // Every picture has one small motif. Each has a twin, with which it shares all its larger parts.
        List<Pattern> examples = IntStream.range(0, 200)
                .<Pattern>mapToObj(k -> withMotif(k / 2, 9, 6, 6))
                .toList();
        Fragments parts = Parameters.read(
                Map.of("kind", "parts", "count", 1, "sizes", List.of(7, 15), "spacing", 1), Fragments.class);
        try (Tensors tensors = new Tensors()) {
            PatternLibrary library = (PatternLibrary) parts.library(tensors, SIZE);
            library.learn(examples, Seed.of(1), Progress.SILENT);
            assertEquals(
                    1,
                    library.detect(List.of(withMotif(999, 9, 3, 9)), Progress.SILENT)
                            .get(0)
                            .count());
        }
    }

    @Test
    void theMostInformativePartIsPresentInJustOneClass() {
        List<Stimulus> examples = IntStream.range(0, 60)
                .mapToObj(k -> new Stimulus(
                        "", k % 2 == 0 ? "with" : "without", withMotif(k, k % 2 == 0 ? -1 : k, 1 + k % 11, 1 + k % 7)))
                .toList();
        Fragments parts = new Parts(SelectedBy.INFORMATIVE, 1, List.of(5, 7, 9), 1, 0, 0.95, 2);
        try (Network network = Network.build(Description.of(new Size(40, 40), parts), Seed.of(1))) {
            assertRefused(() -> network.learn(Drift.of(examples)), "labels");
            assertRefused(() -> network.study(List.of()), "two labels");
            network.study(examples);
            List<Detections> found = List.of(
                    network.layers().detect(withMotif(100, -1, 9, 9)),
                    network.layers().detect(withMotif(101, 101, 9, 9)));
            assertEquals(List.of(1, 0), found.stream().map(Detections::count).toList());
        }
    }

    @Test
    void aFeatureThatRepeatsAChosenOneIsPassedOverForAWeakerOne() {
        int[] classes = {0, 0, 1, 1, 2, 2, 3, 3};
        float[] half = {1, 1, 1, 1, 0, 0, 0, 0};
        float[] last = {0, 0, 0, 0, 0, 0, 1, 1};
        float[] noise = {1, 0, 1, 0, 1, 0, 1, 0};
        assertEquals(
                List.of(1, 3),
                new InformativeChoice(new float[][] {noise, half, half, last}, classes)
                        .choose(2).stream()
                                .map(InformativeChoice.Feature::index)
                                .toList());
    }
}
