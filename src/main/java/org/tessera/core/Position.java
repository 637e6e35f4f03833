package org.tessera.core;

/** A column and a row, counted from 0 at the top left. */
public record Position(int x, int y) {
    /** The top-left corner. */
    public static final Position ORIGIN = new Position(0, 0);

    /** The Chebyshev distance: the number of king's moves to the other position. */
    public int distanceTo(Position other) {
        return Math.max(Math.abs(x - other.x), Math.abs(y - other.y));
    }

    @Override
    public String toString() {
        return x + "," + y;
    }
}
