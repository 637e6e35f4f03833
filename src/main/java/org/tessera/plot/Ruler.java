package org.tessera.plot;

import java.awt.Graphics2D;
import java.awt.geom.Line2D;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.Objects;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.jfree.chart.axis.ValueAxis;

/**
 * An axis's label and tick marks. The ticks are round numbers, chosen so that they do not crowd at any length.
 *
 * @param from the value at its left or bottom end, which may be the larger
 */
record Ruler(String label, double from, double to, Scale scale) {
    /** For an axis with no numbers. */
    static final Ruler NONE = new Ruler("", 0, 0, Scale.LINEAR);

    /** The room that a row of numbers takes under an axis. */
    static final int DEPTH = 17;

    private static final int TICK = 3;
    private static final int GAP = 10;
    private static final int MOST_STEPS = 8;
    private static final int FEWEST_LOG_TICKS = 3;
    private static final String IN_PIXELS = "\\((pixels|positions)\\)";

    /** The ticks in each power of ten, in tenths, from sparse to dense. */
    private static final List<List<Integer>> LOG_STEPS = List.of(
            List.of(10),
            List.of(10, 30),
            List.of(10, 20, 50),
            List.of(10, 15, 20, 30, 40, 50, 60, 70, 80, 90),
            IntStream.range(10, 100).boxed().toList());

    enum Scale {
        LINEAR,
        WHOLE,
        LOG
    }

    /** The ruler of a plot's axis. The plot must already have its data, which set the range. */
    static Ruler of(ValueAxis axis, Scale scale) {
        double low = axis.getLowerBound();
        double high = axis.getUpperBound();
        String label = Objects.toString(axis.getLabel(), "");
        return axis.isInverted() ? new Ruler(label, high, low, scale) : new Ruler(label, low, high, scale);
    }

    /**
     * In degrees, if its label says that it is in pixels.
     *
     * @param centred whether they are counted from its middle, to the right or upwards
     */
    Ruler inDegrees(double pixelsPerDegree, boolean centred) {
        String renamed = label.replaceFirst(IN_PIXELS, "(degrees)");
        if (renamed.equals(label)) {
            return this;
        }
        double half = Math.abs(to - from) / 2;
        return new Ruler(
                renamed,
                (centred ? -half : from) / pixelsPerDegree,
                (centred ? half : to) / pixelsPerDegree,
                scale == Scale.LOG ? Scale.LOG : Scale.LINEAR);
    }

    /** How far along it a value lies, from 0 to 1. */
    double share(double value) {
        return scale == Scale.LOG ? Math.log(value / from) / Math.log(to / from) : (value - from) / (to - from);
    }

    /** The values of the ticks, in order, for a horizontal axis of this length. */
    List<Double> ticksAcross(double length) {
        return ticks(length, Lettering::width);
    }

    List<Double> ticksUp(double length) {
        return ticks(length, Lettering::height);
    }

    /** The room that some numbers take beside an upright axis. */
    static double breadth(List<Double> ticks) {
        return ticks.stream()
                .mapToDouble(tick -> number(tick).width() + 2 * TICK)
                .max()
                .orElse(0);
    }

    /** How far its last number may reach past its right end. */
    double overhang(double length) {
        return ticksAcross(length).stream()
                .mapToDouble(tick -> number(tick).width() / 2 - (1 - share(tick)) * length)
                .reduce(0, Math::max);
    }

    void drawBelow(Graphics2D graphics, Rectangle2D data, Rectangle2D within) {
        stroke(graphics, data.getX(), data.getMaxY(), data.getWidth(), 0);
        double taken = Double.NEGATIVE_INFINITY;
        for (double tick : ticksAcross(data.getWidth())) {
            double x = data.getX() + share(tick) * data.getWidth();
            stroke(graphics, x, data.getMaxY(), 0, TICK);
            Lettering number = number(tick);
            double half = number.width() / 2;
            if (x - half >= Math.max(within.getX(), taken + TICK) && x + half <= within.getMaxX()) {
                number.draw(graphics, x, data.getMaxY() + TICK + 1, 0.5, Style.INK);
                taken = x + half;
            }
        }
    }

    void drawBeside(Graphics2D graphics, Rectangle2D data, List<Double> ticks) {
        stroke(graphics, data.getX(), data.getY(), 0, data.getHeight());
        for (double tick : ticks) {
            double y = data.getMaxY() - share(tick) * data.getHeight();
            stroke(graphics, data.getX(), y, -TICK, 0);
            Lettering number = number(tick);
            number.draw(graphics, data.getX() - TICK - 2, y - number.height() / 2, 1, Style.INK);
        }
    }

    static Lettering number(double value) {
        return Lettering.line(Style.numbers().format(value).replace('-', '−'), Style.SMALL);
    }

    private static void stroke(Graphics2D graphics, double x, double y, double dx, double dy) {
        graphics.setPaint(Style.INK);
        graphics.setStroke(Style.HAIRLINE);
        graphics.draw(new Line2D.Double(x, y, x + dx, y + dy));
    }

    private List<Double> ticks(double length, ToDoubleFunction<Lettering> extent) {
        double span = Math.abs(to - from);
        if (span == 0 || !Double.isFinite(span)) {
            return List.of();
        } else if (scale == Scale.LOG) {
            return LOG_STEPS.stream()
                    .map(this::logTicks)
                    .filter(ticks -> ticks.size() >= FEWEST_LOG_TICKS)
                    .findFirst()
                    .orElse(List.of(from, to));
        }
        double least = Math.max(span / MOST_STEPS, scale == Scale.WHOLE ? 1 : 0);
        double power = Math.pow(10, Math.floor(Math.log10(least)));
        List<Double> chosen = List.of();
        for (int times : List.of(1, 2, 5, 10, 20, 50, 100)) {
            double step = times * power;
            if (step >= least) {
                List<Double> ticks = multiples(step);
                if (ticks.size() < 2 && !chosen.isEmpty()) {
                    break;
                }
                chosen = ticks;
                if (ticks.stream().allMatch(tick -> extent.applyAsDouble(number(tick)) + GAP <= length * step / span)) {
                    break;
                }
            }
        }
        return chosen;
    }

    private List<Double> multiples(double step) {
        double slack = 1e-9;
        return LongStream.rangeClosed((long) Math.ceil(Math.min(from, to) / step - slack), (long)
                        Math.floor(Math.max(from, to) / step + slack))
                .mapToObj(k -> k * step)
                .toList();
    }

    private List<Double> logTicks(List<Integer> tenths) {
        return IntStream.rangeClosed((int) Math.floor(Math.log10(from)), (int) Math.log10(to))
                .boxed()
                .flatMap(power -> tenths.stream().map(step -> step * Math.pow(10, power - 1.0)))
                .filter(tick -> tick >= from && tick <= to)
                .toList();
    }
}
