package org.tessera.core;

import static org.tessera.core.InputException.require;

import java.util.AbstractList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;

/** A rectangle of positions, given by its top-left corner and its size. */
public record Region(int x, int y, int width, int height) {
    public Region {
        require(width >= 1 && height >= 1, "a region must be at least 1x1, not %dx%d", width, height);
    }

    /** The whole of something of this size. */
    public static Region of(Size size) {
        return new Region(0, 0, size.width(), size.height());
    }

    /** What something of this size covers when its top-left corner is at a position. */
    public static Region of(Position corner, Size size) {
        return new Region(corner.x(), corner.y(), size.width(), size.height());
    }

    /** The top-left position. */
    public Position corner() {
        return new Position(x, y);
    }

    public Size size() {
        return new Size(width, height);
    }

    /** The middle position, rounded to the right and downwards. */
    public Position centre() {
        return new Position(x + width / 2, y + height / 2);
    }

    /** This region with a margin added on every side. A negative margin shrinks it. */
    public Region widened(int across, int down) {
        return new Region(x - across, y - down, width + 2 * across, height + 2 * down);
    }

    public boolean contains(int column, int row) {
        return column >= x && column < right() && row >= y && row < bottom();
    }

    public boolean contains(Region other) {
        return other.x >= x && other.right() <= right() && other.y >= y && other.bottom() <= bottom();
    }

    public boolean overlaps(Region other) {
        return other.x < right() && x < other.right() && other.y < bottom() && y < other.bottom();
    }

    /** How much of the smaller of two regions lies in the other, from 0 to 1. */
    public double shareOfSmaller(Region other) {
        double across = Math.max(0, Math.min(x + width, other.x + other.width) - Math.max(x, other.x));
        double down = Math.max(0, Math.min(y + height, other.y + other.height) - Math.max(y, other.y));
        return across * down / Math.min((double) width * height, (double) other.width * other.height);
    }

    /** The same part of a picture, once that is drawn at another size. */
    public Region scaled(Size from, Size to) {
        double across = (double) to.width() / from.width();
        double down = (double) to.height() / from.height();
        Position corner = new Position((int) Math.round(x * across), (int) Math.round(y * down));
        return of(corner, size().scaled(across, down));
    }

    /** Every top-left corner at which something of this size fits inside, row by row. */
    public List<Position> placesFor(Size size) {
        return placesFor(size, 1);
    }

    /** The same, on a grid with this step. The positions are computed on demand, so a long list takes no memory. */
    public List<Position> placesFor(Size size, int step) {
        int columns = Math.max(0, Math.floorDiv(width - size.width(), step) + 1);
        int rows = Math.max(0, Math.floorDiv(height - size.height(), step) + 1);
        return new AbstractList<>() {
            @Override
            public Position get(int index) {
                Objects.checkIndex(index, size());
                return new Position(x + index % columns * step, y + index / columns * step);
            }

            @Override
            public int size() {
                return Math.multiplyExact(columns, rows);
            }
        };
    }

    /** The four strips of the retina to the left of, right of, above and below this region, if not empty. */
    public List<Region> stripsAround(Size retina) {
        int[][] strips = {
            {0, 0, x, retina.height()},
            {x + width, 0, retina.width() - x - width, retina.height()},
            {0, 0, retina.width(), y},
            {0, y + height, retina.width(), retina.height() - y - height}
        };
        return Arrays.stream(strips)
                .filter(strip -> strip[2] > 0 && strip[3] > 0)
                .map(strip -> new Region(strip[0], strip[1], strip[2], strip[3]))
                .toList();
    }

    private long right() {
        return (long) x + width;
    }

    private long bottom() {
        return (long) y + height;
    }

    @Override
    public String toString() {
        return List.of(x, y, width, height).toString();
    }
}
