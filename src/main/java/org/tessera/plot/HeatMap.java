package org.tessera.plot;

import static org.tessera.core.InputException.require;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import org.jfree.chart.annotations.AbstractXYAnnotation;
import org.jfree.chart.axis.AxisSpace;
import org.jfree.chart.axis.NumberAxis;
import org.jfree.chart.axis.NumberTickUnit;
import org.jfree.chart.axis.ValueAxis;
import org.jfree.chart.plot.PlotRenderingInfo;
import org.jfree.chart.plot.XYPlot;
import org.jfree.chart.renderer.xy.XYLineAndShapeRenderer;
import org.jfree.chart.ui.RectangleInsets;
import org.tessera.core.Position;
import org.tessera.core.Size;
import org.tessera.io.Table;

/** A value at each position of the retina, with row 0 at the top. */
final class HeatMap implements Panel {
    private static final int AXIS_SPACE = 38;

    private final String title;
    private final Size size;
    private final double[] values;
    private final ColourScale scale;
    private final List<Position> rings = new ArrayList<>();

    /** A map of a table's rows, each with {@code x}, {@code y} and a value. Positions with no row are grey. */
    HeatMap(String title, Table table, String valueColumn, ColourScale scale) {
        this.title = title;
        this.scale = scale;
        double[] x = table.numbers("x");
        double[] y = table.numbers("y");
        double[] given = table.numbers(valueColumn);
        require(
                DoubleStream.concat(Arrays.stream(x), Arrays.stream(y)).allMatch(at -> at >= 0 && at == Math.rint(at)),
                "x and y must be whole numbers, from 0");
        size = new Size(
                (int) Arrays.stream(x).max().orElse(0) + 1,
                (int) Arrays.stream(y).max().orElse(0) + 1);
        values = new double[size.area()];
        Arrays.fill(values, Double.NaN);
        for (int k = 0; k < given.length; k++) {
            values[((int) y[k]) * size.width() + (int) x[k]] = given[k];
        }
    }

    /** Marks a position, such as the taught place, with a ring. */
    public HeatMap ring(Position at) {
        rings.add(at);
        return this;
    }

    @Override
    public void draw(Graphics2D graphics, Rectangle2D area) {
        NumberAxis rows = axis("y (positions)", size.height());
        rows.setInverted(true);
        XYPlot plot = new XYPlot(null, axis("x (positions)", size.width()), rows, new XYLineAndShapeRenderer());
        plot.setDomainGridlinesVisible(false);
        plot.setRangeGridlinesVisible(false);
        plot.setAxisOffset(RectangleInsets.ZERO_INSETS);
        AxisSpace left = new AxisSpace();
        left.setLeft(AXIS_SPACE);
        plot.setFixedRangeAxisSpace(left);
        plot.addAnnotation(new Cells());
        Style.chart(title, plot, false).draw(graphics, area);
    }

    private static NumberAxis axis(String label, int positions) {
        NumberAxis axis = Style.numberAxis(label);
        axis.setRange(-0.5, positions - 0.5);
        int step = (int) NumberAxis.createIntegerTickUnits()
                .getCeilingTickUnit(positions / 5.0)
                .getSize();
        axis.setTickUnit(new NumberTickUnit(step));
        return axis;
    }

    /** JFreeChart's block renderer would put every cell in the SVG, with seams between them. */
    @SuppressWarnings("serial") // Charts are never serialised.
    private final class Cells extends AbstractXYAnnotation {
        @Override
        public void draw(
                Graphics2D graphics,
                XYPlot plot,
                Rectangle2D area,
                ValueAxis columns,
                ValueAxis rows,
                int renderer,
                PlotRenderingInfo info) {
            Raster.fill(graphics, area, size, index -> scale.colour(values[index]));
            for (Position at : rings) {
                Ellipse2D ring = new Ellipse2D.Double(
                        columns.valueToJava2D(at.x(), area, plot.getDomainAxisEdge()) - 5,
                        rows.valueToJava2D(at.y(), area, plot.getRangeAxisEdge()) - 5,
                        10,
                        10);
                graphics.setPaint(Color.WHITE);
                graphics.setStroke(new BasicStroke(2.8f));
                graphics.draw(ring);
                graphics.setPaint(Style.series(1));
                graphics.setStroke(new BasicStroke(1.4f));
                graphics.draw(ring);
            }
        }
    }
}
