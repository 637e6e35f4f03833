package org.tessera.spiking;

import java.util.Arrays;
import org.tessera.tensor.FloatTensor;

/**
 * The source cells of plastic synapses that have spiked lately, with their STDP traces and a working copy of their
 * weights. Only these weights can change. The copy has an array for each target cell, so that a target's spike
 * strengthens all its synapses in one vectorised pass.
 */
final class RecentSources {
    /** A source whose trace has fallen below this is no longer recent. */
    private static final float FORGOTTEN = 1e-6f;

    private static final int NONE = -1;

    /** The weights, by target cell and then by the source's place among the recent ones. */
    final float[][] onto;

    /** The traces, by place. */
    final DecayingLevels traces;

    private final FloatTensor weights;
    private final int[] places;
    private final int[] sources;
    private int count;

    /** For weights with a row for each source cell, and traces that each step multiplies by the decay. */
    RecentSources(FloatTensor weights, double decay) {
        this.weights = weights;
        sources = new int[weights.size(0)];
        places = new int[sources.length];
        Arrays.fill(places, NONE);
        traces = new DecayingLevels(sources.length, decay);
        onto = new float[weights.size(1)][Math.min(sources.length, 64)];
    }

    int count() {
        return count;
    }

    /** A source's place, which it is given now if it has none. */
    int place(int source) {
        if (places[source] == NONE) {
            if (count == onto[0].length) {
                Arrays.setAll(onto, cell -> Arrays.copyOf(onto[cell], Math.min(sources.length, 2 * count)));
            }
            places[source] = count;
            sources[count] = source;
            load(count++);
        }
        return places[source];
    }

    /** Drops the sources whose traces have faded, and writes their weights back to the tensor. */
    void prune() {
        for (int place = count - 1; place >= 0; place--) {
            if (traces.get(place) < FORGOTTEN) {
                store(place);
                int last = --count;
                places[sources[last]] = place;
                places[sources[place]] = NONE;
                sources[place] = sources[last];
                traces.stored[place] = traces.stored[last];
                traces.stored[last] = 0;
                for (float[] column : onto) {
                    column[place] = column[last];
                }
            }
        }
    }

    /** Drops every source, and writes nothing back. */
    void clear() {
        traces.clear(count);
        while (count > 0) {
            places[sources[--count]] = NONE;
        }
    }

    /** Reads the working copy from the tensor. */
    void load() {
        for (int place = 0; place < count; place++) {
            load(place);
        }
    }

    /** Writes the working copy to the tensor. */
    void store() {
        for (int place = 0; place < count; place++) {
            store(place);
        }
    }

    private void load(int place) {
        float[] row = new float[onto.length];
        weights.read(sources[place] * row.length, row, row.length);
        for (int cell = 0; cell < row.length; cell++) {
            onto[cell][place] = row[cell];
        }
    }

    private void store(int place) {
        float[] row = new float[onto.length];
        for (int cell = 0; cell < row.length; cell++) {
            row[cell] = onto[cell][place];
        }
        weights.write(sources[place] * row.length, row, row.length);
    }
}
