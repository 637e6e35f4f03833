package org.tessera.plot;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jfree.chart.LegendItem;
import org.jfree.chart.axis.NumberAxis;
import org.jfree.chart.plot.XYPlot;
import org.jfree.chart.renderer.xy.XYBarRenderer;
import org.jfree.chart.renderer.xy.XYErrorRenderer;
import org.jfree.data.xy.XYIntervalSeries;
import org.jfree.data.xy.XYIntervalSeriesCollection;
import org.tessera.core.Size;
import org.tessera.io.Table;

/**
 * Some units' responses to several stimuli: bars over a drawing of each stimulus, with whiskers over an interval.
 *
 * @param stimuli their drawings, from left to right
 */
record TuningBars(Axes axes, List<Panel> stimuli) implements Panel {
    private static final int BODY = 70;
    private static final int LARGEST_DRAWING = 56;

    /** The share of a stimulus's place that its bars fill. */
    private static final double FILLED = 0.6;

    /** Adds them to a figure, from the columns number, unit, response, low and high, and the {@link Insets}. */
    static Figure under(Figure figure, Table responses, Table insets) {
        Map<String, Table> drawn = insets.groupBy("number");
        List<String> numbers = responses.texts("number").stream()
                .distinct()
                .filter(drawn::containsKey)
                .toList();
        if (numbers.isEmpty()) {
            return figure;
        }
        XYIntervalSeriesCollection marks = new XYIntervalSeriesCollection();
        XYBarRenderer bars = Style.bars(Style.INK);
        List<LegendItem> key = new ArrayList<>();
        Map<String, Table> units = responses.groupBy("unit");
        double thickness = FILLED / units.size();
        units.forEach((unit, rows) -> {
            List<String> own = rows.texts("number");
            double offset = (key.size() + 0.5) * thickness - FILLED / 2;
            XYIntervalSeries series = new XYIntervalSeries(unit);
            for (Curve.Point bar : Curve.points(rows, row -> numbers.indexOf(own.get(row)), "response")) {
                double x = bar.x() + offset;
                series.add(x, x - thickness / 2, x + thickness / 2, bar.y(), bar.low(), bar.high());
            }
            marks.addSeries(series);
            Color colour = Style.series(key.isEmpty() ? 5 : 3 + key.size());
            bars.setSeriesPaint(key.size(), colour);
            key.add(new LegendItem(unit, colour));
        });
        XYErrorRenderer whiskers = new XYErrorRenderer();
        whiskers.setDrawXError(false);
        whiskers.setDefaultShapesVisible(false);
        whiskers.setErrorPaint(Style.INK);
        whiskers.setErrorStroke(Style.HAIRLINE);
        NumberAxis heights = Style.axis(
                "Response",
                0,
                1.03 * new Span(0, 1).upTo(responses.numbers("high")).high());
        XYPlot plot = Style.plot(marks, Style.axis("", -0.5, numbers.size() - 0.5), heights, whiskers);
        plot.setDataset(1, marks);
        plot.setRenderer(1, bars);
        List<Panel> stimuli = numbers.stream()
                .map(number -> Drawing.of(
                        Insets.stimulus(insets.where("number", number)).pattern(), ""))
                .toList();
        Axes axes = Axes.of(plot, Ruler.NONE, Ruler.of(heights, Ruler.Scale.LINEAR));
        return figure.over(new TuningBars(axes, stimuli)).over(new Legend(key));
    }

    @Override
    public double height(Size aim, double width) {
        return axes.trimmings(width) + BODY + side(width);
    }

    @Override
    public void draw(Graphics2D graphics, Rectangle2D area) {
        double side = side(area.getWidth());
        Rectangle2D above = new Rectangle2D.Double(area.getX(), area.getY(), area.getWidth(), area.getHeight() - side);
        axes.draw(graphics, above);
        Rectangle2D data = axes.inside(above);
        double each = data.getWidth() / stimuli.size();
        for (int k = 0; k < stimuli.size(); k++) {
            stimuli.get(k)
                    .draw(graphics, new Rectangle2D.Double(data.getX() + k * each, data.getMaxY() + 1, each, side));
        }
    }

    private double side(double width) {
        return Math.min(LARGEST_DRAWING, 0.85 * width / stimuli.size());
    }
}
