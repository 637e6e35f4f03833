package org.tessera.fragment;

import java.util.List;
import org.tessera.core.Progress;
import org.tessera.core.Seed;
import org.tessera.core.Size;
import org.tessera.stimulus.Drift;
import org.tessera.stimulus.Pattern;
import org.tessera.stimulus.Stimulus;

/** Fragments of what is on the retina. They are the same wherever a pattern lies, so it is searched only once. */
public sealed interface PatternLibrary extends Library
        permits LineLibrary, PatchLibrary, PartLibrary, BinaryLibrary, SubimageLibrary {
    /** Takes fragments from these patterns, unless too many for the retina. Earlier types keep their numbers. */
    void learn(List<Pattern> patterns, Size retina, Seed seed, Progress progress);

    /** The same, for a library that heeds the order in which the patterns come. */
    default void learn(Drift drift, Size retina, Seed seed, Progress progress) {
        learn(drift.patterns(), retina, seed, progress);
    }

    /** If it {@link #needsLabels}, chooses the fragments that tell most about these examples' labels. */
    default void study(List<Stimulus> examples, Size retina, Seed seed) {}

    /** Finds its fragments in each pattern. What is found in one does not depend on the others. */
    List<Detections> detect(List<Pattern> patterns, Progress progress);
}
