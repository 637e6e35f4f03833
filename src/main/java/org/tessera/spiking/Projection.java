package org.tessera.spiking;

import org.tessera.core.Interval;

/** Carries one group's spikes, after a delay, to a receptor of a population. It does no work between spikes. */
final class Projection implements Wiring.Targets {
    private final Group source;
    private final Population target;
    private final Wiring wiring;
    private final DelayLine axons;
    private final boolean immediate;
    private final Channel channel;
    private final Interval weights;
    private final String weightName;

    Projection(Group source, Population target, Receptor receptor, Wiring wiring, int delaySteps) {
        wiring.requireFits(source.size(), target.size());
        this.source = source;
        this.target = target;
        this.wiring = wiring;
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
                wiring.fanOut(source.fired.get(k), this);
            } else {
                axons.put(source.fired.get(k), step);
            }
        }
        while (axons.hasDue(step)) {
            wiring.fanOut(axons.take(), this);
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
        channel.addToAll(weight);
    }

    void reset() {
        axons.clear();
    }
}
