package org.tessera.fragment;

import java.util.Optional;
import org.tessera.core.Names;

/** How picture fragments are selected. The last three leave it to an equivalence, which also pools them. */
public enum SelectedBy {
    /** The centres of clusters of similar squares, found by k-means. */
    CLUSTERED,
    /** Those that several examples share (§3.4). */
    COMMON,
    /** Cut anywhere. */
    RANDOM,
    /** Those that tell the labels apart, with others of their class that stand in for them. */
    INFORMATIVE,
    /** The appearances of one place on an object, followed through a sequence. */
    SUCCESSION,
    /** What stands at one place in pictures that are otherwise mostly the same. */
    REPLACEMENT;

    /** The name of the equivalence that it is left to. */
    Optional<String> equivalence() {
        return switch (this) {
            case CLUSTERED, COMMON, RANDOM -> Optional.empty();
            case INFORMATIVE -> Optional.of("substitution");
            case SUCCESSION, REPLACEMENT -> Optional.of(Names.of(this));
        };
    }
}
