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
    LINES((tables, keys) -> PlainCharts.lines(tables.get(0), keys)),
    BARS((tables, keys) -> PlainCharts.bars(tables.get(0), keys));

    private final BiFunction<List<Table>, Settings, Figure> drawing;

    ChartKind(BiFunction<List<Table>, Settings, Figure> drawing) {
        this.drawing = drawing;
    }

    Figure draw(List<Table> tables, Settings settings) {
        return drawing.apply(tables, settings);
    }
}
