package org.tessera.fragment;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.tessera.Samples.assertRefused;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.tessera.Samples;
import org.tessera.core.Position;
import org.tessera.core.Progress;
import org.tessera.core.Region;
import org.tessera.core.Seed;
import org.tessera.core.Size;
import org.tessera.stimulus.DriftPath;
import org.tessera.stimulus.Moves;
import org.tessera.stimulus.Pass;
import org.tessera.stimulus.Pattern;
import org.tessera.stimulus.Pyramid;
import org.tessera.stimulus.ShapeFamily;
import org.tessera.stimulus.Stimulus;
import org.tessera.tensor.Tensors;

class F1Test {
    private static final Size RETINA = new Size(9, 7);

    private static List<Pattern> patterns(List<Stimulus> stimuli) {
        return stimuli.stream().map(Stimulus::pattern).toList();
    }

    private static F1 learned(Fragments fragments, boolean scrambled, List<Stimulus> stimuli, Tensors tensors) {
        F1 f1 = new F1(new Pyramid(RETINA, 1), fragments.library(tensors, RETINA), scrambled, tensors);
        learn(f1, stimuli);
        return f1;
    }

    private static void learn(F1 f1, List<Stimulus> stimuli) {
        ((PatternLibrary) f1.library()).learn(patterns(stimuli), Seed.of(1), Progress.SILENT);
        f1.number(Seed.of(1));
    }

    @Test
    void theDefaultFamilyHas532FragmentTypes() {
        try (Tensors tensors = new Tensors()) {
            List<Stimulus> shapes = ShapeFamily.DEFAULT.draw(40_000, Seed.of(1));
            assertEquals(
                    532,
                    learned(new Fragments.Lines(Joints.TWO), false, shapes, tensors)
                            .library()
                            .size());
        }
    }

    @Test
    void scramblingRenumbersTheUnitsAtEachPlaceAndNothingElse() {
        try (Tensors tensors = new Tensors()) {
            F1 f1 = learned(new Fragments.Lines(Joints.TWO), true, Samples.NOVEL.subList(0, 5), tensors);
            int first = f1.unit(0, 5);
            learn(f1, Samples.NOVEL);
            Set<Integer> units = new HashSet<>();
            Set<Integer> numbersOfOneType = new HashSet<>();
            for (int place = 0; place < RETINA.area(); place++) {
                numbersOfOneType.add(f1.unit(0, place) / RETINA.area());
                for (int type = 0; type < f1.library().size(); type++) {
                    assertEquals(place, f1.unit(type, place) % RETINA.area());
                    units.add(f1.unit(type, place));
                }
            }
            assertEquals(f1.units(), units.size());
            assertTrue(numbersOfOneType.size() > 10);
            assertEquals(first, f1.unit(0, 5));
        }
    }

    @Property(tries = 40)
    void eachFrameOfASweepHoldsExactlyTheFragmentsInsideTheWindow(
            @ForAll long seed, @ForAll boolean scrambled, @ForAll boolean large) {
        try (Tensors tensors = new Tensors()) {
            List<Stimulus> shape =
                    (large ? new ShapeFamily(16, Moves.KING, 150, 200) : ShapeFamily.DEFAULT).draw(1, Seed.of(seed));
            F1 f1 = learned(new Fragments.Lines(Joints.TWO), scrambled, shape, tensors);
            Detections found = ((PatternLibrary) f1.library())
                    .detect(patterns(shape), Progress.SILENT)
                    .get(0);
            Region window = new Region(1, 0, 6, 6);
            Pass sweep = DriftPath.WANDERING.draw(found.size(), window, new SplittableRandom(seed));
            List<Frame> frames =
                    Stream.generate(Frame::new).limit(sweep.frames()).toList();
            f1.respond(found, sweep, window, frames);
            for (int t = 0; t < sweep.frames(); t++) {
                List<String> expected = new ArrayList<>();
                for (int k = 0; k < found.count(); k++) {
                    Position at = new Position(
                            found.at(k).x() + sweep.xAt(t), found.at(k).y() + sweep.yAt(t));
                    if (window.contains(at.x(), at.y())) {
                        expected.add(f1.unit(found.type(k), at) + "@" + at);
                    }
                }
                Frame frame = frames.get(t);
                assertEquals(
                        expected,
                        IntStream.range(0, frame.size())
                                .mapToObj(k -> frame.unit(k) + "@" + frame.x(k) + "," + frame.y(k))
                                .toList());
            }
        }
    }

    @Test
    void aLibraryThatFindsWhatItLacksIsNamed() {
        PatternLibrary careless = new PatternLibrary() {
            @Override
            public int size() {
                return 4;
            }

            @Override
            public void learn(List<Pattern> patterns, Seed seed, Progress progress) {}

            @Override
            public List<Detections> detect(List<Pattern> patterns, Progress progress) {
                Detections.Builder found =
                        new Detections.Builder(patterns.get(0).size());
                found.add(4, 0, 0, 1);
                return List.of(found.build());
            }
        };
        try (Tensors tensors = new Tensors()) {
            Detector detector = new Detector(new F1(new Pyramid(new Size(8, 8), 1), careless, false, tensors));
            List<Pattern> two = Stimulus.patternsOf(Samples.NOVEL.subList(0, 2));
            assertRefused(() -> detector.detect(two, Progress.SILENT), "one Detections for each");
            assertRefused(() -> detector.detect(two.subList(0, 1), Progress.SILENT), "from 0 to 3");
        }
    }
}
