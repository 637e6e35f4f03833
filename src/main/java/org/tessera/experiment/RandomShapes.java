package org.tessera.experiment;

import org.tessera.core.Key;
import org.tessera.core.Kind;
import org.tessera.core.Seed;
import org.tessera.stimulus.Moves;
import org.tessera.stimulus.ShapeFamily;

/** Random line shapes. The novel ones, which are taught and tested, are never among the familiar. */
@Kind(name = "shapes", means = "random connected line shapes")
public record RandomShapes(
        @Key(or = "3", in = "[2, 16]", means = "the side, in grid points, of the square that holds a shape")
        int grid,

        @Key(
                or = "all",
                means = "which grid points a segment may join: horizontal and vertical neighbours (`rook`),"
                        + " diagonal ones too (`king`), or any two with no third between them (`all`)")
        Moves moves,

        @Key(or = "[4, 9]", means = "the fewest and the most segments in a shape")
        SegmentCount segments,

        @Key(or = "40000", in = "[1, )", means = "how many shapes drift")
        int familiar,

        @Key(or = "1000", in = "[1, )", means = "how many others are taught and tested")
        int novel)
        implements Stimuli {
    /** How many segments a shape may have. */
    public record SegmentCount(int fewest, int most) {}

    public RandomShapes {
        // This constructor checks that the grid has room for so many segments.
        new ShapeFamily(grid, moves, segments.fewest, segments.most);
    }

    /** Familiar and novel shapes from a family. */
    public RandomShapes(ShapeFamily family, int familiar, int novel) {
        this(family.grid(), family.moves(), new SegmentCount(family.fewest(), family.most()), familiar, novel);
    }

    /** What the shapes are drawn from. */
    public ShapeFamily family() {
        return new ShapeFamily(grid, moves, segments.fewest, segments.most);
    }

    @Override
    public StimulusSets load(Seed seed) {
        return StimulusSets.drawn(familiar, novel, count -> family().draw(count, seed.derive("shapes")));
    }
}
