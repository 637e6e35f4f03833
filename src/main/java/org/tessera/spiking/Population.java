package org.tessera.spiking;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.tessera.tensor.FloatTensor;
import org.tessera.tensor.IntTensor;

/**
 * Integrate-and-fire cells of one kind. A cell is <i>asleep</i> until it gets input that the others do not. All
 * sleeping cells have the same potential, so they are simulated as one, and only the cells that are awake cost time.
 */
public final class Population extends Group {
    private final Cell cell;
    private final Clock clock;
    private final Membranes membranes;
    private final Channel injected;
    private final Map<Receptor, Channel> channels = new HashMap<>();
    // The cell in each slot after the sleepers' own.
    private final IntQueue awake = new IntQueue();
    // For each cell that has spiked in this step, the bits of the share of the step that it spent above threshold.
    private final IntQueue sharesAbove = new IntQueue();
    private final IntTensor slots;
    private @Nullable FloatTensor voltagesMv;

    // Cells that wake together take their slots in order, so that a row of weights can be added in one pass.
    private boolean wakesTogether;
    private boolean inOrder = true;

    Population(String name, int size, Cell cell, Clock clock) {
        super(name, size);
        this.cell = cell;
        this.clock = clock;
        membranes = new Membranes(name, cell, clock);
        injected = membranes.open(Channel.injected(cell, clock));
        slots = IntTensor.zeros(size);
    }

    public Cell cell() {
        return cell;
    }

    /** Sets the steady current into a cell, until it is set again, stopped or reset. */
    public void inject(int index, double currentPa) {
        Limits.CURRENT.check("an injected current in pA", currentPa);
        injected.set(wake(index), (float) currentPa);
    }

    /** Stops the injected current into every cell. */
    public void stopInjecting() {
        membranes.clear(injected);
    }

    /** How many cells are being simulated one by one. */
    public int awakeCount() {
        return awake.size();
    }

    /** One of the cells that are awake, counted in the order in which they woke. */
    public int awakeCell(int index) {
        return awake.get(Objects.checkIndex(index, awake.size()));
    }

    /**
     * Every cell's potential. Each run reads this tensor first and writes it last, so changing it sets the potentials.
     * Once it has been asked for, each run and reset takes a pass over all cells. The circuit closes it.
     */
    public FloatTensor voltagesMv() {
        if (voltagesMv == null) {
            voltagesMv = FloatTensor.zeros(size());
            store();
        }
        return voltagesMv;
    }

    float voltageMv(int index) {
        return membranes.voltageMv(slots.get(index));
    }

    void timeCrossings() {
        membranes.timeCrossings();
    }

    /** The share of the present step that one of the cells that spiked in it spent above threshold. */
    float shareAbove(int spike) {
        return Float.intBitsToFloat(sharesAbove.get(spike));
    }

    /** Takes up whatever was changed in the tensor since the last run. */
    void load() {
        for (int index = 0; voltagesMv != null && index < size(); index++) {
            float givenMv = voltagesMv.get(index);
            if (givenMv != voltageMv(index)) {
                Limits.POTENTIAL.check("a cell's potential in mV", givenMv);
                membranes.setVoltageMv(wake(index), givenMv);
            }
        }
    }

    void store() {
        for (int index = 0; voltagesMv != null && index < size(); index++) {
            voltagesMv.set(index, voltageMv(index));
        }
    }

    /** The channel of a receptor, which all synapses onto that receptor share. */
    Channel channel(Receptor receptor) {
        clock.requireResolves("a synaptic time constant", receptor.tauMs());
        return channels.computeIfAbsent(receptor, key -> membranes.open(Channel.of(key, cell, clock)));
    }

    /** From now on, when one cell wakes they all do. */
    void wakeTogether() {
        wakesTogether = true;
    }

    /** A cell's slot, which it is given now if it was asleep. */
    int wake(int index) {
        requireCell(index);
        if (wakesTogether) {
            wakeAll();
        }
        return slot(index);
    }

    /** Gives each cell its own weight of input. */
    void receive(Channel channel, WeightRow row) {
        wakeAll();
        if (inOrder) {
            channel.add(row);
        } else {
            for (int index = 0; index < size(); index++) {
                channel.add(slots.get(index), row.bySlot[index + 1]);
            }
        }
    }

    @Override
    void advance(int step) {
        membranes.integrate(step);
        sharesAbove.clear();
        for (int slot = membranes.nextAbove(0); slot >= 0; slot = membranes.nextAbove(slot + 1)) {
            if (slot == Membranes.SLEEPERS) {
                // Shared input has brought the sleepers to threshold, so each needs a slot to spike from.
                wakeAll();
            } else {
                emit(awake.get(slot - 1));
                sharesAbove.add(Float.floatToRawIntBits(membranes.shareAbove(slot)));
            }
            membranes.discharge(slot, step);
        }
    }

    @Override
    void reset() {
        super.reset();
        while (awake.size() > 0) {
            slots.set(awake.remove(), Membranes.SLEEPERS);
        }
        inOrder = true;
        membranes.reset();
        store();
    }

    void close() {
        slots.close();
        if (voltagesMv != null) {
            voltagesMv.close();
        }
    }

    private void wakeAll() {
        for (int index = 0; awake.size() < size(); index++) {
            slot(index);
        }
    }

    private int slot(int index) {
        int slot = slots.get(index);
        if (slot == Membranes.SLEEPERS) {
            inOrder &= index == awake.size();
            slot = membranes.wake();
            slots.set(index, slot);
            awake.add(index);
        }
        return slot;
    }
}
