package org.tessera.spiking;

/** Holds each item for a fixed number of steps: spikes along an axon, or cells through their refractory period. */
final class DelayLine {
    private final int delaySteps;
    private final IntQueue dueAndItem = new IntQueue();

    DelayLine(int delaySteps) {
        this.delaySteps = delaySteps;
    }

    void put(int item, int step) {
        dueAndItem.add(step + delaySteps);
        dueAndItem.add(item);
    }

    /** Whether an item is due in this step. The caller must take all that are, or they block the rest. */
    boolean hasDue(int step) {
        return dueAndItem.startsWith(step);
    }

    int take() {
        dueAndItem.remove();
        return dueAndItem.remove();
    }

    void clear() {
        dueAndItem.clear();
    }
}
