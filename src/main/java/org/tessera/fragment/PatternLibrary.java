package org.tessera.fragment;

import java.util.List;
import org.tessera.core.Progress;
import org.tessera.core.Seed;
import org.tessera.stimulus.Pattern;

/** Fragments of what is on the retina. They are the same wherever a pattern lies, so it is searched only once. */
public non-sealed interface PatternLibrary extends Library {
    /** Takes fragments from these patterns. Earlier types must keep their numbers. */
    void learn(List<Pattern> patterns, Seed seed, Progress progress);

    /** Finds its fragments in each pattern. What is found in one must not depend on the others. */
    List<Detections> detect(List<Pattern> patterns, Progress progress);

    /** What an equivalence may ask of it. */
    default Appearances appearances() {
        return new KnownAppearances(this);
    }
}
