package org.tessera.spiking;

/**
 * Estimates when in its step each cell crossed the threshold, by linear interpolation of its potential. This tells
 * which of the cells that spiked in one step was first. It does not change the simulation.
 */
public final class Crossings extends Recorder {
    /** Is told of a spike at the end of its step. */
    @FunctionalInterface
    public interface Listener {
        /** The time is the number of the spike's step, minus the fraction of it spent above threshold. */
        void crossed(int cell, double step);
    }

    private final Population population;
    private final Listener listener;

    Crossings(Population population, Listener listener) {
        this.population = population;
        this.listener = listener;
        population.timeCrossings();
    }

    @Override
    void observe(int step) {
        for (int k = 0; k < population.fired.size(); k++) {
            listener.crossed(population.fired.get(k), (double) step - population.shareAbove(k));
        }
    }

    @Override
    void clear() {
        // It keeps nothing.
    }
}
