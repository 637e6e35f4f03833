package org.tessera.experiment;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.tessera.core.Cores;
import org.tessera.core.Progress;
import org.tessera.io.Table;
import org.tessera.measure.Answer;
import org.tessera.measure.Score;
import org.tessera.network.Network;
import org.tessera.network.SpikeCode;
import org.tessera.network.SpikingNetwork;
import org.tessera.network.Trial;
import org.tessera.network.Unit;
import org.tessera.network.Units;
import org.tessera.plot.Chart;
import org.tessera.recording.Electrodes;
import org.tessera.recording.SpikeLog;

/**
 * The extra results of a test on spiking units: the times of the answers, the effect of noise, and the spikes of one
 * trial.
 *
 * @param rate the same network's answers to the same trials on rate units
 */
record SpikingReport(Network network, SpikingTrials main, List<Answer> rate) {
    /** The time that the paper allows for a sweep is 100 to 200 ms. */
    private static final double SWEEP_MS = 150;

    private static final List<Double> JITTERS_MS = List.of(0.0, 2.0, 5.0, 10.0, 20.0, 30.0, 50.0, 100.0);
    private static final List<Double> LOSSES = List.of(0.0, 0.1, 0.2, 0.3, 0.5, 0.7, 0.8, 0.9);
    private static final List<Double> LOSSES_AGAINST_TIME = List.of(0.1, 0.3, 0.5);
    private static final int MOST_NOISY_TRIALS = 2000;
    private static final int MOST_TIMES = 200;

    /** How long the drawn trial goes on after its answer, to show the cells that came later. */
    private static final double AFTERMATH_MS = 45;

    /** Tests a network that has been taught, if the test is on spiking units. */
    static Optional<SpikingReport> of(Network taught, TransferTask test) {
        return SpikingTrials.of(taught, test)
                .map(main ->
                        new SpikingReport(taught, main, Answer.naming(test.trials(), taught.recognize(test.trials()))));
    }

    Condition onRateUnits() {
        return new Condition("rate", "the same network on rate units", rate, List.of());
    }

    void write(Result result, Progress progress) {
        main.reportCost(result);
        result.metric("accuracy_by_150_ms", main.accuracyBy(SWEEP_MS));
        result.metric("agreement_with_rate", agreement());
        double[] timesMs = main.answerTimesMs();
        if (timesMs.length > 0) {
            result.metric("median_answer_ms", timesMs[timesMs.length / 2]);
            result.metric("latest_answer_ms", timesMs[timesMs.length - 1]);
        }
        List<SpikingTrials> noisy = result.timed("degradation", () -> withNoise(progress));
        degradation(noisy, result);
        timeCourse(noisy.subList(JITTERS_MS.size(), noisy.size()), result);
        portrait(main.trials().get(0), result);
    }

    private double agreement() {
        List<Answer> spiking = main.answers();
        IntPredicate same =
                k -> rate.get(k).said().label().equals(spiking.get(k).said().label());
        return IntStream.range(0, rate.size()).filter(same).count() / (double) rate.size();
    }

    /** Runs a sample of the trials at each level of spike jitter, and then at each level of spike loss. */
    private List<SpikingTrials> withNoise(Progress progress) {
        List<Trial> all = main.trials();
        int count = Math.min(all.size(), MOST_NOISY_TRIALS);
        List<Trial> sample = IntStream.range(0, count)
                .mapToObj(k -> all.get((int) ((long) k * all.size() / count)))
                .toList();
        List<Units.Spiking> kinds = new ArrayList<>();
        JITTERS_MS.forEach(jitterMs -> kinds.add(main.units().withNoise(jitterMs, 0)));
        LOSSES.forEach(loss -> kinds.add(main.units().withNoise(0, loss)));
        return Cores.map(kinds, units -> SpikingTrials.run(network, units, sample), "Adding noise", progress);
    }

    private static void degradation(List<SpikingTrials> noisy, Result result) {
        Table table = result.tableOf("degradation", "varied", "jitter_ms", "loss", "accuracy", "low", "high", "trials");
        for (SpikingTrials run : noisy) {
            String varied = table.rows().size() < JITTERS_MS.size() ? "jitter_ms" : "loss";
            SpikeCode code = run.units().code();
            List<Answer> answers = run.answers();
            table.add(varied, code.jitterMs(), code.loss(), Score.accuracy(answers), answers.size());
        }
        result.figure("degradation", Chart.named("degradation", Map.of(), table));
    }

    private void timeCourse(List<SpikingTrials> byLoss, Result result) {
        Map<String, SpikingTrials> curves = new LinkedHashMap<>(Map.of("main", main));
        for (double loss : LOSSES_AGAINST_TIME) {
            curves.put(Math.round(100 * loss) + "% of spikes lost", byLoss.get(LOSSES.indexOf(loss)));
        }
        double endMs = Math.min(
                main.units().durationMs(),
                curves.values().stream()
                        .flatMapToDouble(run -> Arrays.stream(run.answerTimesMs()))
                        .reduce(SWEEP_MS, Math::max));
        double everyMs = Math.ceil(endMs / MOST_TIMES);
        Table table = result.tableOf("time-course", "condition", "time_ms", "accuracy", "low", "high");
        curves.forEach((name, run) -> {
            for (int k = 0; k <= Math.ceil(endMs / everyMs); k++) {
                table.add(name, k * everyMs, run.accuracyBy(k * everyMs));
            }
        });
        result.figure("time-course", Chart.named("time-course", Map.of(), table).curves("condition"));
    }

    /** Draws a trial, following an interneuron, the first conjunction cell to fire and the second. */
    private void portrait(Trial trial, Result result) {
        try (SpikingNetwork cells = new SpikingNetwork(network, main.units())) {
            Electrodes electrodes = new Electrodes(cells.circuit());
            cells.show(List.of(trial), shown -> {
                        electrodes.follow(
                                cells.interneurons(),
                                shown.code().size() == 0 ? 0 : shown.code().pool(0));
                        return leaders(shown);
                    })
                    .get(0)
                    .forEach(unit -> electrodes.follow(cells.conjunctionCells(), unit));
            cells.show(List.of(trial), SpikingNetwork::recognition);
            cells.circuit().run(AFTERMATH_MS);
            Table spikes = SpikeLog.add(SpikeLog.table(), trial, electrodes);
            String occasion = "with a stimulus labelled '" + trial.stimulus().label() + "' at " + trial.at();
            result.table("spikes", spikes);
            Chart rasters = electrodes.rasters(occasion, spikes).with("sparse", true);
            result.figure("rasters", rasters.captioned("A dot for each spike. Only the cells that fired have rows."));
            result.figure("voltages", electrodes.voltages(occasion, spikes));
        }
    }

    private List<Integer> leaders(SpikingNetwork shown) {
        List<String> labels = network.layers().conjunctions().labels();
        double[] responses = labels.stream()
                .mapToDouble(label -> shown.responseOf(new Unit.Conjunction(label)))
                .toArray();
        return IntStream.range(0, labels.size())
                .boxed()
                .sorted(Comparator.comparingDouble(unit -> -responses[unit]))
                .limit(2)
                .toList();
    }
}
