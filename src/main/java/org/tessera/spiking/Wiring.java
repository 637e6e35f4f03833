package org.tessera.spiking;

import static org.tessera.core.InputException.require;

/**
 * Which cells a spike reaches, and how strongly. It is asked only when a spike arrives, so a rule written as a lambda
 * takes no memory however many synapses it stands for. Weights are in the unit of the {@link Receptor}.
 */
@FunctionalInterface
public interface Wiring {
    /** Tells the targets of each synapse of the cell that spiked. */
    void fanOut(int source, Targets targets);

    /** Refuses groups of sizes that this wiring does not fit. */
    default void requireFits(int sourceCells, int targetCells) {}

    /** The population that a spike has reached. */
    interface Targets {
        void add(int cell, float weight);

        /** Gives every cell the same weight. This takes no longer than giving it to one. */
        void addToAll(float weight);
    }

    /** Every cell to every cell, itself included, with one weight. */
    static Wiring allToAll(double weight) {
        return (source, targets) -> targets.addToAll((float) weight);
    }

    /** Each cell to the cell with the same number. */
    static Wiring oneToOne(double weight) {
        return new Wiring() {
            @Override
            public void fanOut(int source, Targets targets) {
                targets.add(source, (float) weight);
            }

            @Override
            public void requireFits(int sourceCells, int targetCells) {
                require(
                        sourceCells == targetCells,
                        "one-to-one wiring needs groups of one size, not %,d and %,d cells",
                        sourceCells,
                        targetCells);
            }
        };
    }
}
