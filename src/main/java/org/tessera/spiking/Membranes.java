package org.tessera.spiking;

import static org.tessera.core.Interval.plain;

import java.util.Arrays;
import org.apache.commons.lang3.ArrayUtils;
import org.tessera.core.InputException;

/**
 * The cells of a population that are being simulated, packed into slots. These are Java arrays because the JIT turns
 * simple loops over arrays into vector instructions, which it does not do for a tensor's native memory.
 *
 * <p>Potentials are measured from the threshold, where floats are then finest.
 */
final class Membranes {
    /** The slot that stands for every cell that has had no input of its own. */
    static final int SLEEPERS = 0;

    private final String name;
    private final Cell cell;
    private final Clock clock;
    private final float rest;
    private final double leakPull;
    private final DelayLine refractory;
    private Channel[] channels = {};
    private int count;
    private float[] potentials = new float[1];
    // 1 for a cell that integrates and 0 for a refractory one, so that the loop has no branch.
    private float[] free = new float[1];
    // Zero between steps. Within one it holds each cell's own input, then marks the cells that are above threshold.
    private float[] scratch = new float[1];
    private float[] zeros = new float[1];
    // The potentials at the start of the step, kept only if crossings of the threshold are being timed.
    private float[] before = new float[1];
    private boolean timed;

    Membranes(String name, Cell cell, Clock clock) {
        clock.requireResolves("the membrane time constant", cell.tauMs());
        this.name = name;
        this.cell = cell;
        this.clock = clock;
        rest = (float) (cell.restMv() - cell.thresholdMv());
        leakPull = clock.stepMs() / cell.tauMs();
        refractory = new DelayLine(Math.max(1, clock.steps("the refractory period", cell.refractoryMs())));
        reset();
    }

    Channel open(Channel channel) {
        channels = ArrayUtils.add(channels, channel);
        return channel;
    }

    /** Gives a cell the next slot, in the state that it shared with the other sleepers. */
    int wake() {
        if (count == potentials.length) {
            potentials = Arrays.copyOf(potentials, 2 * count);
            free = Arrays.copyOf(free, 2 * count);
            scratch = Arrays.copyOf(scratch, 2 * count);
            before = Arrays.copyOf(before, 2 * count);
            zeros = new float[2 * count];
        }
        potentials[count] = potentials[SLEEPERS];
        scratch[count] = scratch[SLEEPERS];
        before[count] = before[SLEEPERS];
        free[count] = 1;
        return count++;
    }

    float voltageMv(int slot) {
        return (float) (potentials[slot] + cell.thresholdMv());
    }

    void setVoltageMv(int slot, float voltageMv) {
        potentials[slot] = (float) (voltageMv - cell.thresholdMv());
    }

    /** One step of Euler's method. */
    void integrate(int step) {
        while (refractory.hasDue(step)) {
            free[refractory.take()] = 1;
        }
        double push = leakPull * rest;
        double pull = leakPull;
        double highestPull = leakPull;
        for (Channel channel : channels) {
            push += channel.sharedPush();
            pull += channel.sharedPull();
            highestPull += channel.highestPull();
            channel.flow(potentials, scratch);
        }
        if (highestPull > 1) {
            throw overshoot(step, highestPull);
        }
        if (timed) {
            System.arraycopy(potentials, 0, before, 0, count);
        }
        move((float) push, (float) pull);
    }

    void timeCrossings() {
        timed = true;
    }

    /** The share of this step for which a cell has been above threshold, if crossings are being timed. */
    float shareAbove(int slot) {
        return Math.min(1, potentials[slot] / (potentials[slot] - before[slot]));
    }

    /** The first slot from this one on that is above threshold, or -1. */
    int nextAbove(int from) {
        if (from < count && scratch[from] > 0) {
            return from;
        }
        // The JDK compares arrays with vector instructions, which a loop with an early exit would not get.
        int offset = Arrays.mismatch(scratch, from, count, zeros, from, count);
        return offset < 0 ? -1 : from + offset;
    }

    /** Resets a cell that has spiked, and holds it there. */
    void discharge(int slot, int step) {
        potentials[slot] = (float) (cell.resetMv() - cell.thresholdMv());
        free[slot] = 0;
        scratch[slot] = 0;
        refractory.put(slot, step);
    }

    void reset() {
        count = 1;
        potentials[SLEEPERS] = rest;
        free[SLEEPERS] = 1;
        scratch[SLEEPERS] = 0;
        refractory.clear();
        for (Channel channel : channels) {
            channel.clear();
        }
    }

    private void move(float push, float pull) {
        for (int slot = 0; slot < count; slot++) {
            float potential = potentials[slot];
            potential += free[slot] * (push - pull * potential + scratch[slot]);
            potentials[slot] = potential;
            scratch[slot] = potential + Math.abs(potential);
        }
    }

    /** Open conductances shorten the time constant; once it is under a step, a cell would leap past their reversal. */
    private InputException overshoot(int step, double pull) {
        return new InputException("a step of " + plain(clock.stepMs()) + " ms is too coarse for the conductances in "
                + name + ": at " + plain(clock.timeMs(step)) + " ms they cut its time constant to "
                + plain(Math.floor(1e6 * clock.stepMs() / pull) / 1e6) + " ms; use a finer step or weaker synapses");
    }
}
