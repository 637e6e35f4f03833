package org.tessera.network;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import org.tessera.conjunction.Recognition;
import org.tessera.core.Seed;
import org.tessera.fragment.Frame;
import org.tessera.pooling.Code;
import org.tessera.pooling.F2;
import org.tessera.spiking.Circuit;
import org.tessera.spiking.Population;
import org.tessera.spiking.SpikeRecorder;

/**
 * Runs a trained network's F1, F2 and conjunction units as integrate-and-fire cells. A trial is one feed-forward pass
 * in which each cell fires at most once. A pool fires at its first input, which is its strongest, and so computes MAX.
 *
 * <p>As an {@link Activity} it gives the responses in the current trial, simulating only as far as is needed. Use it
 * from one thread, and do not train or teach the network while it is open.
 */
public final class SpikingNetwork implements Activity, AutoCloseable {
    private final Network network;
    private final SpikeCode code;
    private final Seed seed;
    private final Circuit circuit;
    private final int[] levels;
    private final int windows;
    private final int windowSteps;
    private final int lastStep;
    private final List<DetectorCells> detectors = new ArrayList<>();
    private final Population pools;
    private final SpikeRecorder poolSpikes;
    private final ConjunctionCells conjunctions;
    private final Frame fired = new Frame();
    private final Frame matches = new Frame();
    private int answerStep;

    public SpikingNetwork(Network network, Units.Spiking units) {
        units.requireFits(network.description());
        this.network = network;
        code = units.code();
        seed = network.history().seed().derive("spikes");
        levels = levels(network.description());
        windows = windows(network.description());
        windowSteps = code.steps(SpikeCode.WINDOW_MS);
        lastStep = code.steps(units.durationMs());
        circuit = new Circuit(code.clock());
        for (Stage stage : network.layers().stages()) {
            String name = detectors.isEmpty() ? "F1" : "F1-" + stage.plan().name();
            detectors.add(new DetectorCells(circuit, name, stage.f2(), code));
        }
        pools = circuit.population("F2", Math.max(1, network.layers().pools()), SpikeCode.CELL);
        for (int k = 0; k < levels.length; k++) {
            Stage stage = network.layers().stages().get(k);
            converge(detectors.get(k), stage.f2(), stage.firstPool());
        }
        poolSpikes = circuit.recordSpikes(pools);
        conjunctions = new ConjunctionCells(circuit, network, pools, () -> poolActivity(circuit.step()));
        circuit.listen(conjunctions.cells(), (cell, step) -> answerStep = Math.min(answerStep, circuit.step()));
    }

    /** The time at which a conjunction cell fires for a perfect match. */
    static double firstAnswerMs(Description network) {
        return windows(network) * SpikeCode.WINDOW_MS + ConjunctionCells.SETTLING_MS + ConjunctionCells.LEAD_MS;
    }

    /** Runs each trial in turn, and applies {@code reading} to this network during it. */
    public <T> List<T> show(List<Trial> trials, Function<SpikingNetwork, T> reading) {
        return network.layers().show(trials, frames -> {
            sweep(frames);
            return reading.apply(this);
        });
    }

    @Override
    public Code code() {
        long[] spikes = new long[poolSpikes.count()];
        Arrays.setAll(spikes, k -> (long) poolSpikes.cell(k) << Integer.SIZE | poolSpikes.step(k));
        Arrays.sort(spikes);
        int[] active = new int[spikes.length];
        float[] activities = new float[spikes.length];
        for (int k = 0; k < spikes.length; k++) {
            active[k] = (int) (spikes[k] >> Integer.SIZE);
            activities[k] = poolActivity((int) spikes[k]);
        }
        return new Code(active, activities);
    }

