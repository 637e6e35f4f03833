package org.tessera.fragment;

import static org.tessera.core.InputException.require;

import java.util.List;
import org.tessera.core.Key;
import org.tessera.core.Kind;
import org.tessera.core.Parameters;
import org.tessera.core.Size;
import org.tessera.stimulus.Picture;

/** Picture fragments of several sizes, each with a threshold. */
@Kind(name = "parts", means = "grey squares of several sizes, each firing wherever it matches well enough")
public record Parts(
        @Key(or = "common", means = "how fragments are chosen; the values mean the same as for `patches`")
        SelectedBy choice,

        @Key(or = "200", in = "[1, 2000]", means = "the most fragment types to keep")
        int count,

        @Key(
                or = "[5, 7, 9, 11]",
                in = "[3, 31]",
                means = "the widths that a part may have, in samples of the picture; odd numbers")
        List<Integer> sizes,

        @Key(
                or = "2",
                in = "[1, 16]",
                means = "the distance between samples, in pixels; a larger one sees more, but blurred")
        int spacing,

        @Key(
                or = "0.2",
                in = "[0, 1)",
                means = "how far a pixel must differ from the background to be looked at, as a share of the most"
                        + " that any does")
        double threshold,

        @Key(
                or = "0.85",
                in = "[0.3, 1)",
                means = "the correlation with the picture at which a part fires; informative parts learn their own")
        double match,

        @Key(
                or = "0.03",
                in = "(0, )",
                means = "with `choice: common`, the share of the pictures that must contain a part, or their"
                        + " number if 2 or more")
        double sharedBy)
        implements PictureFragments {
    public Parts {
        Parameters.check(Parts.class, choice, count, sizes, spacing, threshold, match, sharedBy);
        sizes = sizes.stream().distinct().toList();
        require(!sizes.isEmpty(), "there must be a size");
        sizes.forEach(PictureFragments::requireOdd);
        require(sharedBy >= 2 || sharedBy < 1, "shared-by must be at least 2, or a share below 1, not %s", sharedBy);
    }

    @Override
    public Sampler sampler(Picture picture, int samples) {
        return Sampler.ofInk(picture, samples, spacing, threshold, true);
    }

    @Override
    public Contest contest(List<Template> fragments, Size retina) {
        return new Peaks(fragments, spacing);
    }
}
