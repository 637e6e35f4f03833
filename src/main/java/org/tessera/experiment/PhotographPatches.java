package org.tessera.experiment;

import static org.tessera.core.InputException.require;

import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import org.tessera.core.Key;
import org.tessera.core.Kind;
import org.tessera.core.Region;
import org.tessera.core.Seed;
import org.tessera.core.Size;
import org.tessera.stimulus.LaplacianOfGaussian;
import org.tessera.stimulus.Picture;
import org.tessera.stimulus.Stimulus;
import org.tessera.stimulus.Warp;

/** Whole photographs drift, and small patches of other photographs are taught and tested. */
@Kind(name = "photographs", means = "photographs drift, and patches of others are tested")
record PhotographPatches(
        @Key(means = "a folder of photographs; by default, synthetic 'dead leaves' pictures")
        Optional<Path> drifting,

        @Key(or = "0.3", in = "(0, 1)", means = "the share of the photographs that the patches are cut from")
        double heldOut,

        @Key(or = "12", in = "[2, )", means = "the side of a square patch, in pixels")
        int patch,

        @Key(or = "1000", in = "[1, 1e6]", means = "how many patches are taught and tested")
        int novel,

        @Key(in = "[0.5, 32]", means = "if given, pictures are made black and white by a filter of this width (§2.2)")
        Optional<Double> sigma)
        implements Stimuli {
    private static final int TRIES_PER_PATCH = 50;

    @Override
    public StimulusSets load(Seed seed) {
        Photographs source = drifting.map(Photographs::read).orElseGet(() -> Photographs.deadLeaves(seed));
        List<Picture> pictures =
                sigma.map(LaplacianOfGaussian::new).map(source::binary).orElse(source.pictures());
        List<Stimulus> all = Stimulus.numbered("photograph-", pictures);
        StimulusSets split = StimulusSets.holdingOut(all, heldOut, seed.derive("held-out"));
        List<Stimulus> patches = cut(split.tested(), patch, novel, seed.derive("patches"));
        require(patches.size() == novel, "the photographs have too few different patches for %,d", novel);
        return new StimulusSets(split.familiar(), patches, patches);
    }

    /** Cuts up to {@code novel} square patches at random places. They all differ, and none is blank. */
    static List<Stimulus> cut(List<Stimulus> photographs, int patch, int novel, Seed seed) {
        SplittableRandom random = seed.random();
        Set<Picture> patches = new LinkedHashSet<>();
        for (long tries = 0; patches.size() < novel && tries < (long) TRIES_PER_PATCH * novel + 1000; tries++) {
            Picture photograph = (Picture)
                    photographs.get(random.nextInt(photographs.size())).pattern();
            Size size = photograph.size();
            require(Math.min(size.width(), size.height()) >= patch, "a picture of %s is smaller than a patch", size);
            int x = random.nextInt(size.width() - patch + 1);
            int y = random.nextInt(size.height() - patch + 1);
            Picture cut = Warp.cut(photograph, new Region(x, y, patch, patch));
            if (!cut.isBlank()) {
                patches.add(cut);
            }
        }
        return Stimulus.numbered("patch-", List.copyOf(patches));
    }
}
