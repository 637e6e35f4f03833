package org.tessera.spiking;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.SplittableRandom;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.tessera.core.Seed;

/** Long trains from many sources, against the rule worked out for one synapse at a time. */
class PlasticSynapsesTest {
    private static final int SOURCES = 150;
    private static final int TARGETS = 3;
    private static final double STEP_MS = 0.5;
    private static final int STEPS = 2000;

    private static double learned(double start, boolean[] source, boolean[] target) {
        double weight = start;
        double before = 0;
        double after = 0;
        for (int step = 0; step < STEPS; step++) {
            if (source[step]) {
                weight -= 0.1 * weight * after;
                before += 0.5 * (1 - before);
            }
            if (target[step]) {
                weight += 0.1 * (1 - weight) * before;
                after += 0.5 * (1 - after);
            }
            before *= Math.exp(-STEP_MS / 15);
            after *= Math.exp(-STEP_MS / 25);
        }
        return weight;
    }

    private static boolean[][] trains(SpikeRecorder spikes) {
        assertTrue(spikes.count() > 50);
        boolean[][] fired = new boolean[spikes.group().size()][STEPS];
        for (int k = 0; k < spikes.count(); k++) {
            fired[spikes.cell(k)][spikes.step(k)] = true;
        }
        return fired;
    }

    @Property(tries = 12, seed = "1")
    void weightsFollowTheRuleWheneverTheyAreRead(@ForAll long seed, @ForAll boolean readEarly, @ForAll boolean reset) {
        try (Circuit circuit = new Circuit(new Clock(STEP_MS))) {
            Input input = circuit.input("input", SOURCES);
            Population cells = circuit.population("cells", TARGETS, SmallNetwork.PYRAMIDAL);
            PlasticSynapses synapses = circuit.connectPlastic(input, cells, SmallNetwork.CURRENT, 5, Stdp.PUBLISHED, 0);
            synapses.randomise(Seed.of(seed));
            SplittableRandom random = new SplittableRandom(seed + 1);
            for (int source = 0; source < SOURCES; source++) {
                for (int step : random.ints(4, 0, STEPS).distinct().toArray()) {
                    input.fire(source, step * STEP_MS);
                }
            }
            for (int cell = 0; cell < TARGETS; cell++) {
                cells.inject(cell, 600 + 200 * cell);
            }
            SpikeRecorder sent = circuit.recordSpikes(input);
            SpikeRecorder fired = circuit.recordSpikes(cells);
            circuit.runTo(STEPS / 3, () -> false);
            if (readEarly) {
                synapses.weights();
            }
            circuit.runTo(STEPS, () -> false);
            boolean[][] sources = trains(sent);
            boolean[][] targets = trains(fired);
            if (reset) {
                circuit.reset();
            }

            SplittableRandom starts = Seed.of(seed).random();
            for (int k = 0; k < SOURCES * TARGETS; k++) {
                double expected = learned(starts.nextFloat(), sources[k / TARGETS], targets[k % TARGETS]);
                assertEquals(expected, synapses.weights().get(k), 5e-6);
            }
        }
    }
}
