package org.tessera.network;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Arrays;
import java.util.function.DoubleSupplier;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.tessera.conjunction.Conjunctions;
import org.tessera.conjunction.Recognition;
import org.tessera.pooling.Code;
import org.tessera.spiking.Circuit;
import org.tessera.spiking.Input;
import org.tessera.spiking.Population;
import org.tessera.spiking.Receptor;
import org.tessera.spiking.Wiring;

/**
 * The conjunction units as cells, which race to fire.
 *
 * <p>A pool's spike gives them lasting excitation E, too little to fire them, and primes the pool's interneuron. When
 * the sweep is over a pacemaker fires the primed interneurons together. Their volley lifts every cell to its threshold
 * and gives it inhibition in proportion to D, which then decays. A cell fires when that has fallen to its E, after a
 * time that grows with {@code ln(D / E)}, so the first is the one with the largest E / D:
 *
 * <pre>
 * one example:    E = |S∩A|                     D = |S| + inhibition·|A∖S|
 * weighted sum:   E = Σ (weight·activity + m)   D = Σ 2m      m is the largest |weight| from an active pool
 * class, mixed:   E = Σ weight·activity         D = the full drive
 * </pre>
 *
 * <p>The last is for classes that compete with one-example units. Its E / D may pass 1, and the cell then fires early.
 */
final class ConjunctionCells {
    /** From the end of the last window to the volley: time for the last interneuron to be primed. */
    static final double SETTLING_MS = 10;

    /** From the volley to the spike of a cell with E = D: time for the membranes to forget how they started. */
    static final double LEAD_MS = 30;

    private static final Receptor LASTING = new Receptor.Sustained();
    private static final Receptor FADING = new Receptor.Current(20);

    /** The most excitation that all the pools together could give a cell. */
    private static final double FULL_EXCITATION_PA = 0.75 * SpikeCode.THRESHOLD_PA;

    // Neither of these currents can fire an interneuron alone, but the two together do.
    private static final float PRIMING_PA = (float) (0.875 * SpikeCode.THRESHOLD_PA);
    private static final float PACEMAKER_PA = (float) (2.25 * SpikeCode.THRESHOLD_PA);

    /** Just short of the threshold, so that a cell with no excitation never fires. */
    private static final float LIFT_PA = Math.nextDown((float) SpikeCode.THRESHOLD_PA);

    /** Responses within this fraction of each other count as tied, since rounding could explain the difference. */
    private static final double TIE = 2e-5;

    private static final MathContext SCORE_DIGITS = new MathContext(4);

    private final Circuit circuit;
    private final Conjunctions units;
    private final Input pacemaker;
    private final Population interneurons;
    private final Population cells;
    private final int[] setSizes;
    /** Each pool's m, which keeps a weighted sum's E positive; 0 where sums are measured against a full drive. */
    private final float[] offsets;

    private final double perPoolPa;
    private final double perForeignPoolPa;
    private final double perWeightPa;
    private final double fadePerStep;
    private final double leadSteps;
    /** The inhibition starts at this multiple of D. */
    private final double headStart;

    private final float[] responses;
    private int volleyStep;
    private float seen = 1;

    /** {@code activity} gives the response of the pool whose spike is arriving. */
    ConjunctionCells(Circuit circuit, Network network, Population pools, DoubleSupplier activity) {
        this.circuit = circuit;
        units = network.layers().conjunctions();
        setSizes = IntStream.range(0, units.labels().size()).map(units::setSize).toArray();
        responses = new float[setSizes.length];
        float[] reaches = new float[pools.size()];
        double totalReach = IntStream.range(0, pools.size())
                .mapToDouble(pool -> findReach(pool, reaches))
                .sum();
        offsets = units.fullDrive() > 0 ? new float[reaches.length] : reaches;
        int largestSet = Arrays.stream(setSizes).max().orElse(0);
        perPoolPa = largestSet == 0 ? 0 : FULL_EXCITATION_PA / largestSet;
        perForeignPoolPa = perPoolPa * network.description().readout().inhibition();
        perWeightPa = totalReach == 0 ? 0 : FULL_EXCITATION_PA / (2 * totalReach);

        double stepMs = circuit.clock().stepMs();
        double leakPerStep = stepMs / SpikeCode.CELL.tauMs();
        fadePerStep = 1 - stepMs / FADING.tauMs();
        // In the middle of a step, so that rounding cannot put two perfect matches in different ones.
        leadSteps = Math.rint(LEAD_MS / stepMs) - 0.5;
        // A membrane lags behind a fading current, and so feels more of it than is left.
        double felt = leakPerStep / (fadePerStep - (1 - leakPerStep));
        headStart = 1 / (felt * Math.pow(fadePerStep, leadSteps));

        pacemaker = circuit.input("pacemaker", 1);
        interneurons = circuit.population("inhibitory", pools.size() + 1, SpikeCode.CELL);
        cells = circuit.population("conjunction", Math.max(1, setSizes.length), SpikeCode.CELL);
        circuit.connect(pools, cells, LASTING, (pool, to) -> excite(pool, activity.getAsDouble(), to), 0);
        circuit.connect(pools, interneurons, LASTING, (pool, to) -> to.add(pool, PRIMING_PA), 0);
        circuit.connect(pacemaker, interneurons, SpikeCode.FAST, Wiring.allToAll(PACEMAKER_PA), 0);
        circuit.connect(interneurons, cells, FADING, this::inhibit, 0);
        circuit.connect(interneurons, cells, LASTING, this::lift, 0);
        circuit.listen(cells, this::hear);
    }

