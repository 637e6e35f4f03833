package org.tessera.network;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.tessera.Samples.assertRefused;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.collections4.ListUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tessera.Samples;
import org.tessera.core.Position;
import org.tessera.core.Region;
import org.tessera.core.Seed;
import org.tessera.core.Size;
import org.tessera.fragment.Detections;
import org.tessera.fragment.Frame;
import org.tessera.fragment.Patches;
import org.tessera.motion.Flow;
import org.tessera.pooling.Code;
import org.tessera.pooling.Foldiak;
import org.tessera.pooling.Rule;
import org.tessera.pooling.Wired;
import org.tessera.stimulus.Drift;
import org.tessera.stimulus.Exposure;
import org.tessera.stimulus.Picture;
import org.tessera.stimulus.Placement;
import org.tessera.stimulus.Pyramid;
import org.tessera.stimulus.Stimulus;
import org.tessera.stimulus.Warp;

class ExposureTest {
    private static final List<Stimulus> FAMILIAR = Samples.textures(60, 1, 0, 1);
    private static final List<Stimulus> PAIR = Samples.textures(2, 2, 0, 1);
    private static final Stimulus P = PAIR.get(0);
    private static final Stimulus N = PAIR.get(1);

    /** With perfect pools, each numbered as its fragment is, which the default rule may now change. */
    private static Network perfect(int scale, int levels) {
        Description description = Description.of(new Size(32 * scale, 16 * scale), new Patches(200, 5, 1, 0.2));
        Network network = Network.build(description.sampled(scale, levels), Seed.of(1));
        Drift drift = Drift.of(FAMILIAR).frames(0);
        network.learn(drift, new Wired());
        network.learn(drift);
        return network;
    }

    /** The fragment type that is active at each position, in the pattern's own coordinates. */
    private static Map<Position, Integer> types(Network network, Stimulus stimulus) {
        Detections found = network.layers().detect(stimulus.pattern());
        return IntStream.range(0, found.count()).boxed().collect(Collectors.toMap(found::at, found::type));
    }

    private static Set<Integer> pools(Network network, Stimulus stimulus, Placement place) {
        Code code = network.layers()
                .codes(List.of(new Trial(place.drawn(stimulus), place.at())))
                .get(0);
        return IntStream.range(0, code.size()).mapToObj(code::pool).collect(Collectors.toSet());
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2})
    void aSwapGivesEachUnitThePoolOfItsPartnerAndNormalExposuresUndoIt(int scale) {
        Placement swap = Placement.of(scale, 2 * scale).sized(8 * scale);
        Placement centre = Placement.of(12 * scale, 4 * scale).sized(8 * scale);
        Placement other = Placement.of(23 * scale, scale).sized(8 * scale);
        List<Exposure> normal = List.of(new Exposure(P, other, P, centre, 40), new Exposure(N, other, N, centre, 40));
        try (Network network = perfect(scale, 1)) {
            Map<Position, Integer> own = types(network, swap.drawn(P));
            Map<Position, Integer> theirs = types(network, swap.drawn(N));
            Set<Integer> before = Set.copyOf(own.values());
            Set<Integer> swapped = own.keySet().stream()
                    .map(at -> theirs.getOrDefault(at, own.get(at)))
                    .collect(Collectors.toSet());
            assertNotEquals(before, swapped);

            network.expose(ListUtils.union(
                    normal, List.of(new Exposure(P, swap, N, centre, 40), new Exposure(N, swap, P, centre, 40))));
            assertEquals(swapped, pools(network, P, swap));
            assertEquals(before, pools(network, P, other));
            assertEquals(before, pools(network, P, centre));

            network.expose(ListUtils.union(
                    normal, List.of(new Exposure(P, swap, P, centre, 40), new Exposure(N, swap, N, centre, 40))));
            assertEquals(before, pools(network, P, swap));
        }
    }

    @Test
    void aChangeOfSizePairsEachUnitWithItsOwnFragmentAtAnotherLevel() {
        // On a plain ground, it looks at the fourth level just as its small copy does at the first.
        Picture ground = new Picture(new Size(16, 16), new float[256]);
        Stimulus large = P.showing(Warp.pasted(Picture.of(P.pattern()), new Position(4, 4), 0, ground));
        Placement small = Placement.of(3, 5).sized(8);
        try (Network network = perfect(1, 4)) {
            network.lesion(Lesion.ofRegion(new Region(0, 0, 14, 16)));
            network.expose(List.of(
                    new Exposure(large, small, large, Placement.of(16, 0).sized(16), 3)));

            Pyramid pyramid = network.description().pyramid();
            List<Integer> owners = network.layers()
                    .show(List.of(new Trial(small.drawn(large), small.at())), frames -> {
                        Frame seen = frames.get(0).inRows(y -> pyramid.levelAt(y) == 0);
                        return IntStream.range(0, seen.size())
                                .mapToObj(seen::unit)
                                .toList();
                    })
                    .get(0);
            assertTrue(owners.size() > 10);
            owners.forEach(unit -> assertEquals(
                    network.layers().f1().typeOf(unit), network.layers().f2().owner(unit)));
        }
    }

    @Test
    void exposuresTakeTurnsAndTheRuleIsToldOnlyTheMovement() {
        List<String> told = new ArrayList<>();
        Rule spy = (sweeps, f2, seed) -> sweeps.forEach(sweep -> {
            Flow flow = sweep.get(1).flow();
            told.add(flow.dx(12, 6) + " " + flow.dy(12, 6) + " " + flow.isExact());
        });
        try (Network network = Network.build(Samples.PATCHES, Seed.of(1))) {
            network.learn(Drift.of(FAMILIAR).frames(0), spy);
            Placement from = Placement.of(8, 4);
            network.expose(
                    List.of(
                            new Exposure(P, from, P, Placement.of(10, 9), 3),
                            new Exposure(P, from, P, Placement.of(0, 0), 0),
                            new Exposure(P, from, N, Placement.of(1, 3), 1)),
                    spy);
        }
        assertEquals(List.of("2.0 5.0 false", "-7.0 -1.0 false", "2.0 5.0 false", "2.0 5.0 false"), told);
    }

    @Test
    void whatCannotBeShownIsRefusedAndChangesNothing() {
        Placement here = Placement.of(0, 0);
        List<Exposure> sound = List.of(new Exposure(P, here, N, Placement.of(12, 4), 30));
        assertRefused(() -> new Exposure(P, here.sized(28), P, here.sized(40), 1), "28", "44", "40");
        try (Network network = perfect(1, 1);
                Network untrained = Network.build(Samples.PATCHES, Seed.of(1))) {
            byte[] before = Samples.bytes(network);
            List<Exposure> missing = List.of(sound.get(0), new Exposure(P, here, N, Placement.of(40, 4), 1));
            assertRefused(() -> network.expose(missing), "misses");
            assertRefused(() -> network.expose(List.of(new Exposure(P, here, P, here.sized(16), 1))), "4 'levels'");
            assertRefused(() -> network.expose(sound, Foldiak.DEFAULT), "contiguity", "foldiak");
            assertRefused(() -> untrained.expose(sound), "train it first");
            assertArrayEquals(before, Samples.bytes(network));
        }
    }
}
