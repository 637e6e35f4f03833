package org.tessera.plot;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.Locale;
import org.tessera.core.Region;
import org.tessera.core.Size;
import org.tessera.search.Box;
import org.tessera.stimulus.Picture;
import org.tessera.stimulus.Warp;

/** A scene with the boxes that were found in it, each under its label and score. */
public record BoxDrawing(Picture scene, List<Box> boxes) implements Panel {
    private static final int MARGIN = 3;
    private static final int LONGEST_SIDE = 640;

    /** This scene alone. */
    public Figure figure(String title) {
        Size size = scene.size();
        double scale = Math.min(3, (double) LONGEST_SIDE / Math.max(size.width(), size.height()));
        Size drawn = size.scaled(scale, scale);
        return Figure.grid(title, List.of(this), 1, drawn.width() + 2 * MARGIN, drawn.height() + 2 * MARGIN);
    }

    @Override
    public void draw(Graphics2D graphics, Rectangle2D area) {
        Size size = scene.size();
        double cell = Math.min(
                (area.getWidth() - 2 * MARGIN) / size.width(), (area.getHeight() - 2 * MARGIN) / size.height());
        graphics.translate(area.getCenterX() - cell * size.width() / 2, area.getCenterY() - cell * size.height() / 2);
        Rectangle2D frame = Raster.scaled(Region.of(size), cell);
        Raster.grey(graphics, frame, cell < 0.5 ? Warp.resized(scene, size.scaled(2 * cell, 2 * cell)) : scene);
        List<String> labels = boxes.stream().map(Box::label).distinct().sorted().toList();
        graphics.setStroke(new BasicStroke(1.5f));
        graphics.setFont(Style.TEXT);
        for (Box box : boxes) {
            Rectangle2D outline = Raster.scaled(box.region(), cell).createIntersection(frame);
            String text = String.format(Locale.ROOT, "%s %.2f", box.label(), box.score());
            Rectangle2D tag = new Rectangle2D.Double(
                    outline.getX(),
                    Math.max(0, outline.getY() - Style.TEXT.getSize() - 2),
                    Lettering.width(text, Style.TEXT) + 4,
                    Style.TEXT.getSize() + 2);
            graphics.setPaint(Style.series(1 + labels.indexOf(box.label())));
            graphics.draw(outline);
            graphics.fill(tag);
            graphics.setPaint(Color.WHITE);
            graphics.drawString(text, (float) tag.getX() + 2, (float) tag.getMaxY() - 2.5f);
        }
    }
}
