package org.tessera.fragment;

import static org.tessera.core.InputException.require;

import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import org.tessera.core.Names;
import org.tessera.core.Parameters;
import org.tessera.core.Settings;
import org.tessera.core.Size;
import org.tessera.stimulus.Picture;
import org.tessera.tensor.Tensors;

/**
 * Small grey squares, matched by normalised correlation. The kinds share one {@link PictureLibrary}, and any of them
 * takes any {@link SelectedBy}. They differ in where a picture is sampled, and in which matches make a unit fire.
 */
sealed interface PictureFragments extends Fragments permits Patches, Parts, Subimages {
    SelectedBy choice();

    /** How many are asked for, or how many pools of them if they are chosen by an equivalence. */
    int count();

    /** The widths that a fragment may have, in samples. */
    List<Integer> sizes();

    /** Pixels between samples. */
    int spacing();

    Sampler sampler(Picture picture, int samples);

    /** The rule for which of these fragments fire. They are all of one size. */
    Contest contest(List<Template> fragments, Size retina);

    /** How many {@link FragmentGroups} so many fragments are learned in; 0 if a patch is compared with every one. */
    default int groups(int fragments) {
        return 0;
    }

    /** How many of those groups each fragment is in. A stored network's answers depend on it. */
    default int groupsEach() {
        return 1;
    }

    /** The rule by which candidate fragments respond, while the library is being chosen. */
    default Contest bestMatch(List<Template> candidates, Size retina) {
        return new Strongest(candidates, this, 1, retina);
    }

    /** The correlation below which a candidate counts as absent. */
    default double floor() {
        return 0.3;
    }

    /** The correlation from which a fragment counts as present. */
    default double match() {
        return 0.85;
    }

    /** How many examples must contain a fragment for it to be common; if below 1, what share of them. */
    default double sharedBy() {
        return 0.03;
    }

    /** A fragment is looked for within this many pixels of where it was cut; 0 means everywhere. */
    default int reach() {
        return 0;
    }

    /** The most fragments in a pool, if they are chosen by an equivalence. */
    default int appearances() {
        return choice() == SelectedBy.SUCCESSION || choice() == SelectedBy.REPLACEMENT ? 3 : 1;
    }

    @Override
    default Library library(Tensors tensors, Size retina) {
        return new PictureLibrary(tensors, retina, this);
    }

    @Override
    default int mostTypes() {
        return count() * appearances();
    }

    @Override
    default OptionalInt span() {
        return sizes().size() == 1 ? OptionalInt.of((sizes().get(0) + 1) * spacing() - 1) : OptionalInt.empty();
    }

    @Override
    default boolean hasReach() {
        return reach() > 0;
    }

    @Override
    default Map<String, Object> pooling() {
        return choice().equivalence()
                .map(kind -> Settings.map(
                        "equivalence", Settings.map("kind", kind, "count", count(), "appearances", appearances())))
                .orElseGet(Settings::map);
    }

    @Override
    default Fragments atRandom() {
        return Parameters.with(this, "choice", Names.of(SelectedBy.RANDOM));
    }

    static void requireOdd(int samples) {
        require(samples % 2 == 1, "samples must be odd, from 3 to 31, not %d", samples);
    }
}
