package org.tessera.fragment;

import static org.tessera.core.InputException.require;

import java.util.List;
import org.tessera.core.Position;
import org.tessera.fragment.LineFragment.End;

/** How finely the ends of a line fragment are told apart (§2.1). */
public enum Joints {
    /** An end is free, or joined. */
    TWO(2),
    /** An end is free, straight, a corner or a junction. */
    FOUR(4);

    private final int count;

    Joints(int count) {
        this.count = count;
    }

    public static Joints of(int count) {
        require(count == 2 || count == 4, "there are 2 or 4 joint types, not %d", count);
        return count == 2 ? TWO : FOUR;
    }

    /** As a file spells it. */
    @Override
    public String toString() {
        return String.valueOf(count);
    }

    public int count() {
        return count;
    }

    /** The label of the far end of a segment, given every point that this end is joined to, the near one included. */
    public End label(Position near, Position far, List<Position> joined) {
        return label(joined.size(), joined.contains(new Position(2 * far.x() - near.x(), 2 * far.y() - near.y())));
    }

    /** The label of a point at which this many segments meet. Only when they are two does it matter if they line up. */
    public End label(int segments, boolean collinear) {
        if (segments == 1) {
            return End.FREE;
        }
        if (this == TWO) {
            return End.JOINED;
        }
        if (segments > 2) {
            return End.JUNCTION;
        }
        return collinear ? End.STRAIGHT : End.CORNER;
    }
}
