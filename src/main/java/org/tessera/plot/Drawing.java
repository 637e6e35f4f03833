package org.tessera.plot;

import java.awt.Color;
import java.awt.Rectangle;
import java.awt.geom.Rectangle2D;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.tessera.core.Position;
import org.tessera.core.Region;
import org.tessera.core.Size;
import org.tessera.fragment.LineFragment;
import org.tessera.fragment.LineFragment.Arm;
import org.tessera.fragment.LineFragment.End;
import org.tessera.plot.SketchMark.MarkForm;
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
    private static final double LINE = 1.8;

    private Drawing() {}

    /** A contact sheet. */
    public static Figure sheet(String title, List<Panel> drawings, int columns) {
        return new Rows(columns).add(drawings).figure(title);
    }

    /** A line shape on its grid of points, or a picture in a frame. */
    public static Panel of(Pattern pattern, String caption) {
        Region whole = Region.of(pattern.size());
        return pattern instanceof LineShape shape
                ? onGrid(whole, caption).lines(shape.segments(), ORIGIN, Style.INK, LINE)
                : RetinaSketch.of(RetinaSketch.area(whole), caption)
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
        for (Arm arm : arms) {
            sketch = mark(sketch, new Position(arm.dx(), arm.dy()), arm.end());
        }
        return fragment.branching() ? mark(sketch, ORIGIN, End.JUNCTION) : sketch;
    }

    /** The places, row by row, at which a pool has synapses, with any picture of its fragment in the corner. */
    public static Panel synapses(Size retina, BitSet places, Optional<Picture> fragment, String caption) {
        float[] greys = new float[retina.area()];
        Arrays.fill(greys, 1);
        places.stream().forEach(place -> greys[place] = 0);
        Region whole = Region.of(retina);
        RetinaSketch sketch = RetinaSketch.of(RetinaSketch.area(whole), caption)
                .with(SketchMark.of(new Picture(retina, greys), whole, Style.series(0)))
                .frame(whole);
        int side = Math.max(1, Math.min(retina.width(), retina.height()) / 5);
        Region corner = new Region(0, 0, side, side);
        return fragment.map(picture -> sketch.picture(picture, corner).frame(corner))
                .orElse(sketch);
    }

    /** A fragment that has no picture, as the numbers of any pools that make it up. */
    static Panel unpictured(int[] parts, String caption) {
        Region frame = new Region(0, 0, 1, 1);
        String pools = Arrays.stream(parts).mapToObj(Integer::toString).collect(Collectors.joining(", "));
        return RetinaSketch.of(RetinaSketch.area(frame), caption)
                .frame(frame)
                .with(SketchMark.of(
                        MarkForm.WORDS,
                        RetinaSketch.area(frame),
                        Style.INK,
                        0,
                        parts.length == 0 ? "has no picture" : "pools " + pools));
    }

    /** A fragment's two arms, from its shared point. */
    static List<Segment> segments(LineFragment fragment) {
        return Stream.of(fragment.first(), fragment.second())
                .map(arm -> new Segment(0, 0, arm.dx(), arm.dy()))
                .toList();
    }

    private static RetinaSketch mark(RetinaSketch sketch, Position at, End end) {
        MarkForm symbol = switch (end) {
            case FREE -> MarkForm.RING;
            case JOINED, JUNCTION -> MarkForm.DISC;
            case STRAIGHT -> MarkForm.DIAMOND;
            case CORNER -> MarkForm.SQUARE;
        };
        return sketch.with(symbol, Region.of(at, new Size(1, 1)), Style.INK, 1);
    }

    /** A copy of a picture that is small enough to draw, made by skipping pixels, with its greys clipped to 0 to 1. */
    static Picture thumbnail(Picture picture) {
        Size size = picture.size();
        int step = (size.longerSide() + LONGEST_SIDE - 1) / LONGEST_SIDE;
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
        RetinaSketch sketch = RetinaSketch.of(view, caption);
        return points.size().area() <= MOST_DOTS ? sketch.with(MarkForm.DOT, points, Color.LIGHT_GRAY, 1) : sketch;
    }
}
