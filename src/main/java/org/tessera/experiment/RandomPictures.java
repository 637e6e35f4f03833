package org.tessera.experiment;

import org.tessera.core.Key;
import org.tessera.core.Kind;
import org.tessera.core.Seed;
import org.tessera.stimulus.PictureFamily;

/** Black-and-white pictures of one family. The novel ones, taught and tested, are never among the familiar. */
@Kind(name = "pictures", means = "random black-and-white pictures")
public record RandomPictures(
        @Key(or = "drawings", means = "what the pictures show")
        PictureFamily family,

        @Key(or = "9", in = "[7, 64]", means = "the side of a square picture, in pixels")
        int side,

        @Key(or = "2000", in = "[1, )", means = "how many pictures drift")
        int familiar,

        @Key(or = "200", in = "[1, )", means = "how many others are taught and tested")
        int novel)
        implements Stimuli {

    @Override
    public StimulusSets load(Seed seed) {
        return StimulusSets.drawn(
                familiar,
                novel,
                count -> family.draw(count, side, seed.derive("pictures")).stream()
                        .map(PictureFamily.Pair::target)
                        .toList());
    }
}
