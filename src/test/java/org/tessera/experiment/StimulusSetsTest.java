package org.tessera.experiment;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.tessera.core.Seed;
import org.tessera.stimulus.LineShape;
import org.tessera.stimulus.Picture;
import org.tessera.stimulus.Segment;
import org.tessera.stimulus.Stimulus;

class StimulusSetsTest {
    private static LineShape bar(int length) {
        return LineShape.of(new Segment(0, 0, 0, length + 1));
    }

    /** Noise on a black ground, at some contrast and some way in from the left. */
    private static Picture noise(int seed, int margin, float contrast) {
        SplittableRandom random = new SplittableRandom(seed);
        float[] greys = new float[400];
        for (int k = 0; k < 64; k++) {
            greys[20 * (2 + k / 8) + margin + k % 8] = contrast * (float) random.nextDouble(0.3, 1);
        }
        return new Picture(new org.tessera.core.Size(20, 20), greys);
    }

    @Property(seed = "1", tries = 20)
    void copiesStayOnOneSideThoughMovedDimmedOrLabelledOtherwise(@ForAll long seed) {
        List<Stimulus> stimuli = new ArrayList<>();
        for (int k = 0; k < 20; k++) {
            for (Picture copy : List.of(noise(k, 2, 1), noise(k, 2, 1), noise(k, 7, 0.5f))) {
                stimuli.add(new Stimulus("picture" + k, "class" + k % 2, copy));
            }
        }
        stimuli.add(new Stimulus("picture0", "class1", noise(0, 2, 1)));
        StimulusSets material = StimulusSets.holdingOut(stimuli, 0.2, Seed.of(seed));
        List<String> tested =
                material.tested().stream().map(Stimulus::name).distinct().toList();
        assertEquals(4, tested.size());
        assertTrue(material.taught().stream().map(Stimulus::name).noneMatch(tested::contains));
    }

    @Property(seed = "1", tries = 100)
    void everyClassIsTaughtAndGivesUpItsShare(
            @ForAll @Size(min = 1, max = 8) List<@IntRange(min = 2, max = 12) Integer> sizes,
            @ForAll @IntRange(min = 1, max = 99) int percent,
            @ForAll long seed) {
        List<Stimulus> stimuli = new ArrayList<>();
        for (int label = 0; label < sizes.size(); label++) {
            for (int k = 0; k < sizes.get(label); k++) {
                stimuli.add(new Stimulus(label + "/" + k, "class" + label, bar(stimuli.size())));
            }
        }
        StimulusSets material = StimulusSets.holdingOut(stimuli, percent / 100.0, Seed.of(seed));
        assertEquals(sizes.size(), material.labels());
        assertEquals(material.familiar(), material.taught());
        assertTrue(Collections.disjoint(material.taught(), material.tested()));
        assertEquals(
                stimuli.size(), material.taught().size() + material.tested().size());
        List<String> tested = material.tested().stream().map(Stimulus::label).toList();
        for (int label = 0; label < sizes.size(); label++) {
            int held = Collections.frequency(tested, "class" + label);
            assertTrue(held >= 1 && Math.abs(held - sizes.get(label) * percent / 100.0) < 1);
        }
    }

    @Property(seed = "1", tries = 50)
    void ofNamedShapesTheFirstInTheSeedsOrderAreTaughtAndTested(@ForAll long seed) {
        List<Stimulus> stimuli = IntStream.range(0, 20)
                .mapToObj(k -> Stimulus.named("s" + k, bar(k)))
                .toList();
        List<Stimulus> held = Arrays.stream(Seed.of(seed).permutation(20), 0, 4)
                .sorted()
                .mapToObj(stimuli::get)
                .toList();
        List<Stimulus> rest =
                stimuli.stream().filter(shape -> !held.contains(shape)).toList();
        assertEquals(new StimulusSets(rest, held, held), StimulusSets.holdingOut(stimuli, 0.2, Seed.of(seed)));
    }
}
