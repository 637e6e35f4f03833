package org.tessera.study.twolayer;

import org.tessera.core.Key;
import org.tessera.core.Key.Placing;
import org.tessera.core.Parameters;
import org.tessera.spiking.Cell;
import org.tessera.spiking.Limits;
import org.tessera.spiking.Receptor;
import org.tessera.spiking.Stdp;

/** The parameters of Evans and Stringer's (2012) network. The defaults are those of their trace regime. */
record TwoLayerDescription(
        @Key(
                or = "{cells: 400, capacitance-pf: 500, leak-ns: 25, rest-mv: -74, reset-mv: -57, threshold-mv: -53,"
                        + " refractory-ms: 2}",
                means = "each layer's excitatory cells")
        CellGroup excitatory,

        @Key(
                or = "{cells: 100, capacitance-pf: 214, leak-ns: 18, rest-mv: -82, reset-mv: -58, threshold-mv: -53,"
                        + " refractory-ms: 2}",
                means = "each layer's inhibitory cells")
        CellGroup inhibitory,

        @Key(or = "{weight-ns: 1.25, tau-ms: 150, reversal-mv: 0}", means = "the plastic synapses between the layers")
        Pathway feedForward,

        @Key(
                or = "{weight-ns: 5, tau-ms: 2, reversal-mv: 0}",
                means = "the synapses from a layer's excitatory cells to its inhibitory ones")
        Pathway excitatoryToInhibitory,

        @Key(or = "{weight-ns: 5, tau-ms: 5, reversal-mv: -70}", means = "the synapses among inhibitory cells")
        Pathway inhibitoryToInhibitory,

        @Key(
                or = "{weight-ns: 2, tau-ms: 5, reversal-mv: -70}",
                means = "the inhibition through which a layer's excitatory cells compete")
        Pathway inhibitoryToExcitatory,

        @Key(
                or = "0",
                in = "[0, 1]",
                means = "random variation of the fixed weights; 0.5 gives 0.5 to 1.5 times weight-ns")
        double weightSpread,

        @Key(means = "how the plastic synapses learn") Stdp stdp) {
    /** The cells of one kind in each layer. With the most that are allowed, the plastic weights take 1.6 GB. */
    record CellGroup(
            @Key(name = "cells", in = "[1, 20000]", means = "how many cells of this kind each layer has")
            int count,

            @Key(placing = Placing.INLINE, means = "each of them")
            Cell cell) {
        CellGroup {
            Parameters.check(CellGroup.class, count, cell);
        }

        private CellGroup times(int factor) {
            return new CellGroup(Math.multiplyExact(count, factor), cell);
        }
    }

    /** Synapses from every cell of one group to every cell of another. */
    record Pathway(
            @Key(in = Limits.NS, means = "the conductance that a spike adds")
            double weightNs,

            @Key(placing = Placing.INLINE, means = "what a spike does")
            Receptor.Conductance receptor,

            @Key(or = "0", in = Limits.MS, means = "how long a spike takes to arrive")
            double delayMs) {
        private Pathway over(int factor) {
            return new Pathway(weightNs / factor, receptor, delayMs);
        }
    }

    /** With more cells and weaker synapses in proportion, so that each cell's input stays the same. */
    TwoLayerDescription scaled(int factor) {
        return new TwoLayerDescription(
                excitatory.times(factor),
                inhibitory.times(factor),
                feedForward.over(factor),
                excitatoryToInhibitory.over(factor),
                inhibitoryToInhibitory.over(factor),
                inhibitoryToExcitatory.over(factor),
                weightSpread,
                stdp);
    }
}
