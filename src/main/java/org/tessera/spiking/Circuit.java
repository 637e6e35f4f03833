package org.tessera.spiking;

import static org.tessera.core.InputException.require;

import java.util.Arrays;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.IntFunction;
import org.apache.commons.lang3.ArrayUtils;
import org.tessera.core.Cores;
import org.tessera.core.InputException;
import org.tessera.tensor.Tensor;

/**
 * Groups of spiking cells, their synapses and a clock. The order of work in a step is that of Brian2:
 *
 * <ol>
 *   <li>Potentials and synaptic levels advance by Euler's method, from their values at the start of the step.
 *   <li>Cells above threshold spike and are reset, and inputs that are due spike. The time is the step's start.
 *   <li>Spikes whose delay has passed arrive, to be felt from the next step on, and depress plastic synapses.
 *   <li>The cells that spiked potentiate their plastic synapses.
 *   <li>Recorders take their samples.
 * </ol>
 *
 * <p>A circuit belongs to one thread. Closing it frees its tensors.
 */
public final class Circuit implements AutoCloseable {
    private final Clock clock;
    // Arrays, because a step takes under a microsecond and iterating over lists would slow it.
    private Group[] groups = {};
    private Population[] populations = {};
    private Projection[] projections = {};
    private PlasticSynapses[] plastic = {};
    private Recorder[] recorders = {};
    private boolean delayed;
    private int step;

    public Circuit(Clock clock) {
        this.clock = clock;
    }

    public Clock clock() {
        return clock;
    }

    /** The populations, in the order in which they were added. */
    public List<Population> populations() {
        return List.of(populations);
    }

    /** The time since the last reset. */
    public double timeMs() {
        return clock.timeMs(step);
    }

    /** The steps taken since the last reset. A {@link Wiring} that asks is told the step in which the spike arrives. */
    public int step() {
        return step;
    }

    /** Adds cells, all at rest. */
    public Population population(String name, int size, Cell cell) {
        Population population = InputException.at(name, () -> new Population(name, size, cell, clock));
        groups = ArrayUtils.add(groups, population);
        populations = ArrayUtils.add(populations, population);
        return population;
    }

    public Input input(String name, int size) {
        Input input = new Input(name, size, clock);
        groups = ArrayUtils.add(groups, input);
        return input;
    }

    /** Adds fixed synapses that share a delay. Two groups may be connected many times, with a delay for each. */
    public void connect(Group source, Population target, Receptor receptor, Wiring wiring, double delayMs) {
        wiring.requireFits(source.size(), target.size());
        project(source, target, receptor, wiring::fanOut, delayMs);
    }

    /**
     * Adds a fixed synapse from every cell to every cell, each with its own weight. This is far faster than a {@link
     * Wiring} that names each target.
     *
     * @param weightsFrom is asked once for each source cell, in order, for its weight onto each target cell
     */
    public void connectAll(
            Group source, Population target, Receptor receptor, IntFunction<float[]> weightsFrom, double delayMs) {
        require(
                (long) source.size() * target.size() <= Tensor.MAX_CELLS,
                "there may be at most %,d synapses with weights of their own between two groups",
                Tensor.MAX_CELLS);
        WeightRow[] rows = new WeightRow[source.size()];
        for (int cell = 0; cell < rows.length; cell++) {
            float[] weights = weightsFrom.apply(cell);
            require(
                    weights.length == target.size(),
                    "%s: each cell needs %,d weights, not %,d",
                    name(source, target),
                    target.size(),
                    weights.length);
            rows[cell] = new WeightRow(weights);
        }
        project(source, target, receptor, (cell, to) -> to.add(rows[cell]), delayMs);
        target.wakeTogether();
    }

    /**
     * Adds a synapse that learns from every cell to every cell. Its strength is its weight, from 0 to 1, times the full
     * weight, which is in nS or pA as the receptor needs.
     */
    public PlasticSynapses connectPlastic(
            Group source, Population target, Receptor receptor, double fullWeight, Stdp rule, double delayMs) {
        PlasticSynapses synapses = new PlasticSynapses(source, target, fullWeight, rule, clock);
        plastic = ArrayUtils.add(plastic, synapses);
        project(source, target, receptor, (cell, to) -> to.add(synapses.arrive(cell)), delayMs);
        target.wakeTogether();
        return synapses;
    }

    public SpikeRecorder recordSpikes(Group group) {
        requireOwn(group);
        return watch(new SpikeRecorder(group, clock));
    }

    /** Tells a listener of each spike as it happens, timed more finely than the step. */
    public void listen(Population population, Crossings.Listener listener) {
        requireOwn(population);
        watch(new Crossings(population, listener));
    }

    /** Samples a cell's potential at this interval, or at every step if that is longer. */
    public VoltageRecorder recordVoltage(Population population, int cell, double everyMs) {
        requireOwn(population);
        return watch(new VoltageRecorder(population, cell, everyMs, clock));
    }

    /** Carries on from the present state. Two runs give exactly what one run of their total length gives. */
    public void run(double durationMs) {
        runTo(step + clock.steps("a run", durationMs), () -> false);
    }

    /** Carries on until it has taken this many steps since the last reset, or until a condition holds. */
    public void runTo(int end, BooleanSupplier done) {
        require(end <= Clock.MAX_STEPS, "a circuit may run for at most %,d steps between resets", Clock.MAX_STEPS);
        for (Population population : populations) {
            population.load();
        }
        for (PlasticSynapses synapses : plastic) {
            synapses.load();
        }
        try {
            while (step < end && !done.getAsBoolean()) {
                Cores.stopIfInterrupted();
                advance();
            }
        } finally {
            for (Population population : populations) {
                population.store();
            }
            for (PlasticSynapses synapses : plastic) {
                synapses.store();
            }
        }
    }

    /** Goes back to time 0, with all cells at rest and all recorders empty. Learned weights are kept. */
    public void reset() {
        step = 0;
        for (Group group : groups) {
            group.reset();
        }
        for (Projection projection : projections) {
            projection.reset();
        }
        for (PlasticSynapses synapses : plastic) {
            synapses.reset();
        }
        for (Recorder recorder : recorders) {
            recorder.clear();
        }
    }

    @Override
    public void close() {
        Arrays.stream(populations).forEach(Population::close);
        Arrays.stream(plastic).forEach(PlasticSynapses::close);
    }

    private void advance() {
        int spikes = 0;
        for (Group group : groups) {
            group.fired.clear();
            group.advance(step);
            spikes += group.fired.size();
        }
        if (spikes > 0 || delayed) {
            for (Projection projection : projections) {
                projection.transmit(step);
            }
        }
        for (PlasticSynapses synapses : plastic) {
            synapses.endStep();
        }
        for (Recorder recorder : recorders) {
            recorder.observe(step);
        }
        step++;
    }

    private void project(
            Group source, Population target, Receptor receptor, Projection.Delivery delivery, double delayMs) {
        requireOwn(source);
        requireOwn(target);
        Projection projection = InputException.at(
                name(source, target),
                () -> new Projection(source, target, receptor, delivery, clock.steps("a delay", delayMs)));
        projections = ArrayUtils.add(projections, projection);
        delayed |= delayMs > 0;
    }

    private static String name(Group source, Population target) {
        return source.name() + " to " + target.name();
    }

    private <R extends Recorder> R watch(R recorder) {
        recorders = ArrayUtils.add(recorders, recorder);
        return recorder;
    }

    private void requireOwn(Group group) {
        require(ArrayUtils.contains(groups, group), "%s belongs to another circuit", group.name());
    }
}
