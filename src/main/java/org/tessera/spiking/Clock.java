package org.tessera.spiking;

import static org.tessera.core.InputException.require;
import static org.tessera.core.Interval.plain;

import java.math.BigDecimal;
import org.tessera.core.InputException;
import org.tessera.core.Interval;
import org.tessera.core.Key;
import org.tessera.core.Parameters;

/** The time step, and the one place where milliseconds become steps. */
public record Clock(
        @Key(or = "0.02", in = "[0.001, 10]", means = "the time step")
        double stepMs) {
    /** The longest time between resets, in steps. */
    public static final int MAX_STEPS = 1_000_000_000;

    /** At this many steps to a time constant, Euler's method misjudges it by 5%. */
    private static final int FEWEST_STEPS_PER_TAU = 10;

    private static final double ROUNDING = 1e-9;

    public Clock {
        Parameters.check(Clock.class, stepMs);
    }

    /** A duration as the nearest whole number of steps. One that would round to 0 steps is refused. */
    public int steps(String name, double durationMs) {
        int steps = stepAt(name, durationMs);
        if (steps == 0 && durationMs > 0) {
            throw new InputException("a step of " + plain(stepMs) + " ms is too coarse for " + name + " of "
                    + plain(durationMs) + " ms");
        }
        return steps;
    }

    /** When a step begins, worked in decimal so that the third step of 0.1 ms is at 0.3. */
    public double timeMs(long step) {
        return BigDecimal.valueOf(stepMs).multiply(BigDecimal.valueOf(step)).doubleValue();
    }

    /** The step that begins nearest to a time. */
    int stepAt(String name, double timeMs) {
        new Interval(0, true, MAX_STEPS * stepMs, true).check(name, timeMs);
        return (int) Math.round(timeMs / stepMs);
    }

    /** Refuses a time constant that is too short to simulate accurately with this step. */
    public void requireResolves(String name, double tauMs) {
        double coarsestMs = tauMs / FEWEST_STEPS_PER_TAU;
        require(
                stepMs <= coarsestMs + ROUNDING,
                "a step of %s ms is too coarse for %s of %s ms; use %s ms or less",
                plain(stepMs),
                name,
                plain(tauMs),
                plain(coarsestMs));
    }
}
