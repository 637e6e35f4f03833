package org.tessera.plot;

import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.tessera.core.Key;
import org.tessera.core.Parameters;
import org.tessera.core.Size;

/** A figure of drawings as data, so that a result can keep it, and lay it out again for any page. */
public record Sketches(
        @Key(means = "what stands over it") String title,
        @Key(means = "the most drawings on a line") int columns,
        @Key(means = "of a drawing, in points") Size size,
        @Key(means = "lists of drawings") List<List<RetinaSketch>> rows) {
    private static final RetinaSketch BLANK = RetinaSketch.of(new Rectangle2D.Double(0, 0, 1, 1), "");

    /** A figure as a tree of maps and lists, unless it has a panel that a program draws for itself. */
    public static Optional<Map<String, Object>> write(Figure figure) {
        if (!figure.foot().isEmpty()
                || !figure.panels().stream()
                        .allMatch(panel -> panel instanceof RetinaSketch || panel.equals(Panel.EMPTY))) {
            return Optional.empty();
        }
        List<List<RetinaSketch>> rows = figure.rows().stream()
                .map(row -> row.stream()
                        .map(panel -> panel instanceof RetinaSketch sketch ? sketch : BLANK)
                        .toList())
                .toList();
        return Optional.of(Parameters.write(new Sketches(figure.title(), figure.columns(), figure.aim(), rows)));
    }

    /** The figure that was written. */
    public static Figure read(Map<?, ?> tree) {
        Sketches kept = Parameters.read(tree, Sketches.class);
        List<List<Panel>> rows = kept.rows.stream()
                .map(row -> row.stream()
                        .map(sketch -> sketch.equals(BLANK) ? Panel.EMPTY : sketch)
                        .toList())
                .toList();
        return new Figure(kept.title, rows, kept.columns, kept.size, List.of(), "");
    }
}
