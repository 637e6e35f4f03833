package org.tessera.experiment;

import static org.tessera.core.InputException.require;

import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import org.tessera.core.Region;
import org.tessera.core.Seed;
import org.tessera.core.Settings;
import org.tessera.core.Size;
import org.tessera.stimulus.LaplacianOfGaussian;
import org.tessera.stimulus.Picture;
import org.tessera.stimulus.Stimulus;
import org.tessera.stimulus.Warp;

/**
 * Whole photographs drift, and small patches of other photographs are taught and tested.
 *
 * @param folder of images; without one, dead leaves are generated
 * @param heldOut the share of the photographs that the patches come from
 * @param patch pixels to a side of one
 * @param novel how many patches; they all differ, and none is blank
 * @param filter makes everything black and white, as in §2.2
 */
record PhotographPatches(
        Optional<Path> folder, double heldOut, int patch, int novel, Optional<LaplacianOfGaussian> filter)
        implements Stimuli {
    private static final int MOST_PATCHES = 1_000_000;
    private static final int TRIES_PER_PATCH = 50;

    PhotographPatches {
        SharedKeys.requireHeldOut(heldOut);
        require(
                patch >= 2 && novel >= 1 && novel <= MOST_PATCHES,
                "patch must be at least 2, and novel from 1 to %,d",
                MOST_PATCHES);
    }

    static PhotographPatches from(Settings settings, Config config) {
        return new PhotographPatches(
                settings.optional("drifting", config::asPath),
                settings.number("held-out", 0.3),
                settings.integer("patch", 12),
                settings.integer("novel", 1000),
                settings.optional("sigma", sigma -> new LaplacianOfGaussian(Settings.asNumber(sigma))));
    }

    @Override
    public Material load(Seed seed) {
        Photographs source = folder.map(Photographs::read).orElseGet(() -> Photographs.deadLeaves(seed));
        List<Picture> pictures = filter.map(source::binary).orElse(source.pictures());
        List<Stimulus> all = Stimulus.numbered("photograph-", pictures);
        Material split = Material.holdingOut(all, heldOut, seed.derive("held-out"));
        List<Stimulus> patches = cut(split.tested(), patch, novel, seed.derive("patches"));
        require(patches.size() == novel, "the photographs have too few different patches for %,d", novel);
return new Material(split.familiar(), patches, patches);
    }

    /** Up to so many square patches from random places in some pictures. They all differ, and none is blank. */
    static List<Stimulus> cut(List<Stimulus> photographs, int patch, int novel, Seed seed) {
        SplittableRandom random = seed.random();
        Set<Picture> patches = new LinkedHashSet<>();
        for (long tries = 0; patches.size() < novel && tries < (long) TRIES_PER_PATCH * novel + 1000; tries++) {
Picture photograph = (Picture)
                    photographs.get(random.nextInt(photographs.size())).pattern();
            Size size = photograph.size();
            require(Math.min(size.width(), size.height()) >= patch, "a picture of %s is smaller than a patch", size);
            Picture cut = Warp.cut(
                    photograph,
                    new Region(
                            random.nextInt(size.width() - patch + 1),
                            random.nextInt(size.height() - patch + 1),
                            patch,
                            patch));
            if (!cut.isBlank()) {
                patches.add(cut);
            }
        }
        return Stimulus.numbered("patch-", List.copyOf(patches));
    }
}
