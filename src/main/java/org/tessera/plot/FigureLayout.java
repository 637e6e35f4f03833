package org.tessera.plot;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.Line2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.collections4.ListUtils;

/**
 * Where each part of a figure goes at some width. Its unit is that of {@link Style}, in which the smallest text is 9
 * high; a format may scale it as a whole.
 */
final class FigureLayout {
    private static final int MARGIN = 4;
    private static final int GAP = 6;

    /** A figure is made no wider than this for the sake of its title. */
    private static final int WIDEST_TITLE = 560;

    /** A panel grows to this many times its aim, to fill a wide page. */
    private static final double MOST_GROWTH = 1.3;

    private record Slot(Panel panel, Rectangle2D area) {}

    private final Figure figure;
    private final double width;
    private final List<Slot> placed = new ArrayList<>();
    private double height = MARGIN;

    private FigureLayout(Figure figure, double width, double growth) {
        this.figure = figure;
        this.width = width;
        double room = width - 2 * MARGIN;
        Lettering title = Lettering.wrapped(figure.title(), Style.TITLE, room);
        if (title.height() > 0) {
            addWide((graphics, area) -> title.centre(graphics, area.getCenterX(), area.getY(), area), title.height());
            height += GAP;
        }
        int columns = columns(room);
        double each = Math.min(room / columns, growth * figure.aim().width());
        for (int k = 0; k < figure.rows().size(); k++) {
            List<Panel> row = figure.rows().get(k);
            if (columns < figure.columns()) {
                // Once rows wrap, blank cells align nothing, and a line is needed to show where each row starts.
                row = row.stream().filter(panel -> !panel.equals(Panel.EMPTY)).toList();
                if (k > 0) {
                    addWide(FigureLayout::rule, GAP);
                }
            }
            ListUtils.partition(row, columns).forEach(line -> addLine(line, (width - columns * each) / 2, each));
        }
        figure.foot().forEach(wide -> addWide(wide, wide.height(figure.aim(), room)));
        height = Math.ceil(height + MARGIN);
    }

    /** The layout for a screen, in which each panel has its preferred width. */
    static FigureLayout of(Figure figure) {
        double title = Math.min(
                WIDEST_TITLE, Lettering.line(figure.title(), Style.TITLE).width());
        return new FigureLayout(
                figure, Math.ceil(Math.max(figure.columns() * figure.aim().width(), title)) + 2 * MARGIN, 1);
    }

    static FigureLayout of(Figure figure, double width) {
        return new FigureLayout(figure, width, MOST_GROWTH);
    }

    double width() {
        return width;
    }

    double height() {
        return height;
    }

    /** All that is drawn goes through here, whatever the format. */
    void draw(Graphics2D graphics) {
        graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        graphics.setRenderingHint(RenderingHints.KEY_FRACTIONALMETRICS, RenderingHints.VALUE_FRACTIONALMETRICS_ON);
        graphics.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        graphics.setRenderingHint(
                RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_NEAREST_NEIGHBOR);
        graphics.setFont(Style.TEXT);
        graphics.setPaint(Color.WHITE);
        graphics.fill(new Rectangle2D.Double(0, 0, width + 1, height + 1));
        for (Slot one : placed) {
            Graphics2D own = (Graphics2D) graphics.create();
            one.panel.draw(own, one.area);
            own.dispose();
        }
    }

    /** The number of panels on a line: as many as fit, or fewer if that splits a row more evenly. */
    private int columns(double room) {
        double least = figure.panels().stream()
                .filter(panel -> !panel.equals(Panel.EMPTY))
                .mapToDouble(panel -> Math.min(figure.aim().width(), panel.leastWidth(figure.aim())))
                .max()
                .orElse(1);
        int fit = Math.max(1, Math.min(figure.columns(), (int) (room / least)));
        int longest = figure.rows().stream().mapToInt(List::size).max().orElseThrow();
        int lines = (longest + fit - 1) / fit;
        return longest > figure.columns() ? fit : (longest + lines - 1) / lines;
    }

    private void addLine(List<Panel> line, double left, double each) {
        double titles = line.stream()
                .mapToDouble(panel -> panel.titleHeight(each))
                .max()
                .orElse(0);
        double top = height;
        for (int k = 0; k < line.size(); k++) {
            Panel panel = line.get(k);
            Rectangle2D area = new Rectangle2D.Double(
                    left + k * each, top + titles - panel.titleHeight(each), each, panel.height(figure.aim(), each));
            placed.add(new Slot(panel, area));
            height = Math.max(height, area.getMaxY());
        }
    }

    private void addWide(Panel panel, double tall) {
        placed.add(new Slot(panel, new Rectangle2D.Double(MARGIN, height, width - 2 * MARGIN, tall)));
        height += tall;
    }

    private static void rule(Graphics2D graphics, Rectangle2D area) {
        graphics.setPaint(Color.LIGHT_GRAY);
        graphics.setStroke(Style.HAIRLINE);
        graphics.draw(new Line2D.Double(area.getX(), area.getCenterY() - 1, area.getMaxX(), area.getCenterY() - 1));
    }
}
