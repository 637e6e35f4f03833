package org.tessera.experiment;

import org.tessera.core.Seed;
import org.tessera.core.Settings;
import org.tessera.stimulus.PictureFamily;

/** Black-and-white pictures of one family. The novel ones, taught and tested, are never among the familiar. */
public record RandomPictures(PictureFamily family, int side, int familiar, int novel) implements Stimuli {

    public RandomPictures {
        PictureFamily.requireSide(side);
        Material.requireCounts(familiar, novel);
    }

    static RandomPictures from(Settings settings) {
        return new RandomPictures(
                settings.choice("family", PictureFamily.DRAWINGS),
                settings.integer("side", 9),
                settings.integer("familiar", 2000),
                settings.integer("novel", 200));
    }

    @Override
    public Material load(Seed seed) {
        return Material.drawn(
                familiar,
                novel,
                count -> family.draw(count, side, seed.derive("pictures")).stream()
                        .map(PictureFamily.Pair::target)
                        .toList());
    }
}
