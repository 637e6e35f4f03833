package org.tessera.spiking;

import static org.tessera.core.InputException.require;
import static org.tessera.core.Interval.plain;

import java.util.PriorityQueue;
import java.util.Queue;
import java.util.SplittableRandom;
import org.tessera.core.InputException;
import org.tessera.core.Interval;

/**
 * Cells that spike when they are told to, and cost nothing otherwise. Times count from the circuit's present, and are
 * rounded to the nearest step. A reset drops the spikes that are still to come.
 */
public final class Input extends Group {
    /** The most spikes that may be waiting at once. */
    public static final int MAX_WAITING = 10_000_000;

    private static final Interval RATE = Interval.of("[0, 1e6]");

    private final Clock clock;
    // The step is in the high half and the cell in the low, so that they come out in order of time.
    private final Queue<Long> waiting = new PriorityQueue<>();
    private int nextStep;

    Input(String name, int size, Clock clock) {
        super(name, size);
        this.clock = clock;
    }

    /** Makes a cell spike once. */
    public void fire(int cell, double afterMs) {
        requireCell(cell);
        if (waiting.size() == MAX_WAITING) {
            throw new InputException(name() + " has too many spikes waiting; run the circuit before adding more");
        }
        long step = (long) nextStep + clock.stepAt("a spike's time", afterMs);
        waiting.add(step << Integer.SIZE | cell);
    }

    /** Makes a cell spike once, the sooner the nearer its strength is to 1, unless the spike is lost. */
    public void fire(int cell, double strength, LatencyCode code, SplittableRandom random) {
        requireCell(cell);
        code.latencyMs(strength, random).ifPresent(afterMs -> fire(cell, afterMs));
    }

    /** Makes a cell spike as a Poisson process. The train is drawn in continuous time, so it suits any step. */
    public void firePoisson(int cell, double rateHz, double durationMs, SplittableRandom random) {
        requireCell(cell);
        RATE.check("a Poisson rate in Hz", rateHz);
        Limits.DURATION.check("a Poisson train's duration", durationMs);
        require(
                waiting.size() + rateHz * durationMs / 1000 <= MAX_WAITING,
                "%s Hz for %s ms would leave %s with more than %,d spikes waiting",
                plain(rateHz),
                plain(durationMs),
                name(),
                MAX_WAITING);
        double meanGapMs = 1000 / rateHz;
        double timeMs = meanGapMs * random.nextExponential();
        while (timeMs < durationMs) {
            // Rounded down, so that the first step gets its full share and none falls after the end.
            fire(cell, Math.floor(timeMs / clock.stepMs()) * clock.stepMs());
            timeMs += meanGapMs * random.nextExponential();
        }
    }

    @Override
    void advance(int step) {
        while (!waiting.isEmpty() && waiting.element() >>> Integer.SIZE == step) {
            emit(waiting.remove().intValue());
        }
        nextStep = step + 1;
    }

    @Override
    void reset() {
        super.reset();
        waiting.clear();
        nextStep = 0;
    }
}
