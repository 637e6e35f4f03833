package org.tessera.fragment;

import static org.tessera.core.InputException.require;

import java.util.Map;
import org.tessera.core.Names;
import org.tessera.core.Settings;
import org.tessera.tensor.Tensors;

/**
 * Pieces of pictures, each of which responds in proportion to how well it matches (§3.3). A pool gathers a set of
 * equivalent ones. Which are equivalent is learned; pooling over position is wired.
 *
 * @param count the most pools
 * @param appearances the most fragments in a pool
 * @param reach how far from where it was cut a fragment is looked for; 0 is anywhere
 */
public record Subimages(Choice choice, int count, int appearances, int reach, Grain grain, Pools pools)
        implements Fragments {
    /** Where the fragments of a pool come from. */
    public enum Choice {
        /** One fragment, cut anywhere. */
        RANDOM,
        /** One that tells the labels apart, and others of its class that stand in for it. */
        INFORMATIVE,
        /** The appearances of one place on an object, followed through a sequence. */
        SUCCESSION,
        /** What stands at one place in pictures that are otherwise mostly the same. */
        REPLACEMENT
    }

    /** The pools as they were learned, or as in a control. */
    public enum Pools {
        JOINED,
        /** Plain fragments: each has a pool of its own. */
        APART,
        /** Pools of the same sizes, with their fragments dealt at random. */
        SHUFFLED
    }

    /**
     * The resolution at which pictures are matched.
     *
     * @param samples to a side of a fragment
     * @param spacing pixels between samples; the picture is smoothed to suit
     * @param step pixels between the sites at which a fragment is matched
     * @param floor the correlation at which a response starts; it reaches 1 at a perfect match
     */
    public record Grain(int samples, int spacing, int step, double floor) {
        public Grain {
            Patches.requireSampling(samples, spacing, 0);
            require(step >= 1 && step <= 16, "step must be from 1 to 16, not %d", step);
            require(floor >= 0 && floor < 1, "floor must be at least 0 and below 1, not %s", floor);
        }

        /** The pixels that a fragment covers, to a side. */
        public int side() {
            return samples * spacing;
        }

        int length() {
            return samples * samples;
        }
    }

    public Subimages {
        F1.requireCount(count);
        require(appearances >= 1 && appearances <= 99, "appearances must be from 1 to 99, not %d", appearances);
        require(reach >= 0 && reach <= 64, "reach must be from 0 to 64, not %d", reach);
    }

    static Subimages from(Settings settings) {
        int spacing = settings.integer("spacing", 1);
        return new Subimages(
                settings.choice("choice", Choice.RANDOM),
                settings.integer("count", 300),
                settings.integer("appearances", 1),
                settings.integer("reach", 0),
                new Grain(
                        settings.integer("samples", 9),
                        spacing,
                        settings.integer("step", spacing),
                        settings.number("floor", 0.5)),
                settings.choice("pools", Pools.JOINED));
    }

    @Override
    public Map<String, Object> settings() {
        return Settings.map(
                "kind",
                "subimages",
                "choice",
                Names.of(choice),
                "count",
                count,
                "appearances",
                appearances,
                "reach",
                reach,
                "samples",
                grain.samples,
                "spacing",
                grain.spacing,
                "step",
                grain.step,
                "floor",
                grain.floor,
                "pools",
                Names.of(pools));
    }

    @Override
    public int mostTypes() {
        return count * appearances;
    }

    @Override
    public Library library(Tensors tensors) {
        return new SubimageLibrary(tensors, this);
    }

    public Subimages with(Pools other) {
        return new Subimages(choice, count, appearances, reach, grain, other);
    }

    public Subimages with(Choice other) {
        return new Subimages(other, count, appearances, reach, grain, pools);
    }
}
