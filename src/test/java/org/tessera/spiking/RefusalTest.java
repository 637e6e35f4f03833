package org.tessera.spiking;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.tessera.spiking.SmallNetwork.CURRENT;
import static org.tessera.spiking.SmallNetwork.FAST;
import static org.tessera.spiking.SmallNetwork.PYRAMIDAL;
import static org.tessera.spiking.SmallNetwork.SLOW;

import java.util.SplittableRandom;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tessera.core.InputException;

class RefusalTest {
    private final Circuit circuit = new Circuit(new Clock(0.5));
    private final Input input = circuit.input("input", 2);
    private final Population cells = circuit.population("cells", 3, PYRAMIDAL);

    private static void refused(String reason, Executable work) {
        String message = assertThrows(InputException.class, work).getMessage();
        assertTrue(message.contains(reason), message);
    }

    @AfterEach
    void close() {
        circuit.close();
    }

    @Test
    void aStepTooCoarseForAnyTimeConstant() {
        refused(
                "input to cells: a step of 0.5 ms is too coarse for a synaptic time constant of 2 ms; use 0.2 ms",
                () -> circuit.connect(input, cells, FAST, Wiring.allToAll(1), 0));
        refused(
                "quick: a step of 0.5 ms is too coarse for the membrane time constant of 4 ms",
                () -> circuit.population("quick", 1, new Cell(100, 25, -74, -57, -53, 2)));
        refused(
                "an STDP time constant of 1 ms",
                () -> circuit.connectPlastic(input, cells, SLOW, 1, new Stdp(0.1, 15, 1, 0.5, 0.5), 0));
    }

    @Test
    void aDurationThatWouldRoundToNothing() {
        refused("a delay of 0.1 ms", () -> circuit.connect(input, cells, SLOW, Wiring.allToAll(1), 0.1));
        refused("refractory period", () -> circuit.population("b", 1, new Cell(500, 25, -74, -57, -53, 0.1)));
        refused("a run of 0.2 ms", () -> circuit.run(0.2));
    }

    @Test
    void conductancesThatOutrunTheStep() {
        for (Wiring wiring : new Wiring[] {Wiring.allToAll(1975), (cell, targets) -> targets.add(1, 1975)}) {
            try (Circuit own = new Circuit(circuit.clock())) {
                Input source = own.input("source", 1);
                own.connect(source, own.population("shunted", 2, PYRAMIDAL), SLOW, wiring, 0);
                source.fire(0, 3);
                refused("in shunted: at 3.5 ms they cut its time constant to 0.25 ms", () -> own.run(10));
            }
        }
    }

    @Test
    void parametersOutOfRange() {
        refused("step-ms must be from 0.001 to 10, not 0", () -> new Clock(0));
        refused("not NaN", () -> new Clock(Double.NaN));
        refused("capacitance-pf must be from 0.1", () -> new Cell(500e-12, 25, -74, -57, -53, 2));
        refused("must be above rest-mv (-74) and reset-mv (-50)", () -> new Cell(500, 25, -74, -50, -53, 2));
        refused("tau-ms", () -> new Receptor.Current(-1));
        refused("reversal-mv", () -> new Receptor.Conductance(2, 1000));
        refused("rate must be from 0 to 1, not 1.5", () -> new Stdp(1.5, 15, 25, 0.5, 0.5));
        refused("loss", () -> new LatencyCode(0, 10, 0, 10));
        refused("an injected current", () -> cells.inject(0, Double.POSITIVE_INFINITY));
        refused("a spike's time", () -> input.fire(0, -1));
    }

    @Test
    void inputPastALimit() {
        refused("from 1 to 100,000,000 cells", () -> circuit.population("vast", Integer.MAX_VALUE, PYRAMIDAL));
        refused("a run must be from 0 to 500,000,000", () -> circuit.run(1e12));
        refused("spikes waiting", () -> input.firePoisson(0, 1000, 1e8, new SplittableRandom(1)));
        refused(
                "plastic synapses",
                () -> circuit.connectPlastic(
                        circuit.input("vast", Group.MAX_CELLS),
                        circuit.population("six", 6, PYRAMIDAL),
                        SLOW,
                        1,
                        Stdp.PUBLISHED,
                        0));
    }

    @Test
    void wiringThatDoesNotFit() {
        refused("not 2 and 3 cells", () -> circuit.connect(input, cells, CURRENT, Wiring.oneToOne(1), 0));
        refused("needs 3 weights, not 2", () -> circuit.connectAll(input, cells, CURRENT, cell -> new float[2], 0));
        refused("cells has cells 0 to 2, so no cell 3", () -> cells.inject(3, 1));
        try (FanOut wide = new FanOut(new int[] {0}, new int[] {7}, new float[] {1});
                Circuit other = new Circuit(circuit.clock())) {
            refused("at least 1 and 8 cells", () -> circuit.connect(input, cells, CURRENT, wide, 0));
            refused("another circuit", () -> other.recordSpikes(cells));
        }
    }

    @Test
    void aNegativeConductance() {
        circuit.connect(input, cells, SLOW, Wiring.allToAll(-1), 0);
        input.fire(0, 0);
        assertEquals(
                "a weight from input to cells, in nS, must be from 0 to 1,000,000, not -1",
                assertThrows(InputException.class, () -> circuit.run(1)).getMessage());
    }

    @ParameterizedTest
    @ValueSource(floats = {-1, Float.NaN, 2e6f})
    void aBadWeightAnywhereInARow(float weightNs) {
        circuit.connectAll(input, cells, SLOW, cell -> new float[] {1, weightNs, 0.5f}, 0);
        input.fire(0, 0);
        refused("a weight from input to cells, in nS, must be from 0", () -> circuit.run(1));
    }

    @Test
    void strongWeightsOntoDifferentCellsDoNotAddUp() {
        circuit.connectAll(input, cells, SLOW, cell -> new float[] {600 * cell, 600 * (1 - cell), 0}, 0);
        input.fire(0, 0);
        input.fire(1, 0);
        circuit.run(1);
        input.fire(0, 0);
        refused("too coarse for the conductances", () -> circuit.run(1));
    }
}
