package org.tessera.plot;

import java.awt.Color;
import java.awt.Rectangle;
import java.awt.Shape;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.stream.Stream;
import org.jfree.chart.util.ShapeUtils;
import org.tessera.core.Position;
import org.tessera.core.Region;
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

    private static final Position ORIGIN = new Position(0, 0);
    private static final int MOST_DOTS = 32 * 32;
    private static final int LONGEST_SIDE = 128;
    private static final float LINE = 1.8f;
    private static final Shape DOT = new Ellipse2D.Double(-0.5, -0.5, 1, 1);

    private Drawing() {}

    /** A contact sheet. */
    public static Figure sheet(String title, List<Panel> drawings, int columns) {
        return Figure.grid(title, drawings, Math.max(1, Math.min(columns, drawings.size())), 72, 84);
    }

    /** A line shape on its grid of points, or a picture in a frame. */
    public static Panel of(Pattern pattern, String caption) {
        Region whole = Region.of(pattern.size());
        return pattern instanceof LineShape shape
                ? onGrid(whole, caption).lines(shape.segments(), ORIGIN, Style.INK, LINE)
                : new RetinaSketch(RetinaSketch.area(whole), caption)
                        .picture(thumbnail((Picture) pattern), whole)
                        .frame(whole);
    }

    /** A fragment as in Figure 3b; see {@link #ENDS}. Its shared point is marked if more segments meet there. */
    public static Panel of(LineFragment fragment, String caption) {
        Rectangle points = new Rectangle(0, 0, 0, 0);
        List<Arm> arms = List.of(fragment.first(), fragment.second());
        arms.forEach(arm -> points.add(arm.dx(), arm.dy()));
        RetinaSketch sketch = onGrid(new Region(points.x, points.y, points.width + 1, points.height + 1), caption)
                .lines(segments(fragment), ORIGIN, Style.INK, LINE);
        arms.forEach(arm -> mark(sketch, new Position(arm.dx(), arm.dy()), arm.end()));
        return fragment.branching() ? mark(sketch, ORIGIN, End.JUNCTION) : sketch;
    }

    /** A fragment's two arms, from its shared point. */
    static List<Segment> segments(LineFragment fragment) {
        return Stream.of(fragment.first(), fragment.second())
                .map(arm -> new Segment(0, 0, arm.dx(), arm.dy()))
                .toList();
    }

    private static RetinaSketch mark(RetinaSketch sketch, Position at, End end) {
        Shape outline = switch (end) {
            case FREE, JOINED, JUNCTION -> new Ellipse2D.Double(-3.2, -3.2, 6.4, 6.4);
            case STRAIGHT -> ShapeUtils.createDiamond(4);
            case CORNER -> new Rectangle2D.Double(-3, -3, 6, 6);
        };
        return sketch.symbol(at, outline, end == End.FREE ? Color.WHITE : Style.INK, Style.INK);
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

    /** Grid points, with room round the outermost. */
    private static RetinaSketch onGrid(Region points, String caption) {
        Rectangle2D view = RetinaSketch.area(points);
        double half = Math.max(2, Math.max(points.width(), points.height()) - 1) / 1.6;
        view.setFrame(view.getCenterX() - half, view.getCenterY() - half, 2 * half, 2 * half);
        RetinaSketch sketch = new RetinaSketch(view, caption);
        if (points.size().area() <= MOST_DOTS) {
            points.placesFor(new Size(1, 1)).forEach(at -> sketch.symbol(at, DOT, Color.LIGHT_GRAY, Color.LIGHT_GRAY));
        }
        return sketch;
    }
}
