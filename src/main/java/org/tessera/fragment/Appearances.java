package org.tessera.fragment;

import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import org.tessera.core.Position;
import org.tessera.stimulus.Pattern;

/**
 * Lets an equivalence ask F1 what a place in a pattern looks like. The equivalence knows which places belong together,
 * such as one corner of an object in successive views. F1 answers with a fragment that it has, or cuts out a new one.
 */
public interface Appearances {
    /** What is seen at one place in one pattern. */
    interface Appearance {
        Position at();

        /** Whether the two would be one fragment. */
        boolean looksLike(Appearance other);

        /** Joins a pool, unless that has its appearance already. */
        default void join(List<Appearance> pool) {
            if (pool.stream().noneMatch(this::looksLike)) {
                pool.add(this);
            }
        }

        /** The same, counting as present from this response on, if F1's fragments have thresholds. */
        default Appearance presentFrom(float response) {
            return this;
        }
    }

    /** One pattern, ready to be looked at. */
    interface Look {
        /** What is at a random place that is not blank. */
        Optional<Appearance> any(SplittableRandom random);

        /** What is at a place, unless it is blank. */
        Optional<Appearance> at(Position place);
    }

    Look look(Pattern pattern);

    /** The width of a fragment, in positions. */
    int side();

    /** How strongly each would respond to each pattern, at most, from 0 to 1. */
    float[][] responses(List<Appearance> candidates, List<Pattern> patterns);

    /** The fragment type of each appearance. This adds any new ones to F1, so call it only once. */
    int[] types(List<Appearance> chosen);
}
