package org.tessera.plot;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.Rectangle2D;
import org.jfree.chart.axis.AxisLocation;
import org.jfree.chart.axis.NumberAxis;
import org.jfree.chart.renderer.LookupPaintScale;
import org.jfree.chart.title.PaintScaleLegend;
import org.jfree.chart.ui.RectangleEdge;

/** The perceptually uniform viridis colours over a range of values. As a panel it is the colour bar. */
record ColourScale(String label, double low, double high) implements Panel {
    static final int WIDTH = 72;

    private static final int LONGEST_BAR = 260;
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
    public void draw(Graphics2D graphics, Rectangle2D area) {
        NumberAxis axis = Style.numberAxis(label);
        LookupPaintScale bands = new LookupPaintScale(low, high, Style.FAINT);
        for (int k = 0; k < BANDS; k++) {
            double value = low + (high - low) * k / BANDS;
            bands.add(value, colour(value));
        }
        PaintScaleLegend bar = new PaintScaleLegend(bands, axis);
        bar.setPosition(RectangleEdge.RIGHT);
        bar.setAxisLocation(AxisLocation.BOTTOM_OR_RIGHT);
        bar.setStripWidth(11);
        bar.setSubdivisionCount(BANDS);
        bar.setBackgroundPaint(null);
        double height = Math.min(LONGEST_BAR, area.getHeight() * 0.75);
        // Smoothing would leave pale seams between the bands.
        graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_OFF);
        graphics.setRenderingHint(RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
        bar.draw(graphics, new Rectangle2D.Double(area.getX() + 8, area.getCenterY() - height / 2, WIDTH - 8, height));
    }
}
