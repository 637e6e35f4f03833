package org.tessera.spiking;

import org.tessera.core.Interval;

/** Carries one group's spikes, after a delay, to a receptor of a population. It does no work between spikes. */
final class Projection implements Wiring.Targets {
    /** Passes a spike from one source cell to its targets. */
    @FunctionalInterface
    interface Delivery {
        void deliver(int source, Projection to);
    }

    private final Group source;
    private final Population target;
    private final Delivery delivery;
    private final DelayLine axons;
    private final boolean immediate;
    private final Channel channel;
    private final Interval weights;
    private final String weightName;

    Projection(Group source, Population target, Receptor receptor, Delivery delivery, int delaySteps) {
        this.source = source;
        this.target = target;
        this.delivery = delivery;
        axons = new DelayLine(delaySteps);
        immediate = delaySteps == 0;
        channel = target.channel(receptor);
        boolean conducts = receptor instanceof Receptor.Conductance;
        weights = conducts ? Limits.CONDUCTANCE : Limits.CURRENT;
        weightName = "a weight from " + source.name() + " to " + target.name() + (conducts ? ", in nS," : ", in pA,");
    }

    void transmit(int step) {
        for (int k = 0; k < source.fired.size(); k++) {
            if (immediate) {
                delivery.deliver(source.fired.get(k), this);
            } else {
                axons.put(source.fired.get(k), step);
            }
        }
        while (axons.hasDue(step)) {
            delivery.deliver(axons.take(), this);
        }
    }

    @Override
    public void add(int cell, float weight) {
        weights.check(weightName, weight);
        channel.add(target.wake(cell), weight);
    }

    @Override
    public void addToAll(float weight) {
        weights.check(weightName, weight);
        channel.shared += weight;
    }

    void add(WeightRow row) {
        weights.check(weightName, row.lowest);
        weights.check(weightName, row.highest);
        target.receive(channel, row);
    }

    void reset() {
        axons.clear();
    }
}
