package org.tessera.report;

import org.tessera.plot.Chart;
import org.tessera.plot.Figure;

/** A figure of a result. */
public sealed interface Exhibit {
    /** One that is drawn from tables, and so can be drawn again. */
    record Charted(Chart chart) implements Exhibit {}

    /** One that is drawn once, and kept. */
    record Pictured(Figure picture) implements Exhibit {}
}
