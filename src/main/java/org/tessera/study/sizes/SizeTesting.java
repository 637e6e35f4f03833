package org.tessera.study.sizes;

import static org.tessera.core.InputException.require;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import org.tessera.core.Key;
import org.tessera.core.Names;
import org.tessera.core.Position;
import org.tessera.core.Seed;
import org.tessera.core.Size;
import org.tessera.experiment.Control;
import org.tessera.network.Trial;
import org.tessera.stimulus.Disruption;
import org.tessera.stimulus.Looming;
import org.tessera.stimulus.Placement;
import org.tessera.stimulus.Pyramid;
import org.tessera.stimulus.Stimulus;

/** The {@code test} section of a test at new sizes. A size is the length of a picture's longer side, in pixels. */
record SizeTesting(
        @Key(or = "[2, 2]", means = "the position at which stimuli are taught, as [x, y]")
        Position at,

        @Key(in = "[1, 4096]", means = "the size at which they are taught, in pixels along their longer side")
        int size,

        @Key(in = "[1, 4096]", means = "the sizes at which they are tested")
        List<Integer> sizes,

        @Key(or = "1", in = "[1, 10000]", means = "at how many random places each is shown at each size")
        int places,

        @Key(or = "[no-looming, small-only, wired]", means = "the [controls](results/size.md) that are run")
        List<SizeControl> controls) {
    /** The controls of learning about size. */
    enum SizeControl {
        NO_LOOMING,
        SMALL_ONLY,
        LARGE_ONLY,
        WIRED
    }

    SizeTesting {
        sizes = sizes.stream().distinct().sorted().toList();
        controls = controls.stream().distinct().toList();
        require(!sizes.isEmpty(), "sizes needs at least one size");
    }

    /** The controls, given the range of sizes that the main network's stimuli loom through. */
    List<Control> controlsOf(Looming main) {
        double small = Math.min(main.largest(), main.smallest() * Pyramid.growth(1));
        double large = Math.max(main.smallest(), main.largest() / Pyramid.growth(1));
        String steady = "stimuli drift at every size, but never change size as they move";
        return controls.stream()
                .map(control -> switch (control) {
                    case NO_LOOMING -> new Control(Names.of(control), steady, all -> all.with(Disruption.NO_LOOMING));
                    case SMALL_ONLY -> confined(control, main.smallest(), small);
                    case LARGE_ONLY -> confined(control, large, main.largest());
                    case WIRED -> Control.WIRED;
                })
                .toList();
    }

    private static Control confined(SizeControl control, double from, double to) {
        String means = "looming only from about " + Math.round(from) + " to " + Math.round(to) + " pixels";
        return new Control(
                Names.of(control), means, main -> main.with(main.drift().looming(new Looming(from, to))));
    }

    /** Pictures, drawn again at a size. */
    static List<Stimulus> drawn(List<Stimulus> stimuli, int size) {
        return stimuli.parallelStream()
                .map(Placement.of(0, 0).sized(size)::drawn)
                .toList();
    }

    /** Each picture at a size, at random places where all of it is on the retina. */
    List<Trial> trials(List<Stimulus> stimuli, int shownAt, Size retina, Seed seed) {
        SplittableRandom random = seed.derive(shownAt).random();
        List<Trial> trials = new ArrayList<>();
        for (Stimulus shown : drawn(stimuli, shownAt)) {
            Size own = shown.pattern().size();
            for (int k = 0; k < places; k++) {
                int x = random.nextInt(retina.width() - own.width() + 1);
                trials.add(new Trial(shown, new Position(x, random.nextInt(retina.height() - own.height() + 1))));
            }
        }
        return trials;
    }
}
