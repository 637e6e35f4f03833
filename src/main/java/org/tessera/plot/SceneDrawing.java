package org.tessera.plot;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import java.util.List;
import org.tessera.core.Region;
import org.tessera.core.Size;
import org.tessera.network.Sighting;
import org.tessera.stimulus.LineShape;
import org.tessera.stimulus.Picture;
import org.tessera.stimulus.Piece;
import org.tessera.stimulus.Scene;
import org.tessera.stimulus.Segment;

/** A scene on the retina, with a dashed box round each of its shapes and a solid one round each window that won. */
record SceneDrawing(String caption, Scene scene, List<Sighting> found, Size retina) implements Panel {
    private static final int MARGIN = 18;
    private static final BasicStroke DASHED =
            new BasicStroke(0.8f, BasicStroke.CAP_BUTT, BasicStroke.JOIN_MITER, 1, new float[] {2, 2}, 0);

    @Override
    public void draw(Graphics2D graphics, Rectangle2D area) {
        Lettering.caption(graphics, caption, area);
        double cell = Math.min(
                (area.getWidth() - 2 * MARGIN) / retina.width(), (area.getHeight() - 2 * MARGIN) / retina.height());
        graphics.translate(area.getCenterX() - cell * retina.width() / 2, area.getY() + MARGIN);
        image(graphics, cell);
        graphics.setPaint(Color.GRAY);
        graphics.setStroke(Style.HAIRLINE);
        graphics.draw(Raster.scaled(Region.of(retina), cell));
        graphics.setStroke(DASHED);
        scene.targets().forEach(target -> graphics.draw(Raster.scaled(boundsOf(target), cell)));
        graphics.setStroke(new BasicStroke(1.4f));
        for (Sighting seen : found) {
            boolean present = scene.targets().stream()
                    .anyMatch(target -> target.stimulus().label().equals(seen.label())
                            && boundsOf(target).overlaps(seen.window()));
            graphics.setPaint(Style.series(present ? 0 : 1));
            graphics.draw(Raster.scaled(seen.window(), cell));
        }
    }

    private void image(Graphics2D graphics, double cell) {
        Piece image = scene.image();
        if (image.pattern() instanceof Picture picture) {
            // Ink on paper, so that the boxes stand out whatever the background.
            float background = picture.background();
            float[] greys = picture.greys();
            Raster.fill(graphics, Raster.scaled(image.bounds(), cell), picture.size(), pixel -> {
                float paper = 1 - 0.85f * Math.min(1, Math.abs(greys[pixel] - background));
                return new Color(paper, paper, paper);
            });
            return;
        }
        graphics.setPaint(Style.INK);
        graphics.setStroke(new BasicStroke(1.1f, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
        for (Segment own : ((LineShape) image.pattern()).segments()) {
            Segment line = own.shifted(image.at().x(), image.at().y());
            graphics.draw(Raster.scaled(line, cell));
        }
    }

    private static Region boundsOf(Scene.Target target) {
        return Region.of(target.at(), target.stimulus().pattern().size());
    }
}
