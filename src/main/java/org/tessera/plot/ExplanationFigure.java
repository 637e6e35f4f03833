package org.tessera.plot;

import java.awt.Color;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import org.tessera.conjunction.Recognition;
import org.tessera.core.Region;
import org.tessera.core.Size;
import org.tessera.fragment.Library;
import org.tessera.network.Explanation;
import org.tessera.network.Explanation.Support;
import org.tessera.network.Trial;
import org.tessera.plot.SketchMark.MarkForm;
import org.tessera.stimulus.LineShape;
import org.tessera.stimulus.Pattern;
import org.tessera.stimulus.Picture;

/** The fragments that supported an answer, drawn where they matched, in the manner of Figure 2. */
public final class ExplanationFigure {
    private static final int SHOWN = 10;
    private static final int COLUMNS = 6;
    private static final double LINE = 2.2;

    private final Trial trial;

    /** The part of the retina that is drawn: the stimulus, and any fragments that overhang it. */
    private final Rectangle2D view;

    /** How much taller than wide a position is drawn, so that a crop has its own shape again. */
    private final double tallness;

    private ExplanationFigure(Trial trial, Size given, List<Support> shown) {
        this.trial = trial;
        Size seen = trial.stimulus().pattern().size();
        tallness = (double) given.height() * seen.width() / seen.height() / given.width();
        view = RetinaSketch.area(Region.of(trial.at(), seen));
        shown.forEach(support -> view.add(RetinaSketch.area(extent(support))));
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
        int height = Math.max(
                40, Math.min(170, (int) (124 * figure.tallness * figure.view.getHeight() / figure.view.getWidth())));
        return Figure.grid(
                        title,
                        panels,
                        Math.min(COLUMNS, panels.size()),
                        136,
                        height + RetinaSketch.CAPTION + 2 * RetinaSketch.MARGIN)
                .captioned("The fragments that add most to the unit's drive, where they matched, with their shares.");
    }

    /** Draws fragments over the stimulus, which is faded by {@code veil}: not at all at 0, and wholly at 1. */
    private Panel panel(String caption, float veil, List<Support> supports) {
        RetinaSketch sketch = RetinaSketch.of(view, caption).stretched(tallness);
        Pattern pattern = trial.stimulus().pattern();
        Region frame = Region.of(trial.at(), pattern.size());
        sketch = pattern instanceof LineShape shape
                ? sketch.lines(shape.segments(), trial.at(), Style.INK, LINE)
                : sketch.picture((Picture) pattern, frame);
        sketch = sketch.with(MarkForm.FILLED_BOX, frame, new Color(1, 1, 1, veil), 0)
                .frame(frame);
        for (Support support : supports) {
            sketch = with(sketch, support);
        }
        return sketch;
    }

    private static RetinaSketch with(RetinaSketch sketch, Support support) {
        Library library = support.stage().f1().library();
        return library.lines(support.type())
                .map(pair -> sketch.lines(Drawing.segments(pair), support.at(), Style.series(1), LINE))
                .orElseGet(() -> library.picture(support.type())
                        .map(picture -> sketch.picture(picture, extent(support)))
                        .orElse(sketch)
                        .with(MarkForm.BOX, extent(support), Style.series(1), 1));
    }

    /** A stacked stage's fragment has no picture of its own, so only its place is marked. */
    private static Region extent(Support support) {
        int side = support.side();
        return new Region(support.at().x() - side / 2, support.at().y() - side / 2, side, side);
    }
}
