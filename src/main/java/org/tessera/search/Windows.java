package org.tessera.search;

import java.util.ArrayList;
import java.util.List;
import org.tessera.core.Region;
import org.tessera.core.Size;

/** A grid of windows of one size, a stride apart, numbered row by row from the first. */
public record Windows(Region first, Size stride, int columns, int rows) {
    /** Those that lie wholly in a region, from its corner on. */
    static Windows within(Region span, Size size, Size stride) {
        return new Windows(
                Region.of(span.corner(), size),
                stride,
                Math.max(0, Math.floorDiv(span.width() - size.width(), stride.width()) + 1),
                Math.max(0, Math.floorDiv(span.height() - size.height(), stride.height()) + 1));
    }

    /** How many there are. */
    public int count() {
        return columns * rows;
    }

    /** The window with this number. */
    public Region get(int index) {
        return new Region(
                first.x() + index % columns * stride.width(),
                first.y() + index / columns * stride.height(),
                first.width(),
                first.height());
    }

    /** The same windows, in grids of at most so many to a side. */
    List<Windows> tiles(int side) {
        List<Windows> tiles = new ArrayList<>();
        for (int row = 0; row < rows; row += side) {
            for (int column = 0; column < columns; column += side) {
                tiles.add(new Windows(
                        get(row * columns + column),
                        stride,
                        Math.min(side, columns - column),
                        Math.min(side, rows - row)));
            }
        }
        return tiles;
    }

    /** The same grid, with its first window at 0,0. */
    Windows atOrigin() {
        return new Windows(Region.of(first.size()), stride, columns, rows);
    }
}
