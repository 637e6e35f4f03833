package org.tessera.report;

import java.util.List;
import org.tessera.plot.Chart;
import org.tessera.plot.Figure;

/** A figure of a result. */
public sealed interface Exhibit {
    /** One that is drawn from tables, and so can be drawn again. */
    record Charted(Chart chart) implements Exhibit {}

    /** Drawings that no table describes. With several frames it is an animation, whose last frame is its picture. */
    record Pictured(List<Figure> frames) implements Exhibit {
        Figure picture() {
            return frames.get(frames.size() - 1);
        }
    }
}
