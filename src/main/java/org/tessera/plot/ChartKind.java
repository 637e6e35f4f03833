package org.tessera.plot;

import java.util.List;
import java.util.function.BiFunction;
import org.tessera.core.Settings;
import org.tessera.io.Table;

/**
 * The ways to draw a {@link Chart}. Each is a function of the chart's tables and settings alone, and should make sense
 * of any subset of the rows. Result folders hold these names, so they do not change.
 */
@SuppressWarnings("ImmutableEnumChecker") // The functions hold no state.
public enum ChartKind {
    LINES((tables, keys) -> LineChart.figure(tables.get(0), keys, Curve::points)),
    SHARES((tables, keys) -> LineChart.figure(tables.get(0), keys, Curve::shares)),
    BARS((tables, keys) -> RowChart.bars(tables.get(0), keys)),
    INTERVALS((tables, keys) -> RowChart.intervals(tables.get(0), keys)),
    HISTOGRAMS((tables, keys) -> Histogram.figure(tables.get(0), keys)),
    MAPS(HeatMap::figure),
    RASTERS((tables, keys) -> SpikeRaster.figure(tables.get(0), keys)),
    VOLTAGES((tables, keys) -> VoltageTrace.figure(tables.get(0), tables.get(1), keys)),
    SWEEP_MEANS((tables, keys) -> FactorCharts.drawMeans(tables.get(0), keys)),
    SWEEP_DIFFERENCES((tables, keys) -> FactorCharts.drawDifferences(tables.get(0), keys));

    private final BiFunction<List<Table>, Settings, Figure> drawing;

    ChartKind(BiFunction<List<Table>, Settings, Figure> drawing) {
        this.drawing = drawing;
    }

    Figure draw(List<Table> tables, Settings settings) {
        return drawing.apply(tables, settings);
    }
}
