package org.tessera.fragment;

import java.util.OptionalLong;
import org.tessera.core.Key;
import org.tessera.core.Kind;
import org.tessera.core.Parameters;
import org.tessera.core.Size;
import org.tessera.tensor.Tensors;

/** Qualitative relations (§3.3), such as that an eye lies above a nose. They are chosen by the labels. */
@Kind(name = "relations", means = "one pool of the stage below being active above another, or to its left")
public record Relations(
        @Key(or = "200", in = "[1, 2000]", means = "the most relations to keep")
        int count,

        @Key(or = "4", in = "[1, )", means = "the least distance between the two fragments, in positions")
        int gap,

        @Key(
                or = "1000000",
                in = "[1, 1e12]",
                means = "how many frames of drift the stage below learns from before this stage starts to learn")
        long after)
        implements Fragments {
    public Relations {
        Parameters.check(Relations.class, count, gap, after);
    }

    @Override
    public Library library(Tensors tensors, Size retina) {
        return new RelationLibrary(tensors, this);
    }

    @Override
    public int mostTypes() {
        return count;
    }

    @Override
    public OptionalLong stackedAfter() {
        return OptionalLong.of(after);
    }

    @Override
    public boolean isUsuallyWired() {
        return true;
    }
}
