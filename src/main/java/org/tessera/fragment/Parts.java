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
        @Key(or = "common", means = "how they are selected") SelectedBy choice,

        @Key(or = "200", in = "[1, 2000]", means = "the most to keep")
        int count,

        @Key(or = "[5, 7, 9, 11]", in = "[3, 31]", means = "the odd numbers of samples to a side that one may have")
        List<Integer> sizes,

        @Key(or = "2", in = "[1, 16]", means = "pixels between samples")
        int spacing,

        @Key(or = "0.2", in = "[0, 1)", means = "the share of a picture's boldest ink from which a pixel counts as ink")
        double threshold,

        @Key(
                or = "0.85",
                in = "[0.3, 1)",
                means = "the correlation at which one fires; an informative one learns its own")
        double match,

        @Key(
                or = "0.03",
                in = "(0, )",
                means = "the share of examples that must have a common one, or a count from 2 up")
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
