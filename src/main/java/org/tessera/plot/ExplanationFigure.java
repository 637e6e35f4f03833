package org.tessera.plot;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.tessera.conjunction.Recognition;
import org.tessera.core.Position;
import org.tessera.core.Region;
import org.tessera.core.Size;
import org.tessera.fragment.Library;
import org.tessera.fragment.LineFragment;
import org.tessera.network.Explanation;
import org.tessera.network.Explanation.Support;
import org.tessera.network.Trial;
import org.tessera.stimulus.LineShape;
import org.tessera.stimulus.Pattern;
import org.tessera.stimulus.Picture;
import org.tessera.stimulus.Segment;

/** The fragments that supported an answer, drawn where they matched, in the manner of Figure 2. */
public final class ExplanationFigure {
    private static final int SHOWN = 10;
    private static final int COLUMNS = 6;
    private static final int CAPTION = 16;
    private static final int MARGIN = 6;

    private final Trial trial;

    /** The part of the retina that is drawn: the stimulus, and any fragments that overhang it. */
    private final Region view;

    /** How much taller than wide a position is drawn, so that a crop has its own shape again. */
    private final double tallness;

    private ExplanationFigure(Trial trial, Size given, List<Support> shown) {
        this.trial = trial;
        Size seen = trial.stimulus().pattern().size();
        tallness = (double) given.height() * seen.width() / seen.height() / given.width();
        Rectangle2D all =
                Raster.scaled(Region.of(trial.at(), trial.stimulus().pattern().size()), 1);
        shown.forEach(support -> all.add(Raster.scaled(extent(support), 1)));
        view = new Region((int) all.getX(), (int) all.getY(), (int) all.getWidth(), (int) all.getHeight());
    }

    /** The stimulus, its strongest supports together, and then each in turn. */
    public static Figure of(Explanation explanation) {
        List<Support> shown = explanation.supports().stream().limit(SHOWN).toList();
        ExplanationFigure figure = new ExplanationFigure(explanation.seen(), explanation.given(), shown);
        List<Support> largestFirst = shown.stream()
                .sorted(Comparator.comparingInt(support -> -extent(support).width()))
                .toList();
        List<Panel> panels = new ArrayList<>();
        panels.add(figure.panel("the stimulus", 0, List.of()));
        panels.add(figure.panel("these together", 1, largestFirst));
        for (Support support : shown) {
            String caption = String.format(
                    Locale.ROOT, "%s %d: %.1f%%", support.stage().plan().name(), support.type(), 100 * support.share());
            panels.add(figure.panel(caption, 0.6f, List.of(support)));
        }
        Recognition answer = explanation.answer();
        String title = answer.label().isEmpty()
                ? "No unit responds"
                : String.format(Locale.ROOT, "Why '%s' responds with %.2f", answer.label(), answer.score());
        int height =
                Math.max(40, Math.min(170, (int) (124 * figure.tallness * figure.view.height() / figure.view.width())));
        return Figure.grid(title, panels, Math.min(COLUMNS, panels.size()), 136, height + CAPTION + 2 * MARGIN)
                .captioned("The fragments that add most to the unit's drive, where they matched, with their shares.");
    }

    /** The stimulus under a white veil, which at 1 hides it, and fragments over that. */
    private Panel panel(String caption, float veil, List<Support> supports) {
        return (graphics, area) -> {
            Lettering.caption(graphics, caption, area);
            double cell = Math.min(
                    (area.getWidth() - 2 * MARGIN) / view.width(),
                    (area.getHeight() - CAPTION - MARGIN) / view.height() / tallness);
            graphics.translate(
                    area.getCenterX() - cell * (view.x() + view.width() / 2.0),
                    area.getY() + MARGIN - tallness * cell * view.y());
            graphics.scale(1, tallness);
            Pattern pattern = trial.stimulus().pattern();
            Rectangle2D frame = Raster.scaled(Region.of(trial.at(), pattern.size()), cell);
            if (pattern instanceof LineShape shape) {
                graphics.setPaint(Style.INK);
                shape.segments()
                        .forEach(segment -> line(
                                graphics,
                                segment.shifted(trial.at().x(), trial.at().y()),
                                cell));
            } else {
                Raster.grey(graphics, frame, (Picture) pattern);
            }
            graphics.setPaint(new Color(1, 1, 1, veil));
            graphics.fill(frame);
            graphics.setPaint(Color.GRAY);
            graphics.setStroke(Style.HAIRLINE);
            graphics.draw(frame);
            supports.forEach(support -> fragment(graphics, support, cell));
        };
    }

    private static void fragment(Graphics2D graphics, Support support, double cell) {
        Library library = support.stage().f1().library();
        Rectangle2D extent = Raster.scaled(extent(support), cell);
        library.picture(support.type()).ifPresent(picture -> Raster.grey(graphics, extent, picture));
        graphics.setPaint(Style.series(1));
        Optional<LineFragment> lines = library.lines(support.type());
        if (lines.isPresent()) {
            LineFragment pair = lines.get();
            Position at = support.at();
            Stream.of(pair.first(), pair.second())
                    .forEach(arm ->
                            line(graphics, new Segment(at.x(), at.y(), at.x() + arm.dx(), at.y() + arm.dy()), cell));
        } else {
            graphics.setStroke(new BasicStroke(1));
            graphics.draw(extent);
        }
    }

    /** A stacked stage's fragment has no picture of its own, so only its place is marked. */
    private static Region extent(Support support) {
        int side = support.stage().f1().library().side(support.type());
        return new Region(support.at().x() - side / 2, support.at().y() - side / 2, side, side);
    }

    private static void line(Graphics2D graphics, Segment line, double cell) {
        graphics.setStroke(new BasicStroke(2.2f, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
        graphics.draw(Raster.scaled(line, cell));
    }
}
