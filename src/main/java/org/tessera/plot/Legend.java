package org.tessera.plot;

import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Line2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jfree.chart.LegendItem;
import org.tessera.core.Size;

/** The names of curves or bars, each after a sample of it, in as many lines as they need. */
record Legend(List<LegendItem> items) implements Panel {
    private static final int SAMPLE = 24;
    private static final int GAP = 12;
    private static final int PAD = 2;

    /** An item, and where it starts. */
    private record Entry(LegendItem item, Lettering name, double x, double y) {}

    /** Drops repeated names. */
    Legend {
        Map<String, LegendItem> named = new LinkedHashMap<>();
        items.forEach(item -> named.putIfAbsent(item.getLabel(), item));
        items = List.copyOf(named.values());
    }

    /** A name with no sample. */
    static LegendItem words(String name) {
        LegendItem item = new LegendItem(name);
        item.setShapeVisible(false);
        return item;
    }

    @Override
    public double height(Size aim, double width) {
        return entries(width).stream()
                .mapToDouble(entry -> entry.y + entry.name.height() + PAD)
                .max()
                .orElse(0);
    }

    @Override
    public void draw(Graphics2D graphics, Rectangle2D area) {
        List<Entry> entries = entries(area.getWidth());
        double widest = entries.stream()
                .mapToDouble(entry -> entry.x + sample(entry.item) + entry.name.width())
                .max()
                .orElse(0);
        for (Entry entry : entries) {
            LegendItem item = entry.item;
            double x = area.getCenterX() - widest / 2 + entry.x;
            double y = area.getY() + entry.y;
            entry.name.draw(graphics, x + sample(item), y, 0, Style.INK);
            AffineTransform place = AffineTransform.getTranslateInstance(x + SAMPLE / 2.0 - PAD, y + 6);
            if (item.isLineVisible()) {
                graphics.setPaint(item.getLinePaint());
                graphics.setStroke(item.getLineStroke());
                graphics.draw(place.createTransformedShape(new Line2D.Double(-9, 0, 9, 0)));
            }
            if (item.isShapeVisible()) {
                Shape mark = place.createTransformedShape(item.getShape());
                graphics.setPaint(item.getFillPaint());
                graphics.setStroke(Style.line(1));
                graphics.draw(mark);
                if (item.isShapeFilled()) {
                    graphics.fill(mark);
                }
            }
        }
    }

    private List<Entry> entries(double width) {
        List<Entry> entries = new ArrayList<>();
        double x = 0;
        double y = PAD;
        double bottom = y;
        for (LegendItem item : items) {
            Lettering name = Lettering.wrapped(item.getLabel(), Style.TEXT, width - SAMPLE);
            if (x + sample(item) + name.width() > width) {
                x = 0;
                y = bottom + PAD;
            }
            entries.add(new Entry(item, name, x, y));
            x += sample(item) + name.width() + GAP;
            bottom = Math.max(bottom, y + name.height());
        }
        return entries;
    }

    private static int sample(LegendItem item) {
        return item.isLineVisible() || item.isShapeVisible() ? SAMPLE : 0;
    }
}
