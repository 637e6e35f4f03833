package org.tessera.pooling;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tessera.Samples;
import org.tessera.core.Region;
import org.tessera.core.Seed;
import org.tessera.core.Size;
import org.tessera.fragment.Detections;
import org.tessera.fragment.Fragments;
import org.tessera.fragment.Frame;
import org.tessera.fragment.Joints;
import org.tessera.network.Description;
import org.tessera.network.Network;
import org.tessera.stimulus.DeadLeaves;
import org.tessera.stimulus.Drift;
import org.tessera.stimulus.DriftPath;
import org.tessera.stimulus.Stimulus;
import org.tessera.stimulus.Sweep;

class MotionTest {
    @Property(tries = 30, seed = "1")
    void denseDotsThatAreAllEquallyStrongAreFollowed(@ForAll long seed, @ForAll @IntRange(min = -3, max = 3) int dx) {
        Size retina = new Size(24, 24);
        Motion motion = new Motion(retina);
        for (int time = 0; time < 2; time++) {
            Frame frame = new Frame();
            for (int place = 0; place < retina.area(); place++) {
                int x = place % 24;
                int y = place / 24;
                if (Seed.of(seed)
                                .derive(x - time * dx)
                                .derive(y - time)
                                .random()
                                .nextInt(3)
                        == 0) {
                    frame.add(place, x, y, 1);
                }
            }
            motion.see(frame, time);
        }
        assertEquals(dx * dx + 1, motion.squaredDistanceSince(0));
    }
    /** The share of frames whose distance from the one before is read rightly. */
    private static double rightShare(Description description, List<Stimulus> stimuli, DriftPath path) {
        SplittableRandom random = new SplittableRandom(1);
        Region retina = Region.of(description.retina());
        Motion motion = new Motion(description.retina());
        Frame frame = new Frame();
        List<Boolean> right = new ArrayList<>();
        try (Network network = Network.build(description, Seed.of(1))) {
            network.learnFragments(Drift.of(stimuli));
            for (int k = 0; k < 200; k++) {
                Detections pattern =
                        network.detect(stimuli.get(k % stimuli.size()).pattern());
                Sweep sweep = path.draw(pattern.size(), retina, random);
                int seenBefore = 0;
                for (int t = 0; t < sweep.frames(); t++) {
                    network.f1().respond(pattern, sweep.xAt(t), sweep.yAt(t), retina, frame);
                    motion.see(frame, t);
                    int enough = Math.min(pattern.count(), 30);
                    if (seenBefore >= enough && frame.size() >= enough) {
                        int dx = sweep.xAt(t) - sweep.xAt(t - 1);
                        int dy = sweep.yAt(t) - sweep.yAt(t - 1);
                        right.add(motion.squaredDistanceSince(t - 1) == dx * dx + dy * dy);
                    }
                    seenBefore = frame.size();
                }
            }
        }
        assertTrue(right.size() > 300);
        return (double) Collections.frequency(right, true) / right.size();
    }

    @ParameterizedTest
    @CsvSource({"STRAIGHT, 6", "STRAIGHT, 16", "WANDERING, 6", "WANDERING, 16"})
    void framesThatShareAListMoveAsTheirCopiesDo(DriftPath path, int side) {
        Size size = new Size(side, side);
        Region retina = Region.of(size);
        SplittableRandom random = new SplittableRandom(side);
        Motion ofShared = new Motion(size);
        Motion ofCopies = new Motion(size);
        Frame copy = new Frame();
        int repeats = 0;
        try (Network network = Network.build(Description.of(size, new Fragments.Lines(Joints.TWO)), Seed.of(1))) {
            network.learnFragments(Drift.of(Samples.NOVEL));
            for (int k = 0; k < 500; k++) {
                Detections pattern = network.detect(
                        Samples.NOVEL.get(k % Samples.NOVEL.size()).pattern());
                Sweep sweep = path.draw(pattern.size(), retina, random);
                List<Frame> frames =
                        Stream.generate(Frame::new).limit(sweep.frames()).toList();
                network.f1().respond(pattern, sweep, retina, frames);
                for (int t = 0; t < sweep.frames(); t++) {
                    network.f1().respond(pattern, sweep.xAt(t), sweep.yAt(t), retina, copy);
                    ofCopies.see(copy, t);
                    ofShared.see(frames.get(t), t);
                    assertEquals(ofCopies.squaredDistanceSince(0), ofShared.squaredDistanceSince(0));
                    repeats += t > 0 && frames.get(t).repeats(frames.get(t - 1), 1, 0) ? 1 : 0;
                }
            }
        }
        assertTrue(repeats > 0);
    }

    @Test
    void wanderingShapesInFullViewAreFollowed() {
        assertEquals(1, rightShare(Samples.LINES, Samples.NOVEL, DriftPath.WANDERING), 0.01);
    }

    @Test
    void aWindowThatIsActiveAllOverIsFollowed() {
        Description everywhere = Description.of(new Size(16, 16), new Fragments.Patches(64, 5, 1, 0));
        List<Stimulus> scene = List.of(Stimulus.named("leaves", DeadLeaves.draw(new Size(90, 90), Seed.of(1))));
        assertEquals(1, rightShare(everywhere, scene, DriftPath.WINDOW), 0.01);
    }
}
