package org.tessera.bench;

import static org.tessera.bench.Section.tenfold;

import java.util.List;
import org.apache.commons.collections4.ListUtils;
import org.tessera.network.Network;
import org.tessera.stimulus.Drift;
import org.tessera.stimulus.ShapeFamily;
import org.tessera.stimulus.Stimulus;

/** Work that grows in one respect, with the rest held still. */
record Growth(String name, String unit, List<Integer> sizes, Call.Work work) {
    static final List<Growth> ALL = List.of(
            new Growth("stimuli", "drifting shapes", tenfold(40_000), Growth::stimuli),
            new Growth("taught", "taught shapes", tenfold(10_000), (in, count, call) -> taught(count, 10_000, call)),
            new Growth("types", "fragment types", tenfold(200), Growth::types),
            new Growth("area", "positions", List.of(24 * 24, 76 * 76), Growth::area),
            new Growth("shapes-100000", "shapes", List.of(100_000), (in, count, call) -> taught(count, count, call)));

    static Section section(Meter meter) {
        return new Section(
                "growth",
                "Growth",
                List.of("input", "Java call, s", "CPU s", "MB", "outcome"),
                ALL.stream()
                        .flatMap(growth -> Section.Row.sized(growth.name, growth.unit, growth.sizes, size -> {
                            Cost cost =
                                    meter.call(growth.name, size, Inputs.SEED).timedPart();
                            return ListUtils.union(cost.cells(), List.of(cost.printed()));
                        }))
                        .toList());
    }

    private static String stimuli(Inputs inputs, int count, Call call) throws Exception {
        Drift drift = Drift.of(ShapeFamily.DEFAULT.draw(count, Inputs.SEED));
        Network network = Inputs.lineNetwork(24, Inputs.SEED);
        call.during(() -> network.layers().learnFragments(drift));
        return Api.counted(network.layers().fragmentTypes(), "fragment types");
    }

    private static String taught(int count, int shown, Call call) throws Exception {
        List<Stimulus> shapes = Inputs.novelThenFamiliar(ShapeFamily.DEFAULT, count, Inputs.SEED);
        Network network = Inputs.lineNetwork(24, Inputs.SEED);
        network.learn(Drift.of(shapes.subList(count, shapes.size())).frames(3_000_000));
        return call.time(() -> Naming.test(network, shapes.subList(0, count), shown));
    }

    private static String types(Inputs inputs, int count, Call call) throws Exception {
        Network network = Inputs.patchNetwork(count);
        Drift drift = Drift.of(Inputs.drawings(Inputs.DRAWINGS, "familiar")).frames(1000L * count);
        List<Stimulus> novel = Inputs.drawings(Inputs.DRAWINGS, "novel");
        network.layers().learnFragments(drift);
        return call.time(() -> {
            network.learn(drift);
            return Naming.test(network, novel, novel.size());
        });
    }

    /** As many frames to each position, whatever the area. */
    private static String area(Inputs inputs, int positions, Call call) throws Exception {
        return Jobs.drifting(ShapeFamily.DEFAULT, (int) Math.sqrt(positions), 2000L * positions, call);
    }
}