    Population cells() {
        return cells;
    }

    Population interneurons() {
        return interneurons;
    }

    /** Begins a trial whose last input window closes after {@code windowsMs}. F1 sees {@code share} of the stimulus. */
    void start(double windowsMs, float share) {
        seen = share;
        Arrays.fill(responses, 0);
        interneurons.inject(timer(), PRIMING_PA);
        pacemaker.fire(0, windowsMs + SETTLING_MS);
    }

    /** A cell's E / D, read from the time of its spike; 0 if it has not fired. */
    float responseOf(int unit) {
        return responses[unit];
    }

    /**
     * The answer of the cell that fired first. A tie goes to the label taught first, as on rate units. For a weighted
     * sum, the race shows which is greatest but not how well the stimulus fits, so the score is computed from the
     * pools' spikes.
     */
    Recognition winner(Supplier<Code> pools) {
        Recognition first = Recognition.of(units.labels(), responses, TIE);
        if (first.label().isEmpty()) {
            return first;
        }
        int unit = units.unit(first.label());
        if (setSizes[unit] > 0) {
            return new Recognition(first.label(), rounded(first.score()), first.ties());
        }
        Code code = pools.get().seeing(seen);
        Recognition byRate = units.recognize(code);
        return new Recognition(
                first.label(),
                rounded(units.respond(code)[unit]),
                byRate.label().equals(first.label()) ? byRate.ties() : first.ties());
    }

    private static double rounded(double score) {
        return new BigDecimal(Math.min(1, score), SCORE_DIGITS).doubleValue();
    }

    /** The one interneuron that belongs to no pool, and fires in every volley. */
    private int timer() {
        return offsets.length;
    }

    /** Records and returns the largest |weight| from a pool to a weighted-sum unit. */
    private float findReach(int pool, float[] reaches) {
        units.synapsesFrom(pool, (unit, weight) -> {
            if (setSizes[unit] == 0) {
                reaches[pool] = Math.max(reaches[pool], Math.abs(weight));
            }
        });
        return reaches[pool];
    }

    private void excite(int pool, double activity, Wiring.Targets to) {
        units.synapsesFrom(
                pool,
                (unit, weight) -> to.add(
                        unit,
                        units.gain(unit, seen)
                                * (float)
                                        (setSizes[unit] > 0
                                                ? perPoolPa
                                                : perWeightPa * (weight * activity + offsets[pool]))));
    }

    private void inhibit(int interneuron, Wiring.Targets to) {
        if (interneuron == timer()) {
            // A cell that no pool has excited cannot fire, so it is left asleep.
            for (int k = 0; k < cells.awakeCount(); k++) {
                int unit = cells.awakeCell(k);
                double inhibitionPa = setSizes[unit] > 0
                        ? headStart * perPoolPa * setSizes[unit]
                        : headStart * perWeightPa * units.fullDrive();
                to.add(unit, (float) -inhibitionPa);
            }
            return;
        }
        // Inhibit all cells, then cancel that for the pool's own cells. This avoids waking the others one by one.
        float foreignPa = (float) (headStart * perForeignPoolPa);
        float summingPa = foreignPa - (float) (headStart * perWeightPa * 2 * offsets[interneuron]);
        to.addToAll(-foreignPa);
        units.synapsesFrom(interneuron, (unit, weight) -> to.add(unit, setSizes[unit] > 0 ? foreignPa : summingPa));
    }

    private void lift(int interneuron, Wiring.Targets to) {
        if (interneuron == timer()) {
            volleyStep = circuit.step();
            to.addToAll(LIFT_PA);
        }
    }

    private void hear(int unit, double step) {
        responses[unit] = (float) Math.pow(fadePerStep, step - volleyStep - leadSteps);
    }
}
