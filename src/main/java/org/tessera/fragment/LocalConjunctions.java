package org.tessera.fragment;

import static org.tessera.core.InputException.require;

import java.util.OptionalLong;
import org.tessera.core.Key;
import org.tessera.core.Kind;
import org.tessera.core.Parameters;
import org.tessera.core.Size;
import org.tessera.tensor.Tensors;

/** The fragments of a higher stage (§2.2). */
@Kind(name = "conjunctions", means = "sets of pools of the stage below that are active close together")
public record LocalConjunctions(
        @Key(
                or = "4096",
                in = "[1, )",
                means = "how many sets of pools to keep as fragment types; the commonest are kept")
        int count,

        @Key(
                or = "3",
                in = "[1, 63]",
                means = "the width of the square within which a set's pools must be active; an odd number")
        int region,

        @Key(or = "2", in = "[1, )", means = "the fewest active units that the square must hold")
        int least,

        @Key(
                or = "1",
                in = "(0, 1]",
                means = "how closely a square's pools must match a set for its detector to fire; 1 means exactly")
        double overlap,

        @Key(
                or = "1000000",
                in = "[1, 1e12]",
                means = "how many frames of drift the stage below learns from before this stage starts to learn")
        long after)
        implements Fragments {
    public LocalConjunctions {
        Parameters.check(LocalConjunctions.class, count, region, least, overlap, after);
        require(region % 2 == 1, "region must be odd, from 1 to 63, not %d", region);
    }

    @Override
    public Library library(Tensors tensors, Size retina) {
        return new ConjunctionLibrary(tensors, this);
    }

    @Override
    public int mostTypes() {
        return count;
    }

    @Override
    public OptionalLong stackedAfter() {
        return OptionalLong.of(after);
    }
}
