package org.tessera.spiking;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** Random recurrent networks, against a simulator that has no sleeping cells, shared levels or queues. */
class NaiveSimulatorTest {
    private static final int CELLS = 40;
    private static final int SYNAPSES = 30;
    private static final int STEPS = 600;
    private static final double STEP_MS = 0.1;

    /** Sparse excitatory conductances, a current into all cells, and perhaps inhibition that differs for every pair. */
    private record Case(
            int[] sources,
            int[] targets,
            float[] weightsNs,
            int delay,
            float sharedPa,
            double[] drivePa,
            float[][] inhibitionNs) {
        static Case draw(SplittableRandom random) {
            float[] weightsNs = new float[SYNAPSES];
            for (int k = 0; k < SYNAPSES; k++) {
                weightsNs[k] = random.nextFloat(80);
            }
            float[][] inhibitionNs = new float[random.nextBoolean() ? CELLS : 0][CELLS];
            for (float[] row : inhibitionNs) {
                for (int k = 0; k < CELLS; k++) {
                    row[k] = random.nextFloat(3);
                }
            }
            return new Case(
                    random.ints(SYNAPSES, 0, CELLS).toArray(),
                    random.ints(SYNAPSES, 0, CELLS).toArray(),
                    weightsNs,
                    random.nextInt(30),
                    random.nextFloat(-60, 120),
                    random.doubles(4, 800, 2000).toArray(),
                    inhibitionNs);
        }
    }

    private static List<String> naive(Case network) {
        double[] voltage = new double[CELLS];
        Arrays.fill(voltage, -74);
        double[] drivePa = Arrays.copyOf(network.drivePa, CELLS);
        double[] conductance = new double[CELLS];
        double[] inhibition = new double[CELLS];
        double current = 0;
        int[] freeAt = new int[CELLS];
        boolean[][] fired = new boolean[STEPS][CELLS];
        List<String> spikes = new ArrayList<>();
        for (int step = 0; step < STEPS; step++) {
            int before = spikes.size();
            for (int k = 0; k < CELLS; k++) {
                double flowPa = 25 * (-74 - voltage[k]) - conductance[k] * voltage[k] + current + drivePa[k];
                flowPa += inhibition[k] * (-70 - voltage[k]);
                inhibition[k] *= 1 - STEP_MS / 5;
                voltage[k] += step >= freeAt[k] ? STEP_MS * flowPa / 500 : 0;
                conductance[k] *= 1 - STEP_MS / 2;
                if (voltage[k] > -53) {
                    voltage[k] = -57;
                    freeAt[k] = step + 20;
                    fired[step][k] = true;
                    spikes.add(k + "@" + step);
                }
            }
            current = current * (1 - STEP_MS / 8) + network.sharedPa * (spikes.size() - before);
            for (int source = 0; source < network.inhibitionNs.length; source++) {
                for (int k = 0; k < CELLS && fired[step][source]; k++) {
                    inhibition[k] += network.inhibitionNs[source][k];
                }
            }
            for (int k = 0; k < SYNAPSES && step >= network.delay; k++) {
                conductance[network.targets[k]] +=
                        fired[step - network.delay][network.sources[k]] ? network.weightsNs[k] : 0;
            }
        }
        return spikes.stream().sorted().toList();
    }

    @Property(tries = 60, seed = "1")
    void bothFindTheSameSpikes(@ForAll long seed, @ForAll boolean oneWakesEarly) {
        Case network = Case.draw(new SplittableRandom(seed));
        try (Circuit circuit = new Circuit(new Clock(STEP_MS));
                FanOut sparse = new FanOut(network.sources, network.targets, network.weightsNs)) {
            Population cells = circuit.population("cells", CELLS, SmallNetwork.PYRAMIDAL);
            if (oneWakesEarly) {
                cells.inject(17, 0);
            }
            if (network.inhibitionNs.length > 0) {
                circuit.connectAll(cells, cells, SmallNetwork.SLOW, cell -> network.inhibitionNs[cell], 0);
            }
            circuit.connect(cells, cells, SmallNetwork.FAST, sparse, network.delay * STEP_MS);
            circuit.connect(cells, cells, SmallNetwork.CURRENT, Wiring.allToAll(network.sharedPa), 0);
            for (int k = 0; k < network.drivePa.length; k++) {
                cells.inject(k, network.drivePa[k]);
            }
            SpikeRecorder spikes = circuit.recordSpikes(cells);
            circuit.run(STEPS * STEP_MS);
            assertTrue(spikes.count() > 0);
            assertEquals(naive(network), SmallNetwork.describe(spikes));
        }
    }
}
