package org.tessera.plot;

import java.util.List;
import java.util.stream.IntStream;

/**
 * One curve of a {@link LineChart}.
 *
 * @param style its number among the colours, dashes and markers
 * @param points from left to right
 */
record Curve(String name, int style, List<Point> points) {
    /** A value, with its interval. An end that is unknown is the value itself. */
    record Point(double x, double y, double low, double high) {
        Point {
            low = Double.isFinite(low) ? low : y;
            high = Double.isFinite(high) ? high : y;
        }
    }

    /** Whether it has another's points, to within a distance up or down. */
    boolean liesOn(Curve other, double distance) {
        return points.size() == other.points.size()
                && IntStream.range(0, points.size())
                        .allMatch(k -> points.get(k).x == other.points.get(k).x
                                && Math.abs(points.get(k).y - other.points.get(k).y) <= distance);
    }
}
