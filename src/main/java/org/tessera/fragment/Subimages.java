package org.tessera.fragment;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.tessera.core.Key;
import org.tessera.core.Kind;
import org.tessera.core.Parameters;
import org.tessera.core.Size;
import org.tessera.stimulus.Picture;

/** Picture fragments that each respond in proportion to how well they match (§3.3). */
@Kind(name = "subimages", means = "grey squares, each firing where it matches best, as strongly as it matches")
public record Subimages(
        @Key(or = "random", means = "how fragments are chosen; the values mean the same as for `patches`")
        SelectedBy choice,

        @Key(or = "300", in = "[1, 65535]", means = "the most pools to make")
        int count,

        @Key(or = "1", in = "[1, 99]", means = "the most fragments that may share a pool")
        int appearances,

        @Key(
                or = "0",
                in = "[0, 64]",
                means = "a fragment is looked for within this many pixels of where it was cut; 0 means everywhere")
        int reach,

        @Key(
                or = "9",
                in = "[3, 31]",
                means = "the width and height of a fragment, in samples of the picture; an odd number")
        int samples,

        @Key(
                or = "1",
                in = "[1, 16]",
                means = "the distance between samples, in pixels; a larger one sees more, but blurred")
        int spacing,

        @Key(
                in = "[1, 16]",
                means = "the distance in pixels between the places where a fragment is tried; by default, `spacing`")
        Optional<Integer> step,

        @Key(
                or = "0.5",
                in = "[0, 1)",
                means = "the correlation with the picture below which a fragment gives no response")
        double floor,

        @Key(or = "joined", means = "another way to set the stage's `f2.joins`: `joined`, `apart` or `shuffled`")
        String pools)
        implements PictureFragments {
    public Subimages {
        Parameters.check(Subimages.class, choice, count, appearances, reach, samples, spacing, step, floor, pools);
        PictureFragments.requireOdd(samples);
    }

    @Override
    public List<Integer> sizes() {
        return List.of(samples);
    }

    @Override
    public Sampler sampler(Picture picture, int side) {
        return Sampler.ofGrid(picture, side, spacing, step.orElse(spacing));
    }

    @Override
    public Contest contest(List<Template> fragments, Size retina) {
        return new Strongest(fragments, this, step.orElse(spacing), retina);
    }

    @Override
    public Contest bestMatch(List<Template> candidates, Size retina) {
        return contest(candidates, retina);
    }

    @Override
    public boolean isUsuallyWired() {
        return true;
    }

    @Override
    public Map<String, Object> pooling() {
        Map<String, Object> keys = new LinkedHashMap<>(PictureFragments.super.pooling());
        keys.put("joins", pools);
        return keys;
    }
}
