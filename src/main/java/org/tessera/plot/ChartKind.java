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
    SWEEP_MEANS((tables, keys) -> FactorCharts.drawMeans(tables.get(0), keys)),
    SWEEP_DIFFERENCES((tables, keys) -> FactorCharts.drawDifferences(tables.get(0), keys)),
    LINES((tables, keys) -> PlainCharts.lines(tables.get(0), keys)),
    BARS((tables, keys) -> PlainCharts.bars(tables.get(0), keys)),
    HISTOGRAMS((tables, keys) -> PlainCharts.histograms(tables.get(0), keys)),
    RESPONSE_MAPS((tables, keys) -> MapFigures.drawStimulus(tables.get(0), tables.get(1), keys)),
    BEFORE_AND_AFTER((tables, keys) -> MapFigures.drawBeforeAndAfter(tables.get(0), tables.get(1), keys)),
    GROWTH((tables, keys) -> MapFigures.drawGrowth(tables.get(0), keys)),
    REACH((tables, keys) -> MapFigures.drawReach(tables.get(0))),
    SEARCH((tables, keys) -> AttentionFigures.drawCurves(tables.get(0))),
    JUMBLING((tables, keys) -> AttentionFigures.drawJumbling(tables.get(0))),
    DISPLACEMENT((tables, keys) -> PsychophysicsFigures.drawDisplacement(tables.get(0), keys)),
    PRACTICE((tables, keys) -> PsychophysicsFigures.drawPractice(tables.get(0), keys)),
    RASTERS((tables, keys) -> SpikeFigures.drawRasters(tables.get(0), keys)),
    VOLTAGES((tables, keys) -> SpikeFigures.drawVoltages(tables.get(0), tables.get(1), keys)),
    DEGRADATION((tables, keys) -> SpikeFigures.drawDegradation(tables.get(0)));

    private final BiFunction<List<Table>, Settings, Figure> drawing;

    ChartKind(BiFunction<List<Table>, Settings, Figure> drawing) {
        this.drawing = drawing;
    }

    Figure draw(List<Table> tables, Settings settings) {
        return drawing.apply(tables, settings);
    }
}
