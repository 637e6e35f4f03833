package org.tessera.plot;

import static org.tessera.core.InputException.require;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.Base64;
import java.util.List;
import org.apache.commons.collections4.ListUtils;
import org.jfree.chart.util.ShapeUtils;
import org.tessera.core.Key;
import org.tessera.core.Region;
import org.tessera.core.Size;
import org.tessera.stimulus.Picture;

/**
 * One mark of a {@link RetinaSketch}. It is data, so that a result can keep it. Its places are in positions, each a
 * unit square, and its pen and symbols keep their size however large those are drawn.
 */
record SketchMark(
        @Key(means = "what is drawn") MarkForm form,

        @Key(means = "x, y, width and height; for lines, the two ends of each")
        List<Double> places,

        @Key(means = "alpha, red, green and blue, a byte each")
        int colour,

        @Key(means = "the width of its lines, in points; for a picture, its pixels across")
        double pen,

        @Key(means = "a tag's words, or a picture's greys in Base64")
        String text) {

    enum MarkForm {
        LINES,
        BOX,
        DASHED_BOX,
        FILLED_BOX,
        /** A grey picture, whose black is drawn in the mark's colour. */
        PICTURE,
        WORDS,
        /** Words on the top edge of a box. */
        TAG,
        /** This symbol and those below are drawn at every position inside a box. */
        DOT,
        RING,
        DISC,
        DIAMOND,
        SQUARE
    }

    SketchMark {
        require(form == MarkForm.LINES ? places.size() % 4 == 0 : places.size() == 4, "a mark's places come in fours");
    }

    static SketchMark of(MarkForm form, Rectangle2D box, Color colour, double pen, String text) {
        return new SketchMark(
                form, List.of(box.getX(), box.getY(), box.getWidth(), box.getHeight()), colour.getRGB(), pen, text);
    }

    static SketchMark of(Picture picture, Region region, Color black) {
        float[] greys = picture.greys();
        byte[] bytes = new byte[greys.length];
        for (int k = 0; k < bytes.length; k++) {
            bytes[k] = (byte) Math.round(255 * Math.max(0, Math.min(1, greys[k])));
        }
        return of(
                MarkForm.PICTURE,
                RetinaSketch.area(region),
                black,
                picture.size().width(),
                Base64.getEncoder().encodeToString(bytes));
    }

    /**
     * @param place where positions fall on the page
     * @param view the part of the page that the sketch fills
     * @param tags where there are words already; a tag that would cover any is left out
     */
    void draw(Graphics2D graphics, AffineTransform place, Rectangle2D view, List<Rectangle2D> tags) {
        graphics.setPaint(new Color(colour, true));
        graphics.setStroke(form == MarkForm.DASHED_BOX ? Style.dashed((float) pen) : Style.line((float) pen));
        switch (form) {
            case LINES -> graphics.draw(place.createTransformedShape(lines()));
            case BOX, DASHED_BOX -> graphics.draw(box(place));
            case FILLED_BOX -> graphics.fill(box(place));
            case PICTURE -> drawPicture(graphics, box(place));
            case WORDS -> {
                Lettering words = Lettering.wrapped(text, Style.SMALL, view.getWidth() - 2, 3);
                words.centre(graphics, view.getCenterX(), view.getCenterY() - words.height() / 2, view);
            }
            case TAG -> drawTag(graphics, box(place), view, tags);
            default -> drawSymbols(graphics, place);
        }
    }

    private Rectangle2D box(AffineTransform place) {
        return place.createTransformedShape(
                        new Rectangle2D.Double(places.get(0), places.get(1), places.get(2), places.get(3)))
                .getBounds2D();
    }

    private Path2D lines() {
        Path2D path = new Path2D.Double();
        for (List<Double> ends : ListUtils.partition(places, 4)) {
            path.moveTo(ends.get(0), ends.get(1));
            path.lineTo(ends.get(2), ends.get(3));
        }
        return path;
    }

    private void drawPicture(Graphics2D graphics, Rectangle2D box) {
        byte[] greys = Base64.getDecoder().decode(text);
        int[] shades = new int[256];
        for (int shift = 0; shift <= 16; shift += 8) {
            int darkest = colour >> shift & 0xFF;
            for (int grey = 0; grey < shades.length; grey++) {
                shades[grey] |= (darkest + (255 - darkest) * grey / 255) << shift;
            }
        }
        int width = Math.max(1, (int) pen);
        Cells.image(graphics, box, new Size(width, greys.length / width), k -> shades[greys[k] & 0xFF]);
    }

    private void drawTag(Graphics2D graphics, Rectangle2D box, Rectangle2D view, List<Rectangle2D> tags) {
        Lettering words = Lettering.wrapped(text, Style.SMALL, view.getWidth() - 4, 1);
        Rectangle2D tag = new Rectangle2D.Double(
                Math.min(box.getX(), view.getMaxX() - words.width() - 4),
                Math.max(view.getY(), box.getY() - words.height()),
                words.width() + 4,
                words.height());
        if (tags.stream().noneMatch(tag::intersects)) {
            tags.add(tag);
            graphics.fill(tag);
            words.draw(graphics, tag.getX() + 2, tag.getY(), 0, Color.WHITE);
        }
    }

    private void drawSymbols(Graphics2D graphics, AffineTransform place) {
        Shape symbol = switch (form) {
            case DOT -> new Ellipse2D.Double(-0.5, -0.5, 1, 1);
            case DIAMOND -> ShapeUtils.createDiamond(3.6f);
            case SQUARE -> new Rectangle2D.Double(-2.7, -2.7, 5.4, 5.4);
            default -> new Ellipse2D.Double(-2.8, -2.8, 5.6, 5.6);
        };
        Path2D all = new Path2D.Double();
        for (int row = 0; row < places.get(3); row++) {
            for (int column = 0; column < places.get(2); column++) {
                Point2D at = place.transform(
                        new Point2D.Double(places.get(0) + column + 0.5, places.get(1) + row + 0.5), null);
                all.append(ShapeUtils.createTranslatedShape(symbol, at.getX(), at.getY()), false);
            }
        }
        graphics.setPaint(form == MarkForm.RING ? Color.WHITE : new Color(colour));
        graphics.fill(all);
        graphics.setPaint(new Color(colour));
        graphics.draw(all);
    }
}
