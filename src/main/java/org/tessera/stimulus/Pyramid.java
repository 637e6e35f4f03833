package org.tessera.stimulus;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.tessera.core.Position;
import org.tessera.core.Region;
import org.tessera.core.Size;

/**
 * The layout of F1 over position and size. A <i>level</i> is a copy of the retina, a third of an octave coarser than
 * the one before. A picture that grows by that much looks at the next level as it did at the last, so size can be
 * pooled like position.
 *
 * <p>The levels lie one under another, the finest at the top, on one grid called the <i>sheet</i>. A cell of the sheet
 * is a <i>place</i>. With one level, the sheet is the retina.
 */
public final class Pyramid {
    /** How many levels there are to a doubling of size. */
    private static final int PER_OCTAVE = 3;

    private final List<Region> levels = new ArrayList<>();
    private final double[] factors;
    private final int[] levelOfRow;

    /** A pyramid of {@code count} levels, of which the first is the retina itself. */
    public Pyramid(Size retina, int count) {
        factors = IntStream.range(0, count).mapToDouble(Pyramid::growth).toArray();
        int top = 0;
        for (double factor : factors) {
            int height = (int) Math.ceil(retina.height() / factor);
            levels.add(new Region(0, top, (int) Math.ceil(retina.width() / factor), height));
            // An empty row between levels stops a rule from taking units in different levels for neighbours.
            top += height + 1;
        }
        levelOfRow = new int[top - 1];
        for (int level = 1; level < count; level++) {
            Arrays.fill(levelOfRow, levels.get(level).y(), levelOfRow.length, level);
        }
    }

    /** The factor by which size changes over this many levels. */
    public static double growth(double steps) {
        return StrictMath.pow(2, steps / PER_OCTAVE);
    }

    /** The nearest whole number of levels by which one length grows into another. */
    static int levelsBetween(double from, double to) {
        return (int) Math.round(PER_OCTAVE * StrictMath.log(to / from) / StrictMath.log(2));
    }

    public int levels() {
        return levels.size();
    }

    /** The level at which fragments are learned, and pools start. */
    public int middle() {
        return (levels() - 1) / 2;
    }

    /** The finest level's size. */
    public Size retina() {
        return levels.get(0).size();
    }

    /** The size of the sheet, which holds all the levels. */
    public Size sheet() {
        return new Size(retina().width(), levelOfRow.length);
    }

    /** Where a level lies on the sheet. */
    public Region level(int level) {
        return levels.get(level);
    }

    /** The level that a row of the sheet is in. */
    public int levelAt(int row) {
        return levelOfRow[row];
    }

    /** How many places the levels have together, not counting the sheet's unused ones. */
    public int places() {
        return levels.stream().mapToInt(level -> level.size().area()).sum();
    }

    /** The part of the sheet that sees a region of the retina at a level. */
    public Region part(Region region, int level) {
        double factor = factors[level];
        int left = (int) (region.x() / factor);
        int top = (int) (region.y() / factor);
        return new Region(
                left,
                top + levels.get(level).y(),
                (int) Math.ceil((region.x() + region.width()) / factor) - left,
                (int) Math.ceil((region.y() + region.height()) / factor) - top);
    }

    /** Where on the sheet a level's view of a pattern has its corner, when the pattern's corner is at x, y. */
    public Position corner(int x, int y, int level) {
        return new Position(
                (int) Math.round(x / factors[level]) - margin(),
                (int) Math.round(y / factors[level])
                        - margin()
                        + levels.get(level).y());
    }

    /** The position of the retina that a place of the sheet looks at. */
    public Position onRetina(int x, int y) {
        int level = levelOfRow[y];
        return new Position(
                Math.min(retina().width() - 1, (int) ((x + 0.5) * factors[level])),
                Math.min(retina().height() - 1, (int) ((y - levels.get(level).y() + 0.5) * factors[level])));
    }

    /** A pattern as a level sees it, when it is shown at some multiple of its own size. */
    public Pattern view(Pattern pattern, double magnified, int level) {
        if (levels() == 1) {
            return pattern;
        }
        Picture picture = Picture.of(pattern);
        double times = magnified / factors[level];
        Size size = picture.size().scaled(times, times);
        Size framed = new Size(size.width() + 2 * margin(), size.height() + 2 * margin());
        return Warp.onGround(
                Warp.resized(picture, size), new Position(margin(), margin()), framed, picture.background());
    }

    /** The margin of background round each view, without which a coarse view's border would be part of the figure. */
    private int margin() {
        return levels() == 1 ? 0 : 1;
    }
}
