package org.tessera.fragment;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.apache.commons.math3.stat.correlation.PearsonsCorrelation;
import org.junit.jupiter.api.Test;
import org.tessera.Emblems;
import org.tessera.core.Position;
import org.tessera.core.Region;
import org.tessera.core.Seed;
import org.tessera.core.Size;
import org.tessera.network.Network;
import org.tessera.pooling.Joins;
import org.tessera.stimulus.Drift;
import org.tessera.stimulus.Picture;
import org.tessera.stimulus.Pyramid;
import org.tessera.stimulus.Stimulus;
import org.tessera.stimulus.Warp;
import org.tessera.tensor.IntTensor;
import org.tessera.tensor.Tensors;

class SubimagesTest {
    private static final Size RETINA = new Size(26, 22);

    private static Network learned(String keys, List<Stimulus> frames) {
        Network network = Network.build(
                Emblems.describe("{retina: [26, 22], stages: {a: {f1: {kind: subimages, samples: 5, floor: 0.4, " + keys
                        + "}}}}"),
                Seed.of(3));
        network.learn(Drift.of(frames));
        return network;
    }

    private static List<List<Integer>> pools(Network network) {
        Position middle = new Position(13, 11);
        return List.copyOf(IntStream.range(0, network.layers().fragmentTypes())
                .boxed()
                .collect(Collectors.groupingBy(type ->
                        network.layers().f2().owner(network.layers().f1().unit(type, middle))))
                .values());
    }

    private static Picture picture(Network network, int type) {
        return network.layers().f1().library().picture(type).orElseThrow();
    }

    private static Picture noise(Size size, long seed) {
        SplittableRandom random = Seed.of(seed).random();
        float[] grey = new float[size.area()];
        IntStream.range(0, grey.length).forEach(k -> grey[k] = random.nextFloat());
        return new Picture(size, grey);
    }

    private static double correlation(Picture fragment, Picture picture, int x, int y) {
        float[] a = fragment.greys();
        float[] b = Warp.cut(picture, new Region(x - 2, y - 2, 5, 5)).greys();
        return new PearsonsCorrelation()
                .correlation(
                        IntStream.range(0, 25).mapToDouble(k -> a[k]).toArray(),
                        IntStream.range(0, 25).mapToDouble(k -> b[k]).toArray());
    }

    private static double best(Picture fragment, Picture picture) {
        int width = picture.size().width();
        return IntStream.range(0, picture.size().area())
                .mapToDouble(k -> correlation(fragment, picture, k % width, k / width))
                .max()
                .orElseThrow();
    }

    @Property(tries = 8, seed = "1")
    void aFragmentRespondsByItsBestCorrelationAboveTheFloor(@ForAll long seed) {
        try (Network network = learned("count: 12", List.of(Stimulus.named("a", noise(RETINA, seed))))) {
            Picture other = noise(RETINA, seed + 1);
            Detections found = network.layers().detect(other);
            assertEquals(12, found.count());
            for (int k = 0; k < found.count(); k++) {
                Picture fragment = picture(network, found.type(k));
                assertEquals((best(fragment, other) - 0.4) / 0.6, found.strength(k), 0.005);
                assertEquals(
                        best(fragment, other),
                        correlation(
                                fragment, other, found.at(k).x(), found.at(k).y()),
                        0.003);
            }
        }
    }

    @Test
    void successionFollowsAPlaceAsItMovesAndChanges() {
        // One texture fades into another while the view pans by a pixel a frame.
        Size whole = new Size(40, 22);
        float[] from = noise(whole, 1).greys();
        float[] to = noise(whole, 2).greys();
        List<Picture> worlds = IntStream.range(0, 7)
                .mapToObj(t -> {
                    float[] grey = new float[from.length];
                    IntStream.range(0, grey.length).forEach(k -> grey[k] = from[k] + (to[k] - from[k]) * t / 6);
                    return new Picture(whole, grey);
                })
                .toList();
        List<Picture> frames = IntStream.range(0, 7)
                .mapToObj(t -> Warp.cut(worlds.get(t), new Region(t, 0, 26, 22)))
                .toList();
        int inView = 0;
        try (Network network = learned(
                "choice: succession, count: 80, appearances: 7",
                IntStream.range(0, 7)
                        .mapToObj(t -> Stimulus.named("a/" + t, frames.get(t)))
                        .toList())) {
            for (List<Integer> pool : pools(network)) {
                Picture first = picture(network, pool.get(0));
                Position home = Region.of(RETINA).placesFor(new Size(1, 1)).stream()
                        .max(Comparator.comparingDouble(at -> correlation(first, frames.get(3), at.x(), at.y())))
                        .orElseThrow();
                // Motion cannot be read well near the edge of a view.
                if (new Region(9, 6, 8, 10).contains(home.x(), home.y())) {
                    inView++;
                    for (Picture world : worlds) {
                        assertTrue(pool.stream()
                                .anyMatch(type ->
                                        correlation(picture(network, type), world, home.x() + 3, home.y()) >= 0.95));
                    }
                }
            }
        }
        assertTrue(inView >= 10);
    }

