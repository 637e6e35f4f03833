package org.tessera.plot;

import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.stream.IntStream;
import org.jfree.chart.axis.LogAxis;
import org.jfree.chart.axis.NumberTick;
import org.jfree.chart.ui.RectangleEdge;
import org.jfree.chart.ui.TextAnchor;

/** A logarithmic x axis with round numbers on it, however little it spans. */
@SuppressWarnings("serial") // Charts are never serialised.
final class LogScale extends LogAxis {
    private static final int FEWEST_TICKS = 3;

    /** The ticks in each power of ten, in tenths, from sparse to dense. */
    private static final List<List<Integer>> STEPS = List.of(
            List.of(10),
            List.of(10, 30),
            List.of(10, 20, 50),
            List.of(10, 15, 20, 30, 40, 50, 60, 70, 80, 90),
            IntStream.range(10, 100).boxed().toList());

    LogScale(String label) {
        super(label);
        // Room for a long last label.
        setUpperMargin(0.1);
    }

    @Override
    protected List<NumberTick> refreshTicksHorizontal(Graphics2D graphics, Rectangle2D area, RectangleEdge edge) {
        return STEPS.stream()
                .map(this::ticks)
                .filter(ticks -> ticks.size() >= FEWEST_TICKS)
                .findFirst()
                .orElseGet(() -> List.of(tick(getLowerBound()), tick(getUpperBound())));
    }

    private List<NumberTick> ticks(List<Integer> tenths) {
        return IntStream.rangeClosed((int) Math.floor(Math.log10(getLowerBound())), (int) Math.log10(getUpperBound()))
                .boxed()
                .flatMap(power -> tenths.stream().map(step -> step * Math.pow(10, power - 1.0)))
                .filter(getRange()::contains)
                .map(LogScale::tick)
                .toList();
    }

    private static NumberTick tick(double value) {
        return new NumberTick(value, Style.numbers().format(value), TextAnchor.TOP_CENTER, TextAnchor.CENTER, 0);
    }
}
