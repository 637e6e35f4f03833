package org.tessera.plot;

import static org.tessera.core.InputException.require;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jfree.chart.axis.ValueAxis;
import org.tessera.core.Settings;

/** The values that an axis covers. */
record Span(double low, double high) {
    /** Reads a span from one of a chart's settings, if the chart has that setting. */
    static Optional<Span> of(Settings keys, String key) {
        return keys.optional(key, value -> {
            List<Double> ends = Settings.asList(value, Settings::asNumber);
            require(ends.size() == 2 && ends.get(0) < ends.get(1), "expected [low, high], not %s", value);
            return new Span(ends.get(0), ends.get(1));
        });
    }

    /** This span with its top raised to cover some values. Missing values are ignored. */
    Span upTo(double... values) {
        return new Span(low, Arrays.stream(values).filter(Double::isFinite).reduce(high, Math::max));
    }

    /** Fixes an axis to this, with a little room round it. */
    void fix(ValueAxis axis) {
        double room = (high - low) * 0.03;
        axis.setRange(low - room, high + room);
    }
}
