package org.tessera.plot;

import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.geom.AffineTransform;
import java.awt.geom.Line2D;
import java.awt.geom.Rectangle2D;
import java.util.List;
import org.jfree.chart.plot.XYPlot;
import org.tessera.core.Size;
import org.tessera.plot.Ruler.Scale;

/**
 * A plot with its title, numbers and labels round it. JFreeChart draws only the marks, as its own labels do not wrap.
 *
 * @param isMap whether it is a map of the retina, whose proportions must be kept
 * @param gutter the least room on its left, so that plots one above another line up
 * @param note words under it
 */
record Axes(String title, XYPlot plot, Ruler across, Ruler up, boolean isMap, int gutter, String note)
        implements Panel {
    /** Room for the half of a number that stands above the top of an axis, and between panels. */
    private static final int PAD = 6;

    private static final int LEAST_MAP = 98;
    private static final int MAP_MARGINS = 44;
    private static final int LEAST_CHART = 148;
    private static final int LEAST_BODY = 56;
    private static final int LEAST_MAP_BODY = 45;

    /** About what a title, numbers and a label take of a panel's height. */
    private static final int TRIMMINGS = 62;

    static Axes of(String title, XYPlot plot, Scale across, Scale up) {
        return new Axes(
                title, plot, Ruler.of(plot.getDomainAxis(), across), Ruler.of(plot.getRangeAxis(), up), false, 0, "");
    }

    static Axes of(XYPlot plot, Ruler across, Ruler up) {
        return new Axes("", plot, across, up, false, 0, "");
    }

    Axes asMap() {
        return new Axes(title, plot, across, up, true, gutter, note);
    }

    Axes indented(int least) {
        return new Axes(title, plot, across, up, isMap, least, note);
    }

    Axes noted(String words) {
        return new Axes(title, plot, across, up, isMap, gutter, words);
    }

    /** A map's degrees are counted from its middle. */
    Axes inDegrees(double pixelsPerDegree) {
        Ruler x = across.inDegrees(pixelsPerDegree, isMap);
        return new Axes(title, plot, x, up.inDegrees(pixelsPerDegree, isMap), isMap, gutter, note);
    }

    @Override
    public double leastWidth(Size aim) {
        return isMap ? LEAST_MAP : LEAST_CHART;
    }

    @Override
    public double titleHeight(double width) {
        return title(width).height();
    }

    /** On a narrow page a chart loses less height than width, so that it stays readable. */
    @Override
    public double height(Size aim, double width) {
        double body = isMap
                ? breadth(width, width) * shape()
                : (aim.height() - TRIMMINGS) * Math.pow(Math.min(1, width / aim.width()), 0.7);
        return trimmings(width) + Math.round(Math.max(isMap ? LEAST_MAP_BODY : LEAST_BODY, body));
    }

    /** The height of the title, numbers and labels: everything except the area of the data. */
    double trimmings(double width) {
        double numbers = across.equals(Ruler.NONE) ? 0 : Ruler.DEPTH;
        return titleHeight(width)
                + 2 * PAD
                + numbers
                + label(width).height()
                + note(width).height();
    }

    /** The area of the data, rounded to whole points because JFreeChart would round it anyway. */
    Rectangle2D inside(Rectangle2D area) {
        double body = Math.round(area.getHeight() - trimmings(area.getWidth()));
        return new Rectangle2D.Double(
                Math.round(area.getX() + left(area.getWidth(), body)),
                Math.round(area.getY() + titleHeight(area.getWidth()) + PAD),
                breadth(area.getWidth(), body),
                body);
    }

    @Override
    public void draw(Graphics2D graphics, Rectangle2D area) {
        Rectangle2D data = inside(area);
        drawGrid(graphics, data);
        // Even a hidden axis measures its numbers, and the machine may not have the font that it would use.
        plot.getDomainAxis().setTickLabelFont(Style.SMALL);
        plot.getRangeAxis().setTickLabelFont(Style.SMALL);
        Graphics2D own = (Graphics2D) graphics.create();
        plot.draw(own, (Rectangle2D) data.clone(), null, null, null);
        own.dispose();

        double width = area.getWidth();
        title(width).centre(graphics, data.getCenterX(), area.getY(), area);
        across.drawBelow(graphics, data, area);
        up.drawBeside(graphics, data, ticksUp(width, data.getHeight()));
        double below = data.getMaxY() + Ruler.DEPTH;
        label(width).centre(graphics, data.getCenterX(), below, area);
        note(width).centre(graphics, data.getCenterX(), below + label(width).height(), area);

        Graphics2D turned = (Graphics2D) graphics.create();
        turned.translate(area.getX() + 1, data.getCenterY());
        turned.transform(AffineTransform.getQuadrantRotateInstance(-1));
        upright(width, data.getHeight()).draw(turned, 0, 0, 0.5, Style.INK);
        turned.dispose();
    }

    /** Draws faint grid lines. Maps and rasters have no dataset, and get none. */
    private void drawGrid(Graphics2D graphics, Rectangle2D data) {
        if (plot.getDataset() == null) {
            return;
        }
        graphics.setPaint(Style.FAINT);
        graphics.setStroke(Style.HAIRLINE);
        for (double tick : up.ticksUp(data.getHeight())) {
            double y = data.getMaxY() - up.share(tick) * data.getHeight();
            graphics.draw(new Line2D.Double(data.getX(), y, data.getMaxX(), y));
        }
        for (double tick : up.equals(Ruler.NONE) ? across.ticksAcross(data.getWidth()) : List.<Double>of()) {
            double x = data.getX() + across.share(tick) * data.getWidth();
            graphics.draw(new Line2D.Double(x, data.getY(), x, data.getMaxY()));
        }
    }

    /** A map's height, over its width. */
    private double shape() {
        return Math.max(0.3, Math.min(2, Math.abs((up.to() - up.from()) / (across.to() - across.from()))));
    }

    /** The length of the y axis. A map's height and its labels depend on each other, so for a map this is a guess. */
    private double lengthUp(double width, double body) {
        return isMap ? Math.max(LEAST_MAP_BODY, (width - MAP_MARGINS) * shape()) : body;
    }

    private List<Double> ticksUp(double width, double body) {
        return up.ticksUp(lengthUp(width, body));
    }

    private double left(double width, double body) {
        return Math.max(gutter, 4 + upright(width, body).height() + Ruler.breadth(ticksUp(width, body)));
    }

    private double breadth(double width, double body) {
        double room = width - left(width, body) - PAD;
        return Math.max(10, Math.floor(room - Math.max(0, across.overhang(room) - PAD / 2.0)));
    }

    private Lettering title(double width) {
        return Lettering.wrapped(title, isMap ? Style.TEXT : Style.HEADING, width - PAD, 3);
    }

    private Lettering label(double width) {
        return Lettering.wrapped(across.label(), labelFont(), width - PAD);
    }

    private Lettering upright(double width, double body) {
        return Lettering.wrapped(up.label(), labelFont(), lengthUp(width, body) + 2 * PAD, 3);
    }

    private Lettering note(double width) {
        return Lettering.wrapped(note, Style.SMALL, width - PAD);
    }

    private Font labelFont() {
        return isMap ? Style.SMALL : Style.TEXT;
    }
}
