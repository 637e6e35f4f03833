package org.tessera.network;

import static org.tessera.core.InputException.require;

import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import org.tessera.core.Key;
import org.tessera.core.Parameters;
import org.tessera.core.Position;
import org.tessera.core.Region;
import org.tessera.core.Seed;
import org.tessera.core.Size;
import org.tessera.pooling.F2;

/**
 * Selects F1 units whose synapses onto F2 are to be cut: those that meet all the conditions given. The units themselves
 * survive, so more drift may reconnect them.
 */
public record Lesion(
        @Key(means = "the part of the retina whose synapses are cut; by default, all of it")
        Optional<Region> region,

        @Key(or = "1", in = "(0, 1]", means = "the chance that each selected synapse is cut")
        double share,

        @Key(or = "[]", in = "[0, )", means = "the numbers of the pools whose synapses are cut; if empty, every pool")
        List<Integer> pools) {
    /**
     * What a lesion did.
     *
     * @param synapses how many units were cut from the pools that they drove
     * @param poolsLost how many pools were left with no synapse. Such a pool can never regrow
     */
    public record Damage(long synapses, int poolsLost) {}

    public Lesion {
        Parameters.check(Lesion.class, region, share, pools);
        pools = List.copyOf(pools);
    }

    /** A scotoma: every synapse from a part of the retina, at every level. */
    public static Lesion ofRegion(Region region) {
        return new Lesion(Optional.of(region), 1, List.of());
    }

    /** A random share of the synapses, from anywhere. */
    public static Lesion ofShare(double share) {
        return new Lesion(Optional.empty(), share, List.of());
    }

    /** Every synapse of some pools, which are numbered through the stages. */
    public static Lesion ofPools(List<Integer> pools) {
        require(!pools.isEmpty(), "a lesion of pools needs at least one");
        return new Lesion(Optional.empty(), 1, pools);
    }

    /** Refuses a region that is not on a retina. */
    public void requireOn(Size retina) {
        region.ifPresent(part ->
                require(Region.of(retina).contains(part), "the region %s is not inside the %s retina", part, retina));
    }

    void requireFits(Layers layers) {
        requireOn(layers.description.retina());
        require(layers.pools() > 0, "this network has no pools to lesion; train it first");
        pools.forEach(pool -> require(
                pool < layers.pools(),
                "there is no pool %d; they are numbered from 0 to %d",
                pool,
                layers.pools() - 1));
    }

    Damage cut(Layers layers, Seed seed) {
        Optional<Region> positions = region.map(layers.lens()::image);
        Set<Integer> chosen = Set.copyOf(pools);
        SplittableRandom random = seed.random();
        BitSet harmed = new BitSet();
        BitSet spared = new BitSet();
        long synapses = 0;
        for (Stage stage : layers.stages()) {
            BitSet places = places(stage, positions);
            BitSet cut = new BitSet();
            for (int unit = 0; unit < stage.f2().units(); unit++) {
                int pool = stage.poolOf(unit);
                boolean hit = places.get(stage.f2().placeOf(unit))
                        && (chosen.isEmpty() || chosen.contains(pool))
                        && random.nextDouble() < share;
                cut.set(unit, hit);
                if (pool != F2.NONE) {
                    (hit ? harmed : spared).set(pool);
                    synapses += hit ? 1 : 0;
                }
            }
            stage.f2().cut(cut);
        }
        harmed.andNot(spared);
        return new Damage(synapses, harmed.cardinality());
    }

    /** The places of a stage's F1 that look at some positions. */
    private static BitSet places(Stage stage, Optional<Region> positions) {
        int width = stage.f1().retina().width();
        BitSet places = new BitSet();
        for (int place = 0; place < stage.f2().places(); place++) {
            Position at = stage.f1().pyramid().onRetina(place % width, place / width);
            places.set(
                    place, positions.map(part -> part.contains(at.x(), at.y())).orElse(true));
        }
        return places;
    }
}
