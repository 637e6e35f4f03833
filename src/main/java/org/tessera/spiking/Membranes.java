package org.tessera.spiking;

import static org.tessera.core.Interval.plain;

import java.util.Arrays;
import org.apache.commons.lang3.ArrayUtils;
import org.tessera.core.InputException;

/**
 * The potentials of a population's cells. Each cell that is awake has a slot, which is its index in these arrays. They
 * are Java arrays because Java compiles a simple loop over an array to vector instructions, but not one over a tensor.
 *
 * <p>Potentials are measured from the threshold, so floats are most precise just where a cell is about to spike.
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
    // A channel that stays at 0, and two that hold the sums of all the others if cells differ in more than two.
    private final Channel none = new Channel(0, 0, 1);
    private final Channel pushes = new Channel(1, 0, 1);
    private final Channel pulls = new Channel(0, 1, 1);
    private Channel[] channels = {};
    private int count;
    private float[] potentials = new float[1];
    // 1 for a cell that integrates and 0 for a refractory one, so that the loop has no branch.
    private float[] free = new float[1];
    // Positive for a cell that is above threshold, and 0 for any other.
    private float[] above = new float[1];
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
        none.own.grow(1);
        reset();
    }

    Channel open(Channel channel) {
        channel.own.grow(potentials.length);
        channels = ArrayUtils.add(channels, channel);
        return channel;
    }

    /** Gives a sleeping cell the next slot, and copies the sleepers' state into it. */
    int wake() {
        if (count == potentials.length) {
            potentials = Arrays.copyOf(potentials, 2 * count);
            free = Arrays.copyOf(free, 2 * count);
            above = Arrays.copyOf(above, 2 * count);
            before = Arrays.copyOf(before, 2 * count);
            none.own.grow(2 * count);
            for (Channel channel : channels) {
                channel.own.grow(2 * count);
            }
        }
        potentials[count] = potentials[SLEEPERS];
        above[count] = above[SLEEPERS];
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

    /** Sets every cell's level of a channel to 0. */
    void clear(Channel channel) {
        channel.clear(count);
    }

    /** One step of Euler's method. */
    void integrate(int step) {
        while (refractory.hasDue(step)) {
            free[refractory.take()] = 1;
        }
        if (timed) {
            System.arraycopy(potentials, 0, before, 0, count);
        }
        double push = leakPull * rest;
        double pull = leakPull;
        double ownPull = 0;
        Channel first = none;
        Channel second = none;
        int differing = 0;
        for (Channel channel : channels) {
            push += channel.shared * channel.push;
            pull += channel.shared * channel.pull;
            if (channel.differs) {
                ownPull += channel.ceiling * channel.pull;
                second = first;
                first = channel;
                differing++;
            }
        }
        if (pull + ownPull > 1) {
            requireStable(step, pull);
        }
        if (differing > 2) {
            sumChannels();
            first = pushes;
            second = pulls;
        }
        move((float) push, (float) pull, first, second);
        for (Channel channel : channels) {
            channel.decay(count);
        }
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
        if (from < count && above[from] > 0) {
            return from;
        }
        // The JDK compares arrays with vector instructions, which a loop with an early exit would not get.
        int offset = Arrays.mismatch(above, from, count, none.own.stored, from, count);
        return offset < 0 ? -1 : from + offset;
    }

    /** Resets a cell that has spiked, and holds it there. */
    void discharge(int slot, int step) {
        potentials[slot] = (float) (cell.resetMv() - cell.thresholdMv());
        free[slot] = 0;
        above[slot] = 0;
        refractory.put(slot, step);
    }

    void reset() {
        for (Channel channel : channels) {
            clear(channel);
        }
        count = 1;
        potentials[SLEEPERS] = rest;
        free[SLEEPERS] = 1;
        above[SLEEPERS] = 0;
        refractory.clear();
    }

    /** Moves every cell by the input that all share and by two levels of its own, in one pass. Most time goes here. */
    private void move(float push, float pull, Channel first, Channel second) {
        float[] a = first.own.stored;
        float pushA = (float) (first.own.scale * first.push);
        float pullA = (float) (first.own.scale * first.pull);
        float[] b = second.own.stored;
        float pushB = (float) (second.own.scale * second.push);
        float pullB = (float) (second.own.scale * second.pull);
        float[] potentials = this.potentials;
        float[] free = this.free;
        float[] above = this.above;
        int count = this.count;
        for (int slot = 0; slot < count; slot++) {
            float u = potentials[slot];
            u += free[slot] * (push - pull * u + (a[slot] * (pushA - pullA * u) + b[slot] * (pushB - pullB * u)));
            potentials[slot] = u;
            above[slot] = u + Math.abs(u);
        }
    }

    private void sumChannels() {
        if (pushes.own.stored.length < count) {
            pushes.own.grow(potentials.length);
            pulls.own.grow(potentials.length);
        }
        clear(pushes);
        clear(pulls);
        for (Channel channel : channels) {
            DecayingLevels own = channel.own;
            DecayingLevels.accumulate(pushes.own.stored, own.stored, count, (float) (own.scale * channel.push), 0);
            DecayingLevels.accumulate(pulls.own.stored, own.stored, count, (float) (own.scale * channel.pull), 0);
        }
    }

    /** Conductances shorten a cell's time constant. Once that is less than a step, Euler's method overshoots. */
    private void requireStable(int step, double sharedPull) {
        double pull = sharedPull;
        for (Channel channel : channels) {
            channel.lowerCeiling(count);
            pull += channel.ceiling * channel.pull;
        }
        if (pull > 1) {
            throw new InputException("a step of " + plain(clock.stepMs()) + " ms is too coarse for the conductances in "
                    + name + ": at " + plain(clock.timeMs(step)) + " ms they cut its time constant to "
                    + plain(Math.floor(1e6 * clock.stepMs() / pull) / 1e6)
                    + " ms; use a finer step or weaker synapses");
        }
    }
}
