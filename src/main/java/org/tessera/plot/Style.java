package org.tessera.plot;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.FontFormatException;
import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.DecimalFormat;
import java.text.DecimalFormatSymbols;
import java.text.NumberFormat;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.stream.DoubleStream;
import org.jfree.chart.JFreeChart;
import org.jfree.chart.annotations.AbstractXYAnnotation;
import org.jfree.chart.axis.Axis;
import org.jfree.chart.axis.AxisSpace;
import org.jfree.chart.axis.NumberAxis;
import org.jfree.chart.axis.ValueAxis;
import org.jfree.chart.plot.Plot;
import org.jfree.chart.plot.PlotRenderingInfo;
import org.jfree.chart.plot.XYPlot;
import org.jfree.chart.renderer.xy.StandardXYBarPainter;
import org.jfree.chart.renderer.xy.XYBarRenderer;
import org.jfree.chart.renderer.xy.XYItemRenderer;
import org.jfree.chart.renderer.xy.XYLineAndShapeRenderer;
import org.jfree.chart.title.TextTitle;
import org.jfree.chart.ui.RectangleInsets;
import org.jfree.data.Range;
import org.jfree.data.xy.XYDataset;
import org.jspecify.annotations.Nullable;

/** The look that all figures share. Sizes are in points. */
final class Style {
    static final Color INK = new Color(0x222222);
    static final Color FAINT = new Color(0xE2E2E2);
    static final Font TEXT = loadFont().deriveFont(10f);
    static final Font SMALL = TEXT.deriveFont(9f);
    static final Font HEADING = TEXT.deriveFont(11f);
    static final Font TITLE = TEXT.deriveFont(13f);
    static final BasicStroke HAIRLINE = new BasicStroke(0.6f);

    /** Okabe and Ito's colours, which people with any kind of colour vision can tell apart; then Tol's. */
    private static final List<Integer> SERIES = List.of(
            0x0072B2, 0xD55E00, 0x009E73, 0xCC79A7, 0xE69F00, 0x56B4E9, 0x000000, 0x999999, 0x882255, 0x999933,
            0x332288);

    private Style() {}

    static Color series(int index) {
        return new Color(SERIES.get(index % SERIES.size()));
    }

    static NumberFormat numbers() {
        return new DecimalFormat("#,##0.##########", DecimalFormatSymbols.getInstance(Locale.ROOT));
    }

    static NumberAxis numberAxis(String label) {
        NumberAxis axis = styled(new NumberAxis(label));
        axis.setNumberFormatOverride(numbers());
        return axis;
    }

    /** Gives an axis room round values that are all the same, where it would have no length. */
    static void spread(ValueAxis axis, DoubleStream values) {
        DoubleSummaryStatistics span = values.filter(Double::isFinite).summaryStatistics();
        if (axis.isAutoRange() && span.getMin() == span.getMax()) {
            double only = span.getMin();
            axis.setRange(
                    only == 0
                            ? new Range(-1, 1)
                            : new Range(Math.min(only / 2, 2 * only), Math.max(only / 2, 2 * only)));
        }
    }

    static <A extends Axis> A styled(A axis) {
        axis.setLabelFont(TEXT);
        axis.setTickLabelFont(SMALL);
        axis.setLabelPaint(INK);
        axis.setTickLabelPaint(INK);
        axis.setAxisLinePaint(INK);
        axis.setTickMarkPaint(INK);
        return axis;
    }

    /** A plot with faint lines across it, at the values. */
    static XYPlot plot(@Nullable XYDataset data, ValueAxis across, ValueAxis values, XYItemRenderer renderer) {
        XYPlot plot = new XYPlot(data, across, values, renderer);
        plot.setDomainGridlinesVisible(false);
        plot.setRangeGridlinePaint(FAINT);
        plot.setRangeGridlineStroke(HAIRLINE);
        return plot;
    }

    /** An empty plot with no grid, which lines up with others whatever the width of their numbers. */
    static XYPlot bare(ValueAxis across, ValueAxis up, int axisSpace) {
        XYPlot plot = plot(null, across, up, new XYLineAndShapeRenderer(true, false));
        plot.setRangeGridlinesVisible(false);
        AxisSpace left = new AxisSpace();
        left.setLeft(axisSpace);
        plot.setFixedRangeAxisSpace(left);
        return plot;
    }

    /** Lets a panel draw over the area between a plot's axes. */
    @SuppressWarnings("serial") // Charts are never serialised.
    static void overlay(XYPlot plot, Panel panel) {
        plot.addAnnotation(new AbstractXYAnnotation() {
            @Override
            public void draw(
                    Graphics2D graphics,
                    XYPlot on,
                    Rectangle2D area,
                    ValueAxis x,
                    ValueAxis y,
                    int renderer,
                    PlotRenderingInfo info) {
                panel.draw(graphics, area);
            }
        });
    }

    static XYBarRenderer bars(Color colour) {
        XYBarRenderer bars = new XYBarRenderer();
        bars.setBarPainter(new StandardXYBarPainter());
        bars.setShadowVisible(false);
        bars.setSeriesPaint(0, colour);
        return bars;
    }

    static BasicStroke line(float width) {
        return new BasicStroke(width, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND);
    }

    static BasicStroke dashed(float width) {
        return new BasicStroke(width, BasicStroke.CAP_BUTT, BasicStroke.JOIN_ROUND, 1, new float[] {3, 2}, 0);
    }

    static JFreeChart chart(String title, Plot plot, boolean legend) {
        plot.setBackgroundPaint(Color.WHITE);
        plot.setOutlineVisible(false);
        JFreeChart chart = new JFreeChart(null, HEADING, plot, legend);
        chart.setBackgroundPaint(null);
        chart.setPadding(new RectangleInsets(2, 0, 2, 4));
        if (!title.isEmpty()) {
            chart.setTitle(new TextTitle(title, HEADING));
            chart.getTitle().setPaint(INK);
        }
        if (legend) {
            chart.getLegend().setItemFont(TEXT);
            chart.getLegend().setItemLabelPadding(new RectangleInsets(2, 3, 2, 10));
        }
        return chart;
    }

    private static Font loadFont() {
        System.getProperties().putIfAbsent("java.awt.headless", "true");
        try (InputStream font = Style.class.getResourceAsStream("/net/sf/jasperreports/fonts/dejavu/DejaVuSans.ttf")) {
            // Java will not start its font system on a machine with no fonts, unless it is given a list of its own.
            Path noFonts = Files.createTempFile("tessera-fonts", ".properties");
            noFonts.toFile().deleteOnExit();
            Files.writeString(noFonts, "version=1\nsequence.allfonts=default\n");
            System.getProperties().putIfAbsent("sun.awt.fontconfig", noFonts.toString());
            return Font.createFont(Font.TRUETYPE_FONT, font);
        } catch (IOException | FontFormatException e) {
            throw new IllegalStateException("the font for figures did not load", e);
        }
    }
}
