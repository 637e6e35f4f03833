package org.tessera.study.twolayer;

import java.util.SplittableRandom;
import java.util.function.IntFunction;
import org.tessera.core.Seed;
import org.tessera.spiking.Circuit;
import org.tessera.spiking.PlasticSynapses;
import org.tessera.spiking.Population;
import org.tessera.spiking.Wiring;
import org.tessera.study.twolayer.TwoLayerDescription.CellGroup;
import org.tessera.study.twolayer.TwoLayerDescription.Pathway;

/**
 * Evans and Stringer's (2012) network, built into a circuit. Each layer has excitatory cells that compete through a
 * pool of inhibitory ones, and plastic synapses join the first layer's excitatory cells to the second's.
 */
record TwoLayers(Circuit circuit, Population input, Population output, PlasticSynapses feedForward) {
    /** Adds the network to a circuit, with random weights. */
    static TwoLayers build(Circuit circuit, TwoLayerDescription description, Seed seed) {
        SplittableRandom random = seed.derive("fixed").random();
        Population input = layer(circuit, "input", description, random);
        Population output = layer(circuit, "output", description, random);
        Pathway synapse = description.feedForward();
        PlasticSynapses feedForward = circuit.connectPlastic(
                input, output, synapse.receptor(), synapse.weightNs(), description.stdp(), synapse.delayMs());
        feedForward.randomise(seed);
        return new TwoLayers(circuit, input, output, feedForward);
    }

    /** Shows one transform of a stimulus: a steady current into the input cells that stand for it, and no others. */
    void show(int[] cells, double currentPa, double durationMs) {
        input.stopInjecting();
        for (int cell : cells) {
            input.inject(cell, currentPa);
        }
        circuit.run(durationMs);
    }

    /** The spikes of both layers' excitatory cells since the last reset. */
    long excitatorySpikes() {
        return input.spikeCount() + output.spikeCount();
    }

    private static Population layer(
            Circuit circuit, String name, TwoLayerDescription description, SplittableRandom random) {
        Population excitatory = add(circuit, name, description.excitatory());
        Population inhibitory = add(circuit, name + "-inhibitory", description.inhibitory());
        connect(
                circuit,
                excitatory,
                inhibitory,
                description.excitatoryToInhibitory(),
                description.weightSpread(),
                random);
        connect(
                circuit,
                inhibitory,
                inhibitory,
                description.inhibitoryToInhibitory(),
                description.weightSpread(),
                random);
        connect(
                circuit,
                inhibitory,
                excitatory,
                description.inhibitoryToExcitatory(),
                description.weightSpread(),
                random);
        return excitatory;
    }

    private static Population add(Circuit circuit, String name, CellGroup cells) {
        return circuit.population(name, cells.count(), cells.cell());
    }

    private static void connect(
            Circuit circuit,
            Population source,
            Population target,
            Pathway synapse,
            double spread,
            SplittableRandom random) {
        if (spread == 0) {
            circuit.connect(source, target, synapse.receptor(), Wiring.allToAll(synapse.weightNs()), synapse.delayMs());
            return;
        }
        IntFunction<float[]> drawn = cell -> {
            float[] weightsNs = new float[target.size()];
            for (int k = 0; k < weightsNs.length; k++) {
                weightsNs[k] = (float) (synapse.weightNs() * (1 + spread * random.nextDouble(-1, 1)));
            }
            return weightsNs;
        };
        circuit.connectAll(source, target, synapse.receptor(), drawn, synapse.delayMs());
    }
}
