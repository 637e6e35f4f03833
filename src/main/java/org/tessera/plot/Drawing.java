package org.tessera.plot;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.List;
import org.jfree.chart.util.ShapeUtils;
import org.tessera.core.Size;
import org.tessera.fragment.LineFragment;
import org.tessera.fragment.LineFragment.Arm;
import org.tessera.fragment.LineFragment.End;
import org.tessera.stimulus.LineShape;
import org.tessera.stimulus.Pattern;
import org.tessera.stimulus.Picture;
import org.tessera.stimulus.Segment;

/** Stimuli and fragments as panels, each over a caption. */
public final class Drawing {
    /** Says what the marks on a line fragment mean. */
    public static final String ENDS = "○ free, ● joined or junction, ◆ straight, ■ corner";

    private static final int CAPTION_HEIGHT = 14;
    private static final int PADDING = 7;
    private static final int MOST_DOTS = 32 * 32;
    private static final int LONGEST_SIDE = 128;
    private static final BasicStroke LINE = new BasicStroke(1.8f, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND);

    private Drawing() {}

    /** A contact sheet. */
    public static Figure sheet(String title, List<Panel> drawings, int columns) {
        return Figure.grid(title, drawings, Math.max(1, Math.min(columns, drawings.size())), 72, 84);
    }

    public static Panel of(Pattern pattern, String caption) {
        return (graphics, area) -> {
            if (pattern instanceof LineShape shape) {
                Lattice lattice = Lattice.draw(graphics, area, shape.size());
                shape.segments().forEach(segment -> lattice.line(graphics, segment));
            } else {
                picture(graphics, (Picture) pattern, square(area));
            }
            Lettering.caption(graphics, caption, area);
        };
    }

    /** A fragment as in Figure 3b; see {@link #ENDS}. Its shared point is marked if more segments meet there. */
    public static Panel of(LineFragment fragment, String caption) {
        return (graphics, area) -> {
            Arm first = fragment.first();
            Arm second = fragment.second();
            int x = -Math.min(0, Math.min(first.dx(), second.dx()));
            int y = -Math.min(0, Math.min(first.dy(), second.dy()));
            Size size = new Size(
                    x + Math.max(0, Math.max(first.dx(), second.dx())) + 1,
                    y + Math.max(0, Math.max(first.dy(), second.dy())) + 1);
            Lattice lattice = Lattice.draw(graphics, area, size);
            for (Arm arm : List.of(first, second)) {
                lattice.line(graphics, new Segment(x, y, x + arm.dx(), y + arm.dy()));
                mark(graphics, lattice.point(x + arm.dx(), y + arm.dy()), arm.end());
            }
            if (fragment.branching()) {
                mark(graphics, lattice.point(x, y), End.JUNCTION);
            }
            Lettering.caption(graphics, caption, area);
        };
    }

    private static void mark(Graphics2D graphics, Point2D at, End end) {
        Shape outline = switch (end) {
            case FREE, JOINED, JUNCTION -> new Ellipse2D.Double(-3.2, -3.2, 6.4, 6.4);
            case STRAIGHT -> ShapeUtils.createDiamond(4);
            case CORNER -> new Rectangle2D.Double(-3, -3, 6, 6);
        };
        Shape mark = ShapeUtils.createTranslatedShape(outline, at.getX(), at.getY());
        graphics.setPaint(end == End.FREE ? Color.WHITE : Style.INK);
        graphics.fill(mark);
        graphics.setPaint(Style.INK);
        graphics.setStroke(new BasicStroke(1));
        graphics.draw(mark);
    }

    /** As much of a picture as is drawn: every so many pixels of it, from black to white. */
    static Picture thumbnail(Picture picture) {
        Size size = picture.size();
        int step = (Math.max(size.width(), size.height()) + LONGEST_SIDE - 1) / LONGEST_SIDE;
        Size shown = new Size((size.width() + step - 1) / step, (size.height() + step - 1) / step);
        float[] greys = new float[shown.area()];
        for (int k = 0; k < greys.length; k++) {
            greys[k] = Math.max(0, Math.min(1, picture.grey(k % shown.width() * step, k / shown.width() * step)));
        }
        return new Picture(shown, greys);
    }

    private static void picture(Graphics2D graphics, Picture picture, Rectangle2D square) {
        int longest = Math.max(picture.size().width(), picture.size().height());
        double width = square.getWidth() * picture.size().width() / longest;
        double height = square.getHeight() * picture.size().height() / longest;
        Rectangle2D frame = new Rectangle2D.Double(
                square.getCenterX() - width / 2, square.getCenterY() - height / 2, width, height);
        Raster.grey(graphics, frame, thumbnail(picture));
        graphics.setPaint(Color.GRAY);
        graphics.setStroke(Style.HAIRLINE);
        graphics.draw(frame);
    }

    /** The largest square above the caption. */
    private static Rectangle2D square(Rectangle2D area) {
        double side = Math.min(area.getWidth(), area.getHeight() - CAPTION_HEIGHT) - 2 * PADDING;
        return new Rectangle2D.Double(
                area.getCenterX() - side / 2, area.getCenterY() - (side + CAPTION_HEIGHT) / 2 + 3, side, side);
    }

    /** Grid points, centred in a panel. */
    private record Lattice(double left, double top, double spacing) {
        static Lattice draw(Graphics2D graphics, Rectangle2D area, Size size) {
            Rectangle2D square = square(area);
            double spacing = 0.82 * square.getWidth() / Math.max(2, Math.max(size.width(), size.height()) - 1);
            Lattice lattice = new Lattice(
                    square.getCenterX() - spacing * (size.width() - 1) / 2,
                    square.getCenterY() - spacing * (size.height() - 1) / 2,
                    spacing);
            graphics.setPaint(Color.LIGHT_GRAY);
            for (int k = 0; k < size.area() && size.area() <= MOST_DOTS; k++) {
                Point2D dot = lattice.point(k % size.width(), k / size.width());
                graphics.fill(new Ellipse2D.Double(dot.getX() - 1, dot.getY() - 1, 2, 2));
            }
            return lattice;
        }

        Point2D point(int x, int y) {
            return new Point2D.Double(left + x * spacing, top + y * spacing);
        }

        void line(Graphics2D graphics, Segment segment) {
            graphics.setPaint(Style.INK);
            graphics.setStroke(LINE);
            graphics.draw(new Line2D.Double(point(segment.x1(), segment.y1()), point(segment.x2(), segment.y2())));
        }
    }
}
