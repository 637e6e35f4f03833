package org.tessera.plot;

import static org.tessera.core.InputException.require;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.collections4.ListUtils;
import org.tessera.core.Key;
import org.tessera.core.Position;
import org.tessera.core.Region;
import org.tessera.core.Size;
import org.tessera.plot.SketchMark.MarkForm;
import org.tessera.stimulus.Picture;
import org.tessera.stimulus.Segment;

/** A part of the retina with marks on it, over a caption. */
record RetinaSketch(
        @Key(means = "the part that is drawn: x, y, width and height")
        List<Double> view,

        @Key(means = "how much taller than wide a position is drawn")
        double tallness,

        @Key(means = "the words under it") String caption,
        @Key(means = "in the order that they are drawn") List<SketchMark> marks)
        implements Panel {
    static final int MARGIN = 4;

    /** What a line of caption, and the room under it, take of the height that it aims for. */
    static final int CAPTION = 14;

    private static final int CAPTION_LINES = 3;
    private static final int LEAST_PICTURE = 30;

    RetinaSketch {
        require(view.size() == 4, "a view is [x, y, width, height]");
    }

    static RetinaSketch of(Rectangle2D view, String caption) {
        return new RetinaSketch(
                List.of(view.getX(), view.getY(), view.getWidth(), view.getHeight()), 1, caption, List.of());
    }

    static Rectangle2D area(Region region) {
        return new Rectangle2D.Double(region.x(), region.y(), region.width(), region.height());
    }

    /** Draws each position this much taller than wide. */
    RetinaSketch stretched(double factor) {
        return new RetinaSketch(view, factor, caption, marks);
    }

    RetinaSketch with(SketchMark mark) {
        return new RetinaSketch(view, tallness, caption, ListUtils.union(marks, List.of(mark)));
    }

    /** Fills a region with a picture, from black to white. */
    RetinaSketch picture(Picture picture, Region region) {
        return with(SketchMark.of(picture, region, Color.BLACK));
    }

    /** Draws segments between the centres of positions, which are counted from a corner. */
    RetinaSketch lines(Collection<Segment> segments, Position corner, Color colour, double pen) {
        double x = corner.x() + 0.5;
        double y = corner.y() + 0.5;
        List<Double> ends = segments.stream()
                .flatMap(line -> Stream.of(x + line.x1(), y + line.y1(), x + line.x2(), y + line.y2()))
                .toList();
        return with(new SketchMark(MarkForm.LINES, ends, colour.getRGB(), pen, ""));
    }

    RetinaSketch with(MarkForm form, Region region, Color colour, double pen) {
        return with(SketchMark.of(form, area(region), colour, pen, ""));
    }

    RetinaSketch frame(Region region) {
        return with(MarkForm.BOX, region, Color.GRAY, 0.6);
    }

    /** A thumbnail may be narrower than other panels, as long as its caption fits on two lines with no word split. */
    @Override
    public double leastWidth(Size aim) {
        double usual = Panel.super.leastWidth(aim);
        if (aim.width() > Rows.CELL.width() || marks.stream().noneMatch(mark -> mark.form() == MarkForm.PICTURE)) {
            return usual;
        }
        double word = Arrays.stream(caption.split(" "))
                .mapToDouble(one -> Lettering.line(one, Style.SMALL).width())
                .max()
                .orElse(0);
        double half = Lettering.line(caption, Style.SMALL).width() / 2;
        return Math.min(usual, Math.max(LEAST_PICTURE, Math.max(word, half) + MARGIN + 1));
    }

    @Override
    public double height(Size aim, double width) {
        return (aim.height() - CAPTION) * width / aim.width() + words(width).height() + MARGIN;
    }

    @Override
    public void draw(Graphics2D graphics, Rectangle2D area) {
        Lettering words = words(area.getWidth());
        double height = area.getHeight() - words.height() - MARGIN;
        words.centre(graphics, area.getCenterX(), area.getY() + height, area);

        Rectangle2D seen = new Rectangle2D.Double(view.get(0), view.get(1), view.get(2), view.get(3));
        double cell = Math.min(
                (area.getWidth() - 2 * MARGIN) / seen.getWidth(), (height - MARGIN) / seen.getHeight() / tallness);
        AffineTransform place = AffineTransform.getTranslateInstance(area.getCenterX(), area.getY() + height / 2);
        place.scale(cell, cell * tallness);
        place.translate(-seen.getCenterX(), -seen.getCenterY());
        Rectangle2D drawn = place.createTransformedShape(seen).getBounds2D();
        List<Rectangle2D> tags = new ArrayList<>();
        marks.forEach(mark -> mark.draw(graphics, place, drawn, tags));
    }

    private Lettering words(double width) {
        return Lettering.wrapped(caption, Style.SMALL, width - MARGIN, CAPTION_LINES);
    }
}
