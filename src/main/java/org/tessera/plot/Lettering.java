package org.tessera.plot;

import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.font.FontRenderContext;
import java.awt.font.LineBreakMeasurer;
import java.awt.font.TextAttribute;
import java.awt.geom.Rectangle2D;
import java.text.AttributedString;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.commons.lang3.StringUtils;

/** Text that is broken into lines to fit a width. All text is measured here, so every format has the same layout. */
record Lettering(List<String> lines, Font font) {
    private static final FontRenderContext METRICS = new FontRenderContext(null, true, true);
    private static final int MOST_LINES = 5;
    private static final double LEADING = 1.2;
    private static final double ASCENT = 0.93;

    static Lettering line(String text, Font font) {
        return new Lettering(text.isBlank() ? List.of() : List.of(plain(text)), font);
    }

    /** Text that needs very many lines loses its middle. */
    static Lettering wrapped(String text, Font font, double width) {
        return wrapped(text, font, width, MOST_LINES);
    }

    static Lettering wrapped(String text, Font font, double width, int mostLines) {
        String whole = plain(text);
        int length = Math.min(whole.length(), (int) (mostLines * Math.max(4, width)));
        List<String> lines = lines(StringUtils.abbreviateMiddle(whole, "…", length), font, width);
        while (lines.size() > mostLines && length > 3) {
            length -= 1 + length / 20;
            lines = lines(plain(StringUtils.abbreviateMiddle(whole, "…", length)), font, width);
        }
        return new Lettering(lines, font);
    }

    double width() {
        return lines.stream().mapToDouble(this::width).max().orElse(0);
    }

    double height() {
        return lines.size() * LEADING * font.getSize2D();
    }

    /** Centres it on x, or as near as stays between the sides of an area. */
    void centre(Graphics2D graphics, double x, double top, Rectangle2D within) {
        double half = width() / 2;
        draw(graphics, Math.max(within.getX() + half, Math.min(within.getMaxX() - half, x)), top, 0.5, Style.INK);
    }

    /** Draws the lines. An alignment of 0 starts each at x, 0.5 centres it there, and 1 ends it there. */
    void draw(Graphics2D graphics, double x, double top, double alignment, Color colour) {
        graphics.setFont(font);
        graphics.setPaint(colour);
        for (int k = 0; k < lines.size(); k++) {
            double baseline = top + (k * LEADING + ASCENT) * font.getSize2D();
            graphics.drawString(lines.get(k), (float) (x - alignment * width(lines.get(k))), (float) baseline);
        }
    }

    private double width(String line) {
        return font.getStringBounds(line, METRICS).getWidth();
    }

    /** Blanks what an SVG file cannot hold: control characters and unpaired surrogates. */
    private static String plain(String text) {
        return text.replaceAll("[\\p{Cc}\\p{Cs}\\x{FFFE}\\x{FFFF}]", " ").strip();
    }

    private static List<String> lines(String text, Font font, double width) {
        if (line(text, font).width() <= width || text.isEmpty()) {
            return line(text, font).lines;
        }
        LineBreakMeasurer breaks = new LineBreakMeasurer(
                new AttributedString(text, Map.of(TextAttribute.FONT, font)).getIterator(), METRICS);
        List<String> lines = new ArrayList<>();
        while (breaks.getPosition() < text.length()) {
            int end = breaks.nextOffset((float) Math.max(1, width));
            lines.add(text.substring(breaks.getPosition(), end).strip());
            breaks.setPosition(end);
        }
        return lines;
    }
}
