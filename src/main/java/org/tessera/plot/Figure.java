package org.tessera.plot;

import static org.tessera.core.InputException.require;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.apache.commons.collections4.ListUtils;
import org.jfree.chart.LegendItem;
import org.tessera.core.Size;

/**
 * A title over rows of panels. It is laid out only when it is drawn, for the screen or for a {@link Print}.
 *
 * @param rows each starts a new line, and wraps if it is too long
 * @param columns the most panels on a line
 * @param aim the size of a panel, in points, where there is room
 * @param foot panels as wide as the figure, under the others, such as a key
 * @param caption what a reader of the report should know about the figure, in plain text; it is not drawn
 */
public record Figure(String title, List<List<Panel>> rows, int columns, Size aim, List<Panel> foot, String caption) {
    public static final int PIXELS_PER_POINT = 2;

    private static final long MOST_POINTS = 25_000_000;
    private static final List<List<Panel>> NOTHING =
            List.of(List.of((graphics, area) -> Lettering.wrapped("No rows to draw", Style.TEXT, area.getWidth())
                    .centre(graphics, area.getCenterX(), area.getCenterY(), area)));

    public Figure {
        rows = rows.stream().filter(row -> !row.isEmpty()).map(List::copyOf).toList();
        if (rows.isEmpty()) {
            // A table may have been filtered until nothing is left of this figure.
            rows = NOTHING;
        }
        columns = Math.max(
                1, Math.min(columns, rows.stream().mapToInt(List::size).max().orElseThrow()));
        long panels = rows.stream().mapToInt(List::size).sum();
        require(panels * aim.area() <= MOST_POINTS, "a figure of %,d panels is too large to draw", panels);
    }

    /** The rows of several figures, one above another, with the title and the sizes of the first that has any. */
    static Figure stacked(List<Figure> parts) {
        require(!parts.isEmpty(), "rows: the list is empty");
        List<Figure> drawn =
                parts.stream().filter(part -> !part.rows.equals(NOTHING)).toList();
        Figure first = drawn.isEmpty() ? parts.get(0) : drawn.get(0);
        List<LegendItem> named = new ArrayList<>();
        Set<Panel> others = new LinkedHashSet<>();
        for (Panel key : drawn.stream().flatMap(part -> part.foot.stream()).toList()) {
            if (key instanceof Legend legend) {
                named.addAll(legend.items());
            } else {
                others.add(key);
            }
        }
        return new Figure(
                        first.title,
                        drawn.stream().flatMap(part -> part.rows.stream()).toList(),
                        drawn.stream().mapToInt(Figure::columns).max().orElse(1),
                        first.aim,
                        List.copyOf(others),
                        first.caption)
                .over(new Legend(named));
    }

    public static Figure grid(String title, List<? extends Panel> panels, int columns, int width, int height) {
        return new Figure(title, List.of(List.copyOf(panels)), columns, new Size(width, height), List.of(), "");
    }

    /** The panels of all the rows, in order. */
    public List<Panel> panels() {
        return rows.stream().flatMap(List::stream).toList();
    }

    /** This figure with one more panel at its foot. */
    Figure over(Panel wide) {
        return new Figure(title, rows, columns, aim, ListUtils.union(foot, List.of(wide)), caption);
    }

    Figure sized(Size panel) {
        return new Figure(title, rows, columns, panel, foot, caption);
    }

    public Figure titled(String text) {
        return new Figure(text, rows, columns, aim, foot, caption);
    }

    public Figure captioned(String text) {
        return new Figure(title, rows, columns, aim, foot, text);
    }

    /** With degrees on every axis that is in pixels. */
    Figure inDegrees(double pixelsPerDegree) {
        List<List<Panel>> turned = rows.stream()
                .map(row -> row.stream()
                        .map(panel -> panel instanceof Axes axes ? axes.inDegrees(pixelsPerDegree) : panel)
                        .toList())
                .toList();
        return new Figure(title, turned, columns, aim, foot, caption);
    }

    /** Writes {@code name.png} and {@code name.svg} into a folder. */
    public void save(Path folder, String name) throws IOException {
        Files.createDirectories(folder);
        Files.write(folder.resolve(name + ".png"), png());
        Files.write(folder.resolve(name + ".svg"), svg());
    }

    /** A PNG file, with {@link #PIXELS_PER_POINT} pixels to a point. */
    public byte[] png() throws IOException {
        return Bitmaps.png(
                Bitmaps.of(FigureLayout.of(this), PIXELS_PER_POINT), PIXELS_PER_POINT * Print.POINTS_PER_INCH);
    }

    public byte[] svg() throws IOException {
        return Svg.of(FigureLayout.of(this), 1);
    }
}
