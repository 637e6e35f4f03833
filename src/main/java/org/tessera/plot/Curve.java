package org.tessera.plot;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tessera.io.Table;
import org.tessera.measure.Estimate;

/**
 * One curve of a {@link LineChart}.
 *
 * @param style its number among the colours, dashes and markers
 * @param points from left to right
 */
record Curve(String name, int style, List<Point> points) {
    private static final int CRITERIA = 20;

    /** A value, with its interval. An end that is unknown is the value itself. */
    record Point(double x, double y, double low, double high) {
        Point {
            low = Double.isFinite(low) ? low : y;
            high = Double.isFinite(high) ? high : y;
        }
    }

    /** A point for each row. Its interval is from {@code Y_low} and {@code Y_high}, or {@code low} and {@code high}. */
    static List<Point> points(Table rows, String xColumn, String yColumn) {
        double[] x = rows.numbers(xColumn);
        return points(rows, k -> x[k], yColumn);
    }

    /** The same, with each row placed by its number. */
    static List<Point> points(Table rows, IntToDoubleFunction x, String yColumn) {
        double[] y = rows.numbers(yColumn);
        double[] low = rows.numbers(end(rows, yColumn, "low"));
        double[] high = rows.numbers(end(rows, yColumn, "high"));
        return IntStream.range(0, y.length)
                .mapToObj(k -> new Point(x.applyAsDouble(k), y[k], low[k], high[k]))
                .filter(point -> Double.isFinite(point.x) && Double.isFinite(point.y))
                .sorted(Comparator.comparingDouble(Point::x))
                .toList();
    }

    /** For criteria up to 1, the share of the rows whose x reaches each. No other column is read. */
    static List<Point> shares(Table rows, String xColumn, String unused) {
        double[] x = rows.numbers(xColumn);
        List<Point> points = new ArrayList<>();
        for (int k = 1; k <= CRITERIA && x.length > 0; k++) {
            double criterion = (double) k / CRITERIA;
            double reached =
                    Arrays.stream(x).filter(value -> value >= criterion).count();
            Estimate share = Estimate.proportion(reached / x.length, x.length);
            points.add(new Point(criterion, share.value(), share.low(), share.high()));
        }
        return points;
    }

    private static String end(Table rows, String yColumn, String end) {
        return Stream.of(yColumn + "_" + end, end)
                .filter(rows.columns()::contains)
                .findFirst()
                .orElse(yColumn);
    }

    /** Whether this curve has the same points as another, to within a vertical distance. */
    boolean liesOn(Curve other, double distance) {
        return points.size() == other.points.size()
                && IntStream.range(0, points.size())
                        .allMatch(k -> points.get(k).x == other.points.get(k).x
                                && Math.abs(points.get(k).y - other.points.get(k).y) <= distance);
    }
}
