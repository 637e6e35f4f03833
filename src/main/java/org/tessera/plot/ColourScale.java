package org.tessera.plot;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import org.tessera.core.Size;

/** The perceptually uniform viridis colours over a range of values. As a panel it is the colour bar. */
record ColourScale(String label, double low, double high) implements Panel {
    private static final int LONGEST_BAR = 180;
    private static final int THICKNESS = 9;
    private static final int GAP = 10;
    private static final int BANDS = 128;

    /** Evenly spaced samples of viridis (van der Walt and Smith, CC0). */
    private static final int[] VIRIDIS = {
        0x440154, 0x482475, 0x414487, 0x355F8D, 0x2A788E, 0x21918C, 0x22A884, 0x44BF70, 0x7AD151, 0xBDDF26, 0xFDE725
    };

    /** The colour for a value; NaN, meaning no value, is light grey. */
    Color colour(double value) {
        if (Double.isNaN(value)) {
            return Style.FAINT;
        }
        double place = Math.max(0, Math.min(1, (value - low) / (high - low))) * (VIRIDIS.length - 1);
        int below = Math.min((int) place, VIRIDIS.length - 2);
        int rgb = 0;
        for (int shift = 0; shift <= 16; shift += 8) {
            int from = VIRIDIS[below] >> shift & 0xFF;
            int to = VIRIDIS[below + 1] >> shift & 0xFF;
            rgb |= (int) Math.round(from + (to - from) * (place - below)) << shift;
        }
        return new Color(rgb);
    }

    @Override
    public double height(Size aim, double width) {
        return Math.max(THICKNESS + Ruler.DEPTH, words(width).height()) + 2;
    }

    @Override
    public void draw(Graphics2D graphics, Rectangle2D area) {
        Lettering words = words(area.getWidth());
        double length = Math.min(LONGEST_BAR, area.getWidth() - words.width() - 3 * GAP);
        double left = area.getCenterX() - (words.width() + 2 * GAP + length) / 2;
        words.draw(graphics, left + words.width(), area.getY(), 1, Style.INK);
        Rectangle2D bar = new Rectangle2D.Double(left + words.width() + GAP, area.getY() + 2, length, THICKNESS);
        Cells.fill(
                graphics,
                bar,
                new Size(BANDS, 1),
                k -> colour(low + (high - low) * k / (BANDS - 1)).getRGB());
        new Ruler(label, low, high, Ruler.Scale.LINEAR).drawBelow(graphics, bar, area);
    }

    private Lettering words(double width) {
        return Lettering.wrapped(label, Style.TEXT, 0.45 * width);
    }
}
