package org.tessera.plot;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.Stroke;
import java.awt.geom.AffineTransform;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.IntUnaryOperator;
import org.jfree.chart.util.ShapeUtils;
import org.tessera.core.Position;
import org.tessera.core.Region;
import org.tessera.core.Size;
import org.tessera.stimulus.Picture;
import org.tessera.stimulus.Segment;

/**
 * A part of the retina with marks on it, over a caption. Marks are placed in positions, each a unit square, and their
 * pens keep their width however large those are drawn.
 */
final class RetinaSketch implements Panel {
    static final int MARGIN = 6;
    static final int CAPTION = 14;

    /** Cells are enlarged by whole pixels to this size, since some viewers of an SVG would blur them. */
    private static final int SHARP_ENOUGH = 256;

    private final Rectangle2D view;
    private final String caption;
    private final List<BiConsumer<Graphics2D, AffineTransform>> marks = new ArrayList<>();
    private double tallness = 1;

    RetinaSketch(Rectangle2D view, String caption) {
        this.view = view;
        this.caption = caption;
    }

    static Rectangle2D area(Region region) {
        return new Rectangle2D.Double(region.x(), region.y(), region.width(), region.height());
    }

    /** Fills an area with a grid of cells, asking for each one's colour by its row-major index. */
    static void cells(Graphics2D graphics, Rectangle2D area, Size size, IntUnaryOperator rgb) {
        int zoom = Math.max(1, SHARP_ENOUGH / Math.max(size.width(), size.height()));
        BufferedImage image = new BufferedImage(zoom * size.width(), zoom * size.height(), BufferedImage.TYPE_INT_RGB);
        int[] block = new int[zoom * zoom];
        for (int k = 0; k < size.area(); k++) {
            Arrays.fill(block, rgb.applyAsInt(k));
            image.getRaster().setDataElements(k % size.width() * zoom, k / size.width() * zoom, zoom, zoom, block);
        }
        Graphics2D placed = (Graphics2D) graphics.create();
        placed.translate(area.getX(), area.getY());
        placed.scale(area.getWidth() / image.getWidth(), area.getHeight() / image.getHeight());
        placed.drawImage(image, 0, 0, null);
        placed.dispose();
    }

    /** Draws each position this much taller than wide. */
    RetinaSketch stretched(double factor) {
        tallness = factor;
        return this;
    }

    /** Adds any mark, which is told where positions fall on the page. */
    RetinaSketch mark(BiConsumer<Graphics2D, AffineTransform> mark) {
        marks.add(mark);
        return this;
    }

    /** Fills a region with a picture, from black to white. */
    RetinaSketch picture(Picture picture, Region region) {
        int width = picture.size().width();
        return mark((graphics, place) -> cells(
                graphics,
                place.createTransformedShape(area(region)).getBounds2D(),
                picture.size(),
                k -> 0x010101 * Math.round(255 * Math.max(0, Math.min(1, picture.grey(k % width, k / width))))));
    }

    /** Draws segments between the centres of positions, which are counted from a corner. */
    RetinaSketch lines(Collection<Segment> segments, Position corner, Color colour, float width) {
        Path2D path = new Path2D.Double();
        segments.forEach(line -> path.append(new Line2D.Double(line.x1(), line.y1(), line.x2(), line.y2()), false));
        path.transform(AffineTransform.getTranslateInstance(corner.x() + 0.5, corner.y() + 0.5));
        return outline(path, colour, Style.line(width));
    }

    RetinaSketch outline(Shape shape, Color colour, Stroke pen) {
        return mark((graphics, place) -> {
            graphics.setPaint(colour);
            graphics.setStroke(pen);
            graphics.draw(place.createTransformedShape(shape));
        });
    }

    RetinaSketch frame(Region region) {
        return outline(area(region), Color.GRAY, Style.HAIRLINE);
    }

    /** Fills a shape that is measured in points, from the centre of a position, and outlines it. */
    RetinaSketch symbol(Position at, Shape shape, Color fill, Color edge) {
        return mark((graphics, place) -> {
            Point2D centre = place.transform(new Point2D.Double(at.x() + 0.5, at.y() + 0.5), null);
            Shape placed = ShapeUtils.createTranslatedShape(shape, centre.getX(), centre.getY());
            graphics.setPaint(fill);
            graphics.fill(placed);
            graphics.setPaint(edge);
            graphics.setStroke(Style.line(1));
            graphics.draw(placed);
        });
    }

    @Override
    public void draw(Graphics2D graphics, Rectangle2D area) {
        Lettering.caption(graphics, caption, area);
        double height = area.getHeight() - CAPTION - MARGIN;
        double cell = Math.min(
                (area.getWidth() - 2 * MARGIN) / view.getWidth(),
                (height - MARGIN / 2.0) / view.getHeight() / tallness);
        AffineTransform place =
                AffineTransform.getTranslateInstance(area.getCenterX(), area.getY() + MARGIN + height / 2);
        place.scale(cell, cell * tallness);
        place.translate(-view.getCenterX(), -view.getCenterY());
        marks.forEach(mark -> mark.accept(graphics, place));
    }
}
