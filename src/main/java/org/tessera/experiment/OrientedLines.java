package org.tessera.experiment;

import org.tessera.core.Key;
import org.tessera.core.Kind;
import org.tessera.core.Seed;
import org.tessera.stimulus.Bars;

/** Földiák's lines in four orientations. Long ones drift, and short ones are taught and tested. */
@Kind(name = "bars", means = "Földiák's lines, in four orientations")
public record OrientedLines(
        @Key(or = "8", in = "[2, )", means = "the length, in grid points, of the lines that drift")
        int length,

        @Key(or = "3", in = "[2, )", means = "the length of the lines that are taught and tested")
        int testLength)
        implements Stimuli {
    @Override
    public StimulusSets load(Seed seed) {
        return new StimulusSets(Bars.ofLength(length), Bars.ofLength(testLength), Bars.ofLength(testLength));
    }
}
