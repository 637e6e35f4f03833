package org.tessera.bench;

import static org.tessera.bench.Section.tenfold;

import java.util.List;
import org.apache.commons.collections4.ListUtils;
import org.tessera.core.Size;
import org.tessera.fragment.Patches;
import org.tessera.network.Description;
import org.tessera.network.Network;
import org.tessera.network.Reach;
import org.tessera.stimulus.Camera;
import org.tessera.stimulus.DeadLeaves;
import org.tessera.stimulus.Drift;
import org.tessera.stimulus.DriftPath;
import org.tessera.stimulus.Moves;
import org.tessera.stimulus.Picture;
import org.tessera.stimulus.PictureFamily;
import org.tessera.stimulus.Reel;
import org.tessera.stimulus.ShapeFamily;
import org.tessera.stimulus.Stimulus;
import org.tessera.stimulus.Warp;

/** Work that grows in one respect, with the rest held still. */
record Growth(String name, String unit, List<Integer> sizes, Call.Work work) {
    static final List<Growth> ALL = List.of(
            new Growth("frames", "frames", tenfold(2_000_000), Growth::lines),
            new Growth("film", "frames of film", tenfold(2000), Growth::film),
            new Growth("stimuli", "drifting shapes", tenfold(40_000), Growth::stimuli),
            new Growth("taught", "taught shapes", tenfold(10_000), (in, count, call) -> taught(count, 10_000, call)),
            new Growth("types", "fragment types", tenfold(200), Growth::types),
            new Growth("library", "fragment types", tenfold(200), Growth::library),
            new Growth("area", "positions", List.of(24 * 24, 76 * 76), Growth::area),
            new Growth("retina-256", "frames", List.of(130_000_000), Growth::largeRetina),
            new Growth("shapes-100000", "shapes", List.of(100_000), (in, count, call) -> taught(count, count, call)));

    private static final int NOVEL = 1000;
    private static final int PICTURES = 2000;

    static Section section(Meter meter) {
        return new Section(
                "Growth",
                List.of("API call, s", "CPU s", "MB", "outcome"),
                ALL.stream()
                        .map(growth -> new Section.Row(growth.name, growth.unit, growth.sizes, size -> {
                            Cost cost = meter.call(growth.name, size);
                            return ListUtils.union(cost.cells(), List.of(cost.printed()));
                        }))
                        .toList());
    }

    /** The main job's drift. */
    private static String lines(Inputs inputs, int frames, Call call) throws Exception {
        return drift(Inputs.lineNetwork(24), Inputs.novelThenFamiliar(ShapeFamily.DEFAULT, NOVEL), frames, call);
    }

    /** Times the drift of all but the first thousand stimuli, once their fragments are found, and tests on those. */
    private static String drift(Network network, List<Stimulus> stimuli, int frames, Call call) throws Exception {
        Drift drift = Drift.of(stimuli.subList(NOVEL, stimuli.size())).frames(frames);
        network.layers().learnFragments(drift);
        call.during(() -> network.learn(drift));
        return Naming.test(network, stimuli.subList(0, NOVEL), NOVEL);
    }

    /** From a film's frames to pools that have stopped improving. */
    private static String film(Inputs inputs, int frames, Call call) throws Exception {
        List<Picture> pans =
                Camera.DEFAULT.film(List.of(DeadLeaves.draw(new Size(900, 900), Inputs.SEED)), Inputs.SEED);
        Network network = Inputs.network("film.yaml");
        return call.time(() -> {
            Reel reel = new Reel(Inputs.SEED);
            for (int time = 0; time < frames; time++) {
                reel.accept(Warp.turned(pans.get(time % pans.size()), time / pans.size() % 8));
            }
            Drift drift = Drift.of(Stimulus.numbered("", reel.frames())).path(DriftPath.RECORDED);
            network.learn(drift);
            return Naming.percent(Reach.of(network, drift).orElseThrow().share()) + " reach";
        });
    }

    private static String stimuli(Inputs inputs, int count, Call call) throws Exception {
        Drift drift = Drift.of(ShapeFamily.DEFAULT.draw(count, Inputs.SEED));
        Network network = Inputs.lineNetwork(24);
        call.during(() -> network.layers().learnFragments(drift));
        return Api.counted(network.layers().fragmentTypes(), "fragment types");
    }

    private static String taught(int count, int shown, Call call) throws Exception {
        List<Stimulus> shapes = Inputs.novelThenFamiliar(ShapeFamily.DEFAULT, count);
        Network network = Inputs.lineNetwork(24);
        network.learn(Drift.of(shapes.subList(count, shapes.size())).frames(3_000_000));
        return call.time(() -> Naming.test(network, shapes.subList(0, count), shown));
    }

    private static String types(Inputs inputs, int count, Call call) throws Exception {
        Network network = patches(count);
        Drift drift = Drift.of(drawings("familiar")).frames(1000L * count);
        List<Stimulus> novel = drawings("novel");
        network.layers().learnFragments(drift);
        return call.time(() -> {
            network.learn(drift);
            return Naming.test(network, novel, novel.size());
        });
    }

    private static String library(Inputs inputs, int count, Call call) throws Exception {
        Network network = patches(count);
        Drift drift = Drift.of(drawings("familiar"));
        call.during(() -> network.layers().learnFragments(drift));
        return Api.counted(network.layers().fragmentTypes(), "fragment types");
    }

    /** As many frames to each position, whatever the area. */
    private static String area(Inputs inputs, int positions, Call call) throws Exception {
        Network network = Inputs.lineNetwork((int) Math.sqrt(positions));
        return drift(network, Inputs.novelThenFamiliar(ShapeFamily.DEFAULT, NOVEL), 2000 * positions, call);
    }

    private static String largeRetina(Inputs inputs, int frames, Call call) throws Exception {
        ShapeFamily family = new ShapeFamily(3, Moves.KING, 4, 9);
        return drift(Inputs.lineNetwork(256), Inputs.novelThenFamiliar(family, NOVEL), frames, call);
    }

    private static Network patches(int count) {
        return Network.build(Description.of(new Size(32, 32), new Patches(count, 7, 1, 0.2)), Inputs.SEED);
    }

    private static List<Stimulus> drawings(String purpose) {
        return PictureFamily.DRAWINGS.draw(PICTURES, 17, Inputs.SEED.derive(purpose)).stream()
                .map(PictureFamily.Pair::target)
                .toList();
    }
}
