package org.tessera.measure;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.tessera.Samples.assertRefused;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tessera.core.Region;
import org.tessera.core.Seed;
import org.tessera.core.Size;
import org.tessera.io.TruePlaces;
import org.tessera.search.Box;
import org.tessera.stimulus.Picture;
import org.tessera.stimulus.Stimulus;

class ClassMeasuresTest {
    @Property(tries = 30, seed = "1")
    void theAreaIsTheShareOfPairsInTheRightOrder(@ForAll long seed) {
        SplittableRandom random = Seed.of(seed).random();
        double[] present = random.ints(17, 2, 9).asDoubleStream().toArray();
        double[] absent = random.ints(23, 0, 6).asDoubleStream().toArray();
        double wins = Arrays.stream(present)
                .flatMap(a -> Arrays.stream(absent).map(b -> (1 + Math.signum(a - b)) / 2))
                .sum();
        assertEquals(wins / 17 / 23, new Roc(present, absent).area().value(), 1e-12);
    }

    @Test
    void theIntervalAndHitRateMatchAWorkedCase() {
        // Placements are 2/3, 1, 1 for the class and 0, 0, 1/3 for the others, each with variance 1/27.
        Roc roc = new Roc(new double[] {3, 5, 6}, new double[] {1, 2, 4});
        assertEquals(8 / 9.0 - 1.959964 * Math.sqrt(2 / 81.0), roc.area().low(), 1e-6);
        assertEquals(2 / 3.0, roc.hitRate(0));
        assertEquals(1, roc.hitRate(0.34));
    }

    @Test
    void aBoxIsRightInsideTheEllipsoidAndOnlyOnce() {
        Region truth = new Region(100, 100, 100, 40);
        Map<Region, Boolean> cases = Map.of(
                new Region(125, 100, 100, 40), true,
                new Region(126, 100, 100, 40), false,
                new Region(100, 90, 100, 40), true,
                new Region(120, 108, 100, 40), false,
                new Region(88, 95, 124, 50), true,
                new Region(87, 95, 126, 50), false);
        cases.forEach((box, right) -> assertEquals(
                right,
                new BoxScore(List.of(List.of(new Box("car", box, 1))), List.of(List.of(truth)))
                        .boxes()
                        .get(0)
                        .right(),
                box.toString()));
        BoxScore twice = new BoxScore(
                List.of(List.of(new Box("car", truth, 5), new Box("car", truth, 4)), List.of(new Box("car", truth, 3))),
                List.of(List.of(truth), List.of(truth)));
        assertEquals(0.5, twice.recallAtEqualError().value());
        assertEquals(new BoxScore.RecallPoint(3, 1, 2 / 3.0), twice.curve().get(1));
    }

    @Test
    void truePlacesAreRowsFirstAndFollowEachScenesNumber(@TempDir Path folder) throws IOException {
        Picture blank = new Picture(new Size(1, 1), new float[1]);
        List<Stimulus> scenes = List.of(Stimulus.named("set2/test-10.pgm", blank), Stimulus.named("test-2.pgm", blank));
        Path file = Files.writeString(folder.resolve("truth.txt"), "\uFEFF2: (5,-1) ( 7, 8,150)\r\n\r\n10:\r\n");
        assertEquals(
                List.of(List.of(), List.of(new Region(-1, 5, 100, 40), new Region(8, 7, 150, 60))),
                TruePlaces.read(file, scenes, new Size(100, 40)));
        Files.writeString(file, "2: (5,1)");
        assertRefused(() -> TruePlaces.read(file, scenes, new Size(9, 9)), "truth.txt", "test-10.pgm");
        Files.writeString(file, "2: (5,1)\n10: (5;1)");
        assertRefused(() -> TruePlaces.read(file, scenes, new Size(9, 9)), "line 2");
    }

    @Test
    void aPerfectAreaIsAsUnsureAsItsSmallerGroupLeavesIt() {
        Estimate area = new Roc(new double[] {5, 6}, new double[] {1, 2, 3}).area();
        assertEquals(1, area.value());
        assertEquals(2 / (2 + 1.96 * 1.96), area.low(), 1e-4);
    }
}
