package org.tessera.plot;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jfree.chart.LegendItem;
import org.jfree.chart.axis.LogAxis;
import org.jfree.chart.plot.XYPlot;
import org.jfree.chart.renderer.xy.DeviationRenderer;
import org.jfree.data.xy.IntervalXYDataset;
import org.jfree.data.xy.XYDataset;
import org.junit.jupiter.api.Test;
import org.tessera.Samples;
import org.tessera.core.InputException;
import org.tessera.io.Table;

class ChartsTest {
    /** A level curve at each height, named a, b and so on. */
    private static Table levels(List<Integer> xs, double... heights) {
        Table table = Table.of("name", "x", "y", "low", "high");
        for (int k = 0; k < heights.length; k++) {
            for (int x : xs) {
                table.add(Character.toString('a' + k), x, heights[k], heights[k] - 0.1, heights[k] + 0.1);
            }
        }
        return table;
    }

    private static Chart lines(Table table) {
        return Chart.lines("", table).x("x", "").y("y", "").yRange(0, 1).curves("name");
    }

    private static Chart from(Chart chart, Table edited) {
        return new Chart(chart.kind(), List.of(edited), chart.settings(), "");
    }

    private static Axes axes(Chart chart) {
        return (Axes) chart.draw().panels().get(0);
    }

    private static XYPlot plot(Chart chart) {
        Panel panel = chart.draw().panels().get(0);
        return panel instanceof RowChart bars ? bars.plot() : ((Axes) panel).plot();
    }

    private static List<String> key(Chart chart) {
        return ((Legend) chart.draw().foot().get(0))
                .items().stream().map(LegendItem::getLabel).toList();
    }

    private static List<String> ticks(Chart chart) {
        return axes(chart).across().ticksAcross(500).stream()
                .map(tick -> Ruler.number(tick).lines().get(0))
                .toList();
    }

    private static Table shuffled(Table table) {
        List<List<Object>> rows = new ArrayList<>(table.rows());
        Collections.shuffle(rows, new Random(1));
        Table other = new Table(table.columns());
        rows.forEach(row -> other.add(row.toArray()));
        return other;
    }

    @Test
    void curvesThatCoincideAreNamedTogetherAndManyHaveNoBands() {
        Chart chart = lines(levels(List.of(1, 2), 1, 0, 0.001, 1));
        assertEquals(List.of("a", "≈ d", "b", "≈ c"), key(chart));
        assertInstanceOf(DeviationRenderer.class, plot(chart).getRenderer());
        assertFalse(plot(lines(levels(List.of(1, 2), 0, 0.1, 0.2, 0.3))).getRenderer() instanceof DeviationRenderer);
    }

    @Test
    void aLoneCurveKeepsItsNameAndColour() {
        Table table = levels(List.of(1, 2), 1, 0.5, 0);
        Chart alone = from(lines(table), table.where("name", "c"));
        assertEquals(List.of("c"), key(alone));
        assertEquals(
                plot(lines(table)).getRenderer().getSeriesPaint(2),
                plot(alone).getRenderer().getSeriesPaint(0));
    }

    @Test
    void onePointHasTicksThatDiffer() {
        for (String scale : List.of("linear", "whole", "log")) {
            for (int x : List.of(0, 20_000)) {
                List<String> ticks = ticks(lines(levels(List.of(x), 1)).with("x-scale", scale));
                assertTrue(ticks.size() > 1 && ticks.stream().distinct().count() == ticks.size(), scale + ticks);
            }
        }
    }

    @Test
    void titlesScalesAndRangesAreHeeded() {
        Chart narrow = lines(levels(List.of(1, 2, 8), 1)).logX();
        assertInstanceOf(LogAxis.class, plot(narrow).getDomainAxis());
        assertEquals(List.of("1", "2", "5"), ticks(narrow));
        Chart bars = Chart.bars("", levels(List.of(1), 0.95), "name").y("y", "").yRange(0.9, 1);
        assertEquals(0.9, plot(bars).getRangeAxis().getLowerBound(), 0.01);

        Table means = Table.of("a.k", "metric", "mean", "low", "high");
        List.of("1", "2", "4").forEach(value -> means.add(value, "accuracy", 0.5, 0.4, 0.6));
        Chart sweep = FactorCharts.means(means, List.of("a.k"), "accuracy")
                .titled("Mine")
                .logX()
                .yRange(0.3, 2);
        assertEquals("Mine", sweep.draw().title());
        assertInstanceOf(LogAxis.class, plot(sweep).getDomainAxis());
        assertEquals(2, plot(sweep).getRangeAxis().getUpperBound(), 0.1);
    }

