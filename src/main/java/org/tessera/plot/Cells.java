package org.tessera.plot;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.tessera.core.Size;

/** A grid of coloured cells with sharp edges. Each one's colour is asked for by its row-major index. */
final class Cells {
    /** An image is enlarged by whole pixels to this size, since some viewers would blur it. */
    private static final int SHARP_ENOUGH = 256;

    private static final int MOST_SHAPES = 2_000;

    /** How far a cell reaches under those that follow it, so that a viewer's smoothing leaves no pale seams. */
    private static final double LAP = 0.5;

    /** Cells in a row that have one colour. */
    private record Stripe(int x, int y, int length, int rgb) {}

    private Cells() {}

    /** Draws the cells as vector rectangles, or as an image if so many rectangles would slow a drawing program. */
    static void fill(Graphics2D graphics, Rectangle2D area, Size size, IntUnaryOperator rgb) {
        int[] colours = IntStream.range(0, size.area()).map(rgb).toArray();
        List<Stripe> stripes = new ArrayList<>();
        for (int k = 0, start = 0; k < colours.length && stripes.size() <= MOST_SHAPES; k++) {
            if ((k + 1) % size.width() == 0 || colours[k + 1] != colours[k]) {
                stripes.add(new Stripe(start % size.width(), start / size.width(), k + 1 - start, colours[k]));
                start = k + 1;
            }
        }
        if (stripes.size() > MOST_SHAPES) {
            image(graphics, area, size, k -> colours[k]);
            return;
        }
        double width = area.getWidth() / size.width();
        double height = area.getHeight() / size.height();
        Graphics2D crisp = (Graphics2D) graphics.create();
        crisp.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_OFF);
        for (Stripe stripe : stripes) {
            Rectangle2D reach = new Rectangle2D.Double(
                    area.getX() + stripe.x * width,
                    area.getY() + stripe.y * height,
                    stripe.length * width + LAP,
                    height + LAP);
            crisp.setPaint(new Color(stripe.rgb));
            crisp.fill(reach.createIntersection(area));
        }
        crisp.dispose();
    }

    static void image(Graphics2D graphics, Rectangle2D area, Size size, IntUnaryOperator rgb) {
        int zoom = Math.max(1, SHARP_ENOUGH / size.longerSide());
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
}