    @Test
    void replacementJoinsWhatChangesOnlyWhenTheRestDoesNot() {
        Picture head = noise(RETINA, 1);
        Picture neutral = Warp.pasted(noise(new Size(9, 7), 2), new Position(8, 12), 0, head);
        Picture smiling = Warp.pasted(noise(new Size(9, 7), 3), new Position(8, 12), 0, head);
        Picture stranger = noise(RETINA, 4);
        List<Stimulus> stills =
                List.of(Stimulus.named("a/", neutral), Stimulus.named("b/", stranger), Stimulus.named("c/", smiling));
        try (Network network = learned("choice: replacement, count: 60, appearances: 3", stills)) {
            List<List<Integer>> joined =
                    pools(network).stream().filter(pool -> pool.size() > 1).toList();
            assertTrue(joined.size() >= 5 && joined.size() < 30);
            for (List<Integer> pool : joined) {
                assertEquals(2, pool.size());
                for (Picture face : List.of(neutral, smiling)) {
                    assertEquals(
                            1,
                            pool.stream()
                                    .filter(type -> best(picture(network, type), face) > 0.999)
                                    .count());
                }
            }
        }
    }

    @Test
    void theControlsKeepTheFragmentsAndDealThemOtherwise() {
        List<Stimulus> frames = IntStream.range(0, 3)
                .mapToObj(t -> Stimulus.named("a/" + t, noise(RETINA, t)))
                .toList();
        try (Network joined = learned("choice: succession, count: 20, appearances: 3", frames)) {
            Function<Joins, List<List<Integer>>> pools = joins -> {
                try (Network twin = joined.layers().twin(joined.description().with(joins))) {
                    twin.learn(Drift.of(frames));
                    return pools(twin);
                }
            };
            Function<Joins, List<Integer>> sizes =
                    joins -> pools.apply(joins).stream().map(List::size).toList();
            assertEquals(20, joined.layers().pools());
            assertEquals(pools(joined), pools.apply(Joins.JOINED));
            assertEquals(Collections.nCopies(joined.layers().fragmentTypes(), 1), sizes.apply(Joins.APART));
            assertNotEquals(pools(joined), pools.apply(Joins.SHUFFLED));
            assertEquals(sizes.apply(Joins.JOINED), sizes.apply(Joins.SHUFFLED));
        }
    }

    @Test
    void aStandInIsOneThatFillsTheGaps() {
        // The first feature is in half of the class, the last in the other half, and the middle one says nothing.
        float[][] responses = {{1, 1, 0, 0, 0, 0, 0, 0}, {1, 0, 1, 0, 1, 0, 1, 0}, {0, 0, 1, 1, 0, 0, 0, 0}};
        InformativeChoice choice = new InformativeChoice(responses, new int[] {1, 1, 1, 1, 0, 0, 0, 0});
        assertEquals(List.of(0, 2), choice.widen(new InformativeChoice.Feature(0, 0.5f), new int[] {1, 2}, 3));
    }

    @Property(tries = 50, seed = "1")
    void aRelationHoldsInItsDirectionAtAnyDistance(
            @ForAll @IntRange(max = 25) int x, @ForAll @IntRange(max = 21) int y) {
        try (Tensors tensors = new Tensors()) {
            tensors.put(Library.TENSORS + "relations", IntTensor.of(new int[] {0, 1, 1, 0, 1, 0}, 2, 3));
            RelationLibrary relations = (RelationLibrary) new Relations(2, 3, 1).library(tensors, RETINA);
            F1 f1 = new F1(new Pyramid(RETINA, 1), relations, false, tensors);
            Frame below = new Frame();
            below.add(0, 10, 8, 0.9f);
            below.add(1, x, y, 0.6f);
            Frame seen = new Frame();
            relations.respond(below, unit -> unit, f1, seen);
            double angle = Math.toDegrees(Math.atan2(y - 8, x - 10));
            Position midway = new Position((10 + x) / 2, (8 + y) / 2);
            assertEquals(y >= 11 && Math.abs(angle - 90) < 45.01 ? 0.6f : 0, seen.responseOf(f1.unit(0, midway)));
            assertEquals(x >= 13 && Math.abs(angle) < 45.01 ? 0.6f : 0, seen.responseOf(f1.unit(1, midway)));
        }
    }
}