    @Override
    public double responseOf(Unit unit) {
        if (unit instanceof Unit.Local detector) {
            detectors.get(0).read(fired);
            return fired.responseOf(network.layers().numberOf(detector));
        }
        if (unit instanceof Unit.Pool pool) {
            return code().responseOf(pool.number());
        }
        int number = network.layers().conjunctions().unit(((Unit.Conjunction) unit).label());
        await(() -> conjunctions.responseOf(number) > 0);
        return Math.min(1, conjunctions.responseOf(number));
    }

    @Override
    public Recognition recognition() {
        // A cell that ties with the first may have been rounded into the next step.
        await(() -> circuit.step() - 1 > answerStep);
        return conjunctions.winner(this::code);
    }

    /** When the first conjunction cell fires, from the stimulus's onset; NaN if none does. */
    public double answerMs() {
        return recognition().equals(Recognition.NOTHING)
                ? Double.NaN
                : circuit.clock().timeMs(answerStep);
    }

    /** How many spikes there have been so far, not counting the interneurons'. */
    public long excitatorySpikes() {
        return circuit.populations().stream().mapToLong(Population::spikeCount).sum()
                - conjunctions.interneurons().spikeCount();
    }

    /** The circuit, for recording or for simulating further. Its populations are in the order in which they fire. */
    public Circuit circuit() {
        return circuit;
    }

    /** A cell for each pool, then one that fires in every trial. */
    public Population interneurons() {
        return conjunctions.interneurons();
    }

    /** A cell for each label. */
    public Population conjunctionCells() {
        return conjunctions.cells();
    }

    @Override
    public void close() {
        circuit.close();
    }

    /** How many stages each stage has beneath it. */
    private static int[] levels(Description network) {
        int[] levels = new int[network.stages().size()];
        Arrays.setAll(levels, k -> network.stages().get(k).isStacked() ? levels[k - 1] + 1 : 0);
        return levels;
    }

    private static int windows(Description network) {
        return Arrays.stream(levels(network)).max().orElseThrow() + 1;
    }

    private void converge(DetectorCells f1, F2 f2, int firstPool) {
        float weightPa = code.triggerPa();
        circuit.connect(
                f1.cells(),
                pools,
                SpikeCode.FAST,
                (unit, to) -> {
                    int owner = f2.owner(unit);
                    if (owner != F2.NONE) {
                        to.add(firstPool + owner, weightPa);
                    }
                },
                0);
    }

    /** Runs a window for each level. A stacked stage matches its fragments to the spikes of the stage below. */
    private void sweep(List<Frame> frames) {
        circuit.reset();
        answerStep = Integer.MAX_VALUE;
        conjunctions.start(windows * windowSteps * code.stepMs(), Hierarchy.seen(frames));
        for (int level = 0; level < windows; level++) {
            for (int k = 0; k < levels.length; k++) {
                if (levels[k] == level) {
                    Frame matched = level == 0 ? frames.get(k) : matchStacked(k);
                    detectors.get(k).drive(matched, noise(k, matched));
                }
            }
            circuit.runTo((level + 1) * windowSteps, () -> false);
        }
    }

    private Frame matchStacked(int stage) {
        detectors.get(stage - 1).read(fired);
        network.layers().stages().get(stage).respondTo(network.layers().stages().get(stage - 1), fired, matches);
        return matches;
    }

    /** The noise is seeded by the active units, so it does not depend on the other trials or their order. */
    private SplittableRandom noise(int stage, Frame seen) {
        long hash = stage;
        for (int k = 0; k < seen.size(); k++) {
            hash = 1_000_000_007 * hash + seen.unit(k);
        }
        return seed.derive(hash).random();
    }

    /** Simulates until the condition holds or the trial ends. It skips that if no conjunction cell has been excited. */
    private void await(BooleanSupplier happened) {
        if (conjunctions.cells().awakeCount() > 0) {
            circuit.runTo(lastStep, happened);
        }
    }

    /** The activity that a pool's spike in this step stands for. */
    private float poolActivity(int step) {
        return code.strength((step - 2 * DetectorCells.LAG) % windowSteps * code.stepMs() - SpikeCode.ONSET_MS);
    }
}