    @Test
    void theOrderOfRowsDoesNotMatter() throws IOException {
        Table growth = Table.of("frames", "pool", "x", "y", "synapses");
        List<Integer> spread = List.of(0, 1, 6, 14, 20);
        spread.forEach(wide -> IntStream.range(0, 20).forEach(x -> growth.add(50 * wide, 0, x, 0, x < wide ? 1 : 0)));
        Chart chart = Chart.named("growth", Map.of("fovea", List.of(0, 0)), growth);
        assertEquals(5, chart.draw().panels().size());
        assertArrayEquals(
                chart.draw().png(), from(chart, shuffled(growth)).draw().png());

        Table inset = Insets.table(Samples.textures(1, 1, 0, 1));
        assertEquals(
                Insets.stimulus(inset).pattern(),
                Insets.stimulus(shuffled(inset)).pattern());
    }

    @Test
    void aSearchShowsWhatIsPlacedWithAttentionAndWhatIsNamedWithout() {
        Table points = Table.of("variable", "level", "condition", "measure", "value", "low", "high");
        for (String condition : List.of("attention", "no-attention")) {
            double more = condition.equals("attention") ? 0.5 : 0;
            points.add("clutter", 0, condition, "named", more + 0.3, 0, 1);
            points.add("clutter", 0, condition, "placed", more + 0.1, 0, 1);
            points.add("clutter", 0, condition, "false_per_scene", 4 - more, 0, 7);
        }
        List<Panel> panels = Chart.named("search", Map.of(), points).draw().panels();
        Axes found = (Axes) panels.get(0);
        assertEquals("scraps beside the shapes", found.across().label());
        assertEquals("", found.title());
        assertEquals(Map.of("attention", 0.6, "winner", 0.3), firstValues(found));
        Axes invented = (Axes) panels.get(1);
        assertEquals(Map.of("attention", 3.5, "winner", 4.0), firstValues(invented));
        assertEquals(7 * 1.03, invented.up().to(), 1e-9);
    }

    @Test
    void eachMeasureHasItsOwnIntervalAndPanelsMayShareAnAxis() {
        Table rows = Table.of(
                "task",
                "family",
                "account",
                "phase",
                "displacement",
                "accuracy",
                "d_prime",
                "d_prime_low",
                "d_prime_high");
        rows.add("mine", "a", "network", "before", 0, 0.7, 1.0, 0.5, 1.5);
        rows.add("mine", "b", "network", "before", 0, 0.9, 2.0, 1.5, 2.5);
        rows.add("other", "b", "network", "before", 0, 1.0, 9.0, 8.0, 9.5);
        List<Panel> panels = Chart.named("displacement", Map.of("task", "mine", "familiar", "b"), rows)
                .draw()
                .panels();
        assertEquals(
                List.of("a (novel)", "b (familiar)", "a (novel)", "b (familiar)"),
                panels.stream().map(panel -> ((Axes) panel).title()).toList());
        Axes sensitivity = (Axes) panels.get(2);
        IntervalXYDataset points = (IntervalXYDataset) sensitivity.plot().getDataset();
        assertEquals(
                List.of(0.5, 1.0, 1.5),
                List.of(points.getStartYValue(0, 0), points.getYValue(0, 0), points.getEndYValue(0, 0)));
        assertEquals(2.5 + 0.03 * 2.8, sensitivity.up().to(), 1e-9);
        assertThrows(InputException.class, () -> Chart.named("displacement", Map.of("task", "mine"), rows));
    }

    @Test
    void aShareCountsTheRowsThatReachEachCriterion() {
        Table trials = Table.of("response");
        List.of(0.0, 0.25, 0.5, 1.0).forEach(trials::add);
        for (Curve.Point point : Curve.shares(trials, "response", "")) {
            assertEquals(point.x() <= 0.25 ? 0.75 : point.x() <= 0.5 ? 0.5 : 0.25, point.y());
        }
    }

    private static Map<Object, Double> firstValues(Axes chart) {
        XYDataset curves = chart.plot().getDataset();
        return IntStream.range(0, curves.getSeriesCount())
                .boxed()
                .collect(Collectors.toMap(curves::getSeriesKey, k -> curves.getYValue(k, 0)));
    }
}
