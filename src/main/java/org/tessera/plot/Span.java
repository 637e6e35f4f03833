package org.tessera.plot;

import static org.tessera.core.InputException.require;

import java.util.List;
import java.util.Optional;
import org.jfree.chart.axis.ValueAxis;
import org.tessera.core.Settings;

/** The values that an axis covers. */
record Span(double low, double high) {
    /** A chart's {@code y-range}, if it has one. */
    static Optional<Span> of(Settings keys) {
        return keys.optional("y-range", value -> {
            List<Double> ends = Settings.asList(value, Settings::asNumber);
            require(ends.size() == 2 && ends.get(0) < ends.get(1), "expected [low, high], not %s", value);
            return new Span(ends.get(0), ends.get(1));
        });
    }

    /** Fixes an axis to this, with a little room round it. */
    void fix(ValueAxis axis) {
        double room = (high - low) * 0.03;
        axis.setRange(low - room, high + room);
    }
}
