package org.tessera.plot;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.IntFunction;
import org.tessera.core.Region;
import org.tessera.core.Size;
import org.tessera.stimulus.Picture;
import org.tessera.stimulus.Segment;

/** A grid of coloured cells with sharp edges, drawn as one outline for each colour so that an SVG stays small. */
final class Raster {
    private static final int SHARP_ENOUGH = 128;

    private Raster() {}

    /** Fills an area, asking for each cell's colour by its row-major index. */
    static void fill(Graphics2D graphics, Rectangle2D area, Size size, IntFunction<Color> colourOf) {
        double width = area.getWidth() / size.width();
        double height = area.getHeight() / size.height();
        Map<Color, Path2D> outlines = new LinkedHashMap<>();
        for (int y = 0; y < size.height(); y++) {
            for (int x = 0; x < size.width(); ) {
                Color colour = colourOf.apply(y * size.width() + x);
                int start = x++;
                while (x < size.width() && colourOf.apply(y * size.width() + x).equals(colour)) {
                    x++;
                }
                Rectangle2D run = new Rectangle2D.Double(
                        area.getX() + start * width, area.getY() + y * height, (x - start) * width, height);
                outlines.computeIfAbsent(colour, key -> new Path2D.Double()).append(run, false);
            }
        }
        Graphics2D sharp = (Graphics2D) graphics.create();
        sharp.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_OFF);
        sharp.setRenderingHint(RenderingHints.KEY_RENDERING, RenderingHints.VALUE_RENDER_SPEED);
        outlines.forEach((colour, outline) -> {
            sharp.setPaint(colour);
            sharp.fill(outline);
        });
        sharp.dispose();
    }

    /** Fills an area with a picture. It has too many greys for outlines, so it is drawn as an image. */
    static void grey(Graphics2D graphics, Rectangle2D area, Picture picture) {
        Size size = picture.size();
        // Enlarged by whole pixels first, since an SVG viewer would blur them.
        int zoom = Math.max(1, SHARP_ENOUGH / Math.max(size.width(), size.height()));
        BufferedImage image = new BufferedImage(zoom * size.width(), zoom * size.height(), BufferedImage.TYPE_INT_RGB);
        for (int y = 0; y < image.getHeight(); y++) {
            for (int x = 0; x < image.getWidth(); x++) {
                image.setRGB(
                        x, y, 0x010101 * Math.round(255 * Math.max(0, Math.min(1, picture.grey(x / zoom, y / zoom)))));
            }
        }
        Graphics2D placed = (Graphics2D) graphics.create();
        placed.translate(area.getX(), area.getY());
        placed.scale(area.getWidth() / image.getWidth(), area.getHeight() / image.getHeight());
        placed.drawImage(image, 0, 0, null);
        placed.dispose();
    }

    /** The area that a region covers when each position is a square of this side. */
    static Rectangle2D scaled(Region region, double cell) {
        return new Rectangle2D.Double(
                region.x() * cell, region.y() * cell, region.width() * cell, region.height() * cell);
    }

    /** A segment between the centres of such squares. */
    static Line2D scaled(Segment line, double cell) {
        return new Line2D.Double(
                (line.x1() + 0.5) * cell, (line.y1() + 0.5) * cell, (line.x2() + 0.5) * cell, (line.y2() + 0.5) * cell);
    }
}
