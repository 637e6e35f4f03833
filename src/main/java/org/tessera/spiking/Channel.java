package org.tessera.spiking;

/**
 * One kind of input to a population: a receptor, or injected current. A cell's level of it, in pA or nS, is a part
 * that all cells share plus a part of its own. So input to all cells costs no more than input to one.
 *
 * <p>In a step a level {@code x} moves the potential {@code u}, measured from threshold, by {@code x·(push − pull·u)}.
 */
final class Channel {
    final double push;
    final double pull;
    private final double decay;

    /** Each cell's own part, by its slot in {@link Membranes}. */
    final DecayingLevels own;

    double shared;

    /** Whether any cell has been given a part of its own. */
    boolean differs;

    /** No cell's own part is above this. */
    double ceiling;

    Channel(double push, double pull, double decay) {
        this.push = push;
        this.pull = pull;
        this.decay = decay;
        own = new DecayingLevels(0, decay);
    }

    static Channel injected(Cell cell, Clock clock) {
        return new Channel(clock.stepMs() / cell.capacitancePf(), 0, 1);
    }

    static Channel of(Receptor receptor, Cell cell, Clock clock) {
        double mvPerPa = clock.stepMs() / cell.capacitancePf();
        double decay = 1 - clock.stepMs() / receptor.tauMs();
        return receptor instanceof Receptor.Conductance conductance
                ? new Channel(mvPerPa * (conductance.reversalMv() - cell.thresholdMv()), mvPerPa, decay)
                : new Channel(mvPerPa, 0, decay);
    }

    void add(int slot, float amount) {
        own.add(slot, amount);
        note(own.get(slot));
    }

    void set(int slot, float level) {
        own.set(slot, level);
        note(level);
    }

    void add(WeightRow row) {
        own.addToEach(row.bySlot);
        note(ceiling + row.highest);
    }

    /** One step of decay, for this many slots. */
    void decay(int slots) {
        shared = shared * decay + DecayingLevels.NEGLIGIBLE;
        if (differs) {
            ceiling = ceiling * decay + DecayingLevels.NEGLIGIBLE;
            own.decay(slots);
        }
    }

    /** Lowers the ceiling to the highest level that a cell really has. */
    void lowerCeiling(int slots) {
        ceiling = 0;
        for (int slot = 0; slot < slots; slot++) {
            ceiling = Math.max(ceiling, own.get(slot));
        }
    }

    void clear(int slots) {
        own.clear(slots);
        shared = 0;
        ceiling = 0;
        differs = false;
    }

    private void note(double level) {
        differs = true;
        if (level > ceiling) {
            ceiling = level;
        }
    }
}
