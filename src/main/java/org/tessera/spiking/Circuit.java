package org.tessera.spiking;

import static org.tessera.core.InputException.require;

import java.util.Arrays;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.apache.commons.lang3.ArrayUtils;
import org.tessera.core.Cores;
import org.tessera.core.InputException;

/**
 * Groups of spiking cells, their synapses and a clock. The order of work in a step is that of Brian2:
 *
 * <ol>
 *   <li>Potentials and synaptic levels advance by Euler's method, from their values at the start of the step.
 *   <li>Cells above threshold spike and are reset, and inputs that are due spike. The time is the step's start.
 *   <li>Spikes whose delay has passed arrive, to be felt from the next step on, and depress plastic synapses.
 *   <li>The cells that spiked potentiate their plastic synapses.
 *   <li>Recorders look.
 * </ol>
 *
 * <p>A circuit belongs to one thread. Closing it frees its tensors.
 */
public final class Circuit implements AutoCloseable {
    private final Clock clock;
    // Arrays, because a step is so short that iterating over lists would show.
    private Group[] groups = {};
    private Population[] populations = {};
    private Projection[] projections = {};
    private PlasticSynapses[] plastic = {};
    private Recorder[] recorders = {};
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
        requireOwn(source);
        requireOwn(target);
        Projection projection = InputException.at(
                source.name() + " to " + target.name(),
                () -> new Projection(source, target, receptor, wiring, clock.steps("a delay", delayMs)));
        projections = ArrayUtils.add(projections, projection);
    }

    /** Adds all-to-all synapses that learn. One whose weight is 1 acts with the full weight, in the receptor's unit. */
    public PlasticSynapses connectPlastic(
            Group source, Population target, Receptor receptor, double fullWeight, Stdp rule, double delayMs) {
        PlasticSynapses synapses = new PlasticSynapses(source, target, fullWeight, rule, clock);
        plastic = ArrayUtils.add(plastic, synapses);
        connect(source, target, receptor, (cell, targets) -> synapses.arrive(cell, targets, step), delayMs);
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
        while (step < end && !done.getAsBoolean()) {
            Cores.stopIfInterrupted();
            advance();
        }
        for (Population population : populations) {
            population.store();
        }
    }

    /** Goes back to time 0 with all cells at rest. Nothing of the past remains but the weights. */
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
        Arrays.stream(plastic).forEach(synapses -> synapses.weights().close());
    }

    private void advance() {
        for (Group group : groups) {
            group.fired.clear();
            group.advance(step);
        }
        for (Projection projection : projections) {
            projection.transmit(step);
        }
        for (PlasticSynapses synapses : plastic) {
            synapses.potentiate(step);
        }
        for (Recorder recorder : recorders) {
            recorder.observe(step);
        }
        step++;
    }

    private <R extends Recorder> R watch(R recorder) {
        recorders = ArrayUtils.add(recorders, recorder);
        return recorder;
    }

    private void requireOwn(Group group) {
        require(ArrayUtils.contains(groups, group), "%s belongs to another circuit", group.name());
    }
}
