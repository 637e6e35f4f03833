package org.tessera.plot;

import static org.tessera.core.InputException.require;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.Ellipse2D;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import org.apache.commons.math3.util.ArithmeticUtils;
import org.jfree.chart.plot.XYPlot;
import org.tessera.core.Position;
import org.tessera.core.Settings;
import org.tessera.core.Size;
import org.tessera.io.Table;

/**
 * A value at each position of the retina, with row 0 at the top.
 *
 * @param cells rows with {@code x}, {@code y} and the column. Positions with no row are grey. If all lie on a coarser
 *     grid, each fills its square
 * @param extent what the axes span, if not just the cells
 * @param ring a position to mark, such as the taught place
 */
record HeatMap(
        String title,
        Table cells,
        String column,
        ColourScale scale,
        Optional<Size> extent,
        Optional<Position> ring,
        String xLabel,
        String yLabel) {
    private static final int SIDE = 170;

    /**
     * A row of maps with one colour bar. With a table of {@link Insets} too, a row for each of its stimuli; and with a
     * third table, {@link TuningBars} under them.
     */
    static Figure figure(List<Table> tables, Settings keys) {
        Table all = tables.get(0);
        String column = keys.get("value", Settings::asText);
        double most =
                keys.number("most", new Span(0, 1).upTo(all.numbers(column)).high());
        require(most > 0, "most: must be more than 0");
        ColourScale scale = new ColourScale(keys.get("value-label", column, Settings::asText), 0, most);
        Optional<Position> ring = keys.optional("ring", Settings::asPosition);
        Optional<Size> extent = keys.optional("extent", Settings::asSize);
        List<Double> shares = keys.get("nearest-shares", List.of(), list -> Settings.asList(list, Settings::asNumber));
        String xLabel = keys.get("x-label", "x (pixels)", Settings::asText);
        String yLabel = keys.get("y-label", "y (pixels)", Settings::asText);
        Facets facets = Facets.from(keys);
        Function<Table, List<Panel>> maps = rows -> {
            List<Panel> row = new ArrayList<>();
            (shares.isEmpty() ? facets.split(rows) : nearest(facets.split(rows), column, shares))
                    .forEach((value, cells) ->
                            row.add(new HeatMap(facets.title(value), cells, column, scale, extent, ring, xLabel, yLabel)
                                    .axes()));
            return row;
        };
        List<List<Panel>> rows =
                tables.size() == 1 ? List.of(maps.apply(all)) : Insets.rows(tables.get(1), all, keys, maps);
        Figure figure = Rows.of(rows).figure("", SIDE, SIDE).over(scale);
        return tables.size() > 2 ? TuningBars.under(figure, tables.get(2), tables.get(1)) : figure;
    }

    /** Picks moments from a series of maps: for each share, the map whose total is nearest that share of the last. */
    private static Map<String, Table> nearest(Map<String, Table> maps, String column, List<Double> shares) {
        NavigableMap<Double, Table> all = new TreeMap<>();
        maps.forEach((number, map) -> all.put(Settings.asNumber(number), map));
        ToDoubleFunction<Map.Entry<Double, Table>> total =
                map -> Arrays.stream(map.getValue().numbers(column)).sum();
        Map<String, Table> shown = new LinkedHashMap<>();
        for (double share : all.isEmpty() ? List.<Double>of() : shares) {
            double wanted = share * total.applyAsDouble(all.lastEntry());
            Map.Entry<Double, Table> nearest = Collections.min(
                    all.entrySet(), Comparator.comparingDouble(map -> Math.abs(total.applyAsDouble(map) - wanted)));
            shown.put(Style.numbers().format(nearest.getKey()), nearest.getValue());
        }
        return shown;
    }

    Axes axes() {
        double[] x = cells.numbers("x");
        double[] y = cells.numbers("y");
        double[] given = cells.numbers(column);
        require(
                DoubleStream.concat(Arrays.stream(x), Arrays.stream(y)).allMatch(at -> at >= 0 && at == Math.rint(at)),
                "x and y must be whole numbers, from 0");
        int grid = DoubleStream.concat(Arrays.stream(x), Arrays.stream(y))
                .mapToInt(at -> (int) at)
                .reduce(0, ArithmeticUtils::gcd);
        // A single cell says nothing about the grid's spacing.
        int step = given.length > 1 ? Math.max(1, grid) : 1;
        Size spanned = extent.orElse(new Size(1, 1))
                .union(new Size(
                        (int) Arrays.stream(x).max().orElse(0) + 1,
                        (int) Arrays.stream(y).max().orElse(0) + 1));
        Size size = new Size((spanned.width() - 1) / step + 1, (spanned.height() - 1) / step + 1);
        double[] values = new double[size.area()];
        Arrays.fill(values, Double.NaN);
        for (int k = 0; k < given.length; k++) {
            values[(int) y[k] / step * size.width() + (int) x[k] / step] = given[k];
        }
        XYPlot plot = Style.bare(
                Style.axis(xLabel, -0.5, size.width() * step - 0.5),
                Style.axis(yLabel, -0.5, size.height() * step - 0.5));
        plot.getRangeAxis().setInverted(true);
        Style.overlay(plot, (over, inside) -> {
            Cells.fill(over, inside, size, index -> scale.colour(values[index]).getRGB());
            ring.ifPresent(at -> ring(
                    over,
                    inside.getX() + (at.x() + 0.5) * inside.getWidth() / size.width() / step,
                    inside.getY() + (at.y() + 0.5) * inside.getHeight() / size.height() / step));
        });
        return Axes.of(title, plot, Ruler.Scale.WHOLE, Ruler.Scale.WHOLE).asMap();
    }

    private static void ring(Graphics2D graphics, double x, double y) {
        Ellipse2D ring = new Ellipse2D.Double(x - 5, y - 5, 10, 10);
        graphics.setPaint(Color.WHITE);
        graphics.setStroke(Style.line(2.8f));
        graphics.draw(ring);
        graphics.setPaint(Style.series(1));
        graphics.setStroke(Style.line(1.4f));
        graphics.draw(ring);
    }
}
