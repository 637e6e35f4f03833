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
import org.apache.commons.io.IOUtils;
import org.apache.fontbox.ttf.TTFParser;
import org.apache.fontbox.ttf.TrueTypeFont;
import org.apache.pdfbox.io.RandomAccessReadBuffer;
import org.jfree.chart.annotations.AbstractXYAnnotation;
import org.jfree.chart.axis.NumberAxis;
import org.jfree.chart.axis.ValueAxis;
import org.jfree.chart.plot.PlotRenderingInfo;
import org.jfree.chart.plot.XYPlot;
import org.jfree.chart.renderer.xy.StandardXYBarPainter;
import org.jfree.chart.renderer.xy.XYBarRenderer;
import org.jfree.chart.renderer.xy.XYItemRenderer;
import org.jfree.chart.renderer.xy.XYLineAndShapeRenderer;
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
    static final Font TITLE = TEXT.deriveFont(12f);
    static final BasicStroke HAIRLINE = new BasicStroke(0.6f);

    /** Okabe and Ito's colours, which people with any kind of colour vision can tell apart; then Tol's. */
    private static final List<Integer> SERIES = List.of(
            0x0072B2, 0xD55E00, 0x009E73, 0xCC79A7, 0xE69F00, 0x56B4E9, 0x000000, 0x999999, 0x882255, 0x999933,
            0x332288);

    private static final String FONT = "/net/sf/jasperreports/fonts/dejavu/DejaVuSans.ttf";

    private Style() {}

    static Color series(int index) {
        return new Color(SERIES.get(index % SERIES.size()));
    }

    static NumberFormat numbers() {
        return new DecimalFormat("#,##0.##########", DecimalFormatSymbols.getInstance(Locale.ROOT));
    }

    /** The font as the files that embed it need it. */
    static TrueTypeFont fontFile() throws IOException {
        return new TTFParser().parse(new RandomAccessReadBuffer(IOUtils.resourceToByteArray(FONT)));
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

    /** A plot of marks alone, for {@link Axes} to frame. */
    static XYPlot plot(@Nullable XYDataset data, ValueAxis across, ValueAxis values, XYItemRenderer renderer) {
        across.setVisible(false);
        values.setVisible(false);
        XYPlot plot = new XYPlot(data, across, values, renderer);
        plot.setDomainGridlinesVisible(false);
        plot.setRangeGridlinesVisible(false);
        plot.setBackgroundPaint(null);
        plot.setOutlineVisible(false);
        plot.setInsets(RectangleInsets.ZERO_INSETS);
        plot.setAxisOffset(RectangleInsets.ZERO_INSETS);
        return plot;
    }

    /** A plot with no data yet. */
    static XYPlot bare(ValueAxis across, ValueAxis up) {
        return plot(null, across, up, new XYLineAndShapeRenderer(true, false));
    }

    static NumberAxis axis(String label, double low, double high) {
        NumberAxis axis = new NumberAxis(label);
        axis.setRange(low, high);
        return axis;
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

    private static Font loadFont() {
        System.getProperties().putIfAbsent("java.awt.headless", "true");
        try (InputStream font = Style.class.getResourceAsStream(FONT)) {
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
