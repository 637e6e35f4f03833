package org.tessera.fragment;

import java.util.List;
import java.util.Locale;
import org.tessera.core.Key;
import org.tessera.core.Kind;
import org.tessera.core.Parameters;
import org.tessera.core.Size;
import org.tessera.core.Winner;
import org.tessera.stimulus.Picture;

/** Picture fragments that compete with each other at each position. */
@Kind(name = "patches", means = "small grey squares; wherever a picture is not blank, the one that matches best fires")
public record Patches(
        @Key(
                or = "clustered",
                means = "how fragments are chosen: by k-means (`clustered`), as those that many pictures share"
                        + " (`common`), cut anywhere (`random`), as those that tell labels apart (`informative`),"
                        + " or by the [equivalence](#equivalences) of that name")
        SelectedBy choice,

        @Key(or = "2048", in = "[1, 65535]", means = "how many fragment types to learn")
        int count,

        @Key(
                or = "7",
                in = "[3, 31]",
                means = "the width and height of a fragment, in samples of the picture; an odd number")
        int samples,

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

        @Key(or = "1", in = "[1, 16]", means = "how many of the best-matching types fire at each position")
        int winners,

        @Key(
                or = "true",
                means = "whether a dark figure on a light background differs from a light figure on a dark one")
        boolean polarity,

        @Key(
                or = "false",
                means = "whether to compare each place with every patch. Otherwise more than 512 clustered patches"
                        + " are searched in groups, which is much quicker, and finds a close match but not always"
                        + " the closest")
        boolean exhaustive)
        implements PictureFragments {
    /** With no more patches than this, groups save little time. */
    private static final int FEW = 512;

    public Patches {
        Parameters.check(Patches.class, choice, count, samples, spacing, threshold, winners, polarity, exhaustive);
        PictureFragments.requireOdd(samples);
    }

    /** Clustered, with one winner to a position. */
    public Patches(int count, int samples, int spacing, double threshold) {
        this(SelectedBy.CLUSTERED, count, samples, spacing, threshold, 1, true, false);
    }

    @Override
    public String about(int scale) {
        return String.format(
                Locale.ROOT,
                "up to %,d patches, %d pixels across%s",
                count,
                samples * spacing * scale,
                polarity ? "" : ", that take dark ink and light alike");
    }

    @Override
    public List<Integer> sizes() {
        return List.of(samples);
    }

    @Override
    public Sampler sampler(Picture picture, int side) {
        return Sampler.ofInk(picture, side, spacing, threshold, polarity);
    }

    /** As many groups as each has members, which makes the fewest comparisons. */
    @Override
    public int groups(int fragments) {
        return exhaustive || fragments <= FEW ? 0 : (int) Math.sqrt(fragments * groupsEach());
    }

    /** Groups overlap if there are several winners, as the runners-up often lie nearer to another centre. */
    @Override
    public int groupsEach() {
        return 2 * winners - 1;
    }

    @Override
    public Contest contest(List<Template> fragments, Size retina) {
        return (size, found) -> (x, y, compared, correlations) -> {
            for (int k : Winner.several(correlations, winners)) {
                found.add(compared[k], x, y, Math.min(1, correlations[k]));
            }
        };
    }
}
