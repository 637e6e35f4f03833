package org.tessera.experiment;

import java.util.List;
import java.util.Optional;
import org.tessera.conjunction.Recognition;
import org.tessera.measure.Answer;
import org.tessera.measure.Estimate;
import org.tessera.measure.Score;
import org.tessera.network.Network;
import org.tessera.network.SpikingNetwork;
import org.tessera.network.Trial;
import org.tessera.network.Units;

/** Trials that were run on spiking units: what was answered and when, and the seconds that simulating them took. */
record SpikingTrials(Units.Spiking units, List<Trial> trials, List<TimedAnswer> outcomes, double seconds) {
    /** One trial. Its answer's time is NaN if there was none. */
    record TimedAnswer(Recognition said, double answerMs, double simulatedMs, long excitatorySpikes) {
        TimedAnswer(SpikingNetwork trial) {
            this(trial.recognition(), trial.answerMs(), trial.circuit().timeMs(), trial.excitatorySpikes());
        }
    }

    /** The trials of a test, if it is on spiking units. */
    static Optional<SpikingTrials> of(Network taught, TransferTask test) {
        return test.units() instanceof Units.Spiking units
                ? Optional.of(run(taught, units, test.trials()))
                : Optional.empty();
    }

    static SpikingTrials run(Network taught, Units.Spiking units, List<Trial> trials) {
        try (SpikingNetwork cells = new SpikingNetwork(taught, units)) {
            long start = System.nanoTime();
            List<TimedAnswer> outcomes = cells.show(trials, TimedAnswer::new);
            return new SpikingTrials(units, trials, outcomes, (System.nanoTime() - start) / 1e9);
        }
    }

    /** Records how much was simulated, and how long that took. */
    void reportCost(Result result) {
        double simulatedMs =
                outcomes.stream().mapToDouble(TimedAnswer::simulatedMs).sum();
        long spikes = outcomes.stream().mapToLong(TimedAnswer::excitatorySpikes).sum();
        result.metric("simulated_seconds", simulatedMs / 1000);
        result.metric("step_ms", units.code().stepMs());
        result.metric("excitatory_spikes", spikes);
        result.spent("simulation", seconds);
    }

    List<Answer> answers() {
        return Answer.naming(trials, outcomes.stream().map(TimedAnswer::said).toList());
    }

    /** The times of the answers that were given, in rising order. */
    double[] answerTimesMs() {
        return outcomes.stream()
                .mapToDouble(TimedAnswer::answerMs)
                .filter(Double::isFinite)
                .sorted()
                .toArray();
    }

    /** The share of trials that have been answered correctly by this time after the stimulus appeared. */
    Estimate accuracyBy(double timeMs) {
        List<Recognition> sofar = outcomes.stream()
                .map(outcome -> outcome.answerMs <= timeMs ? outcome.said : Recognition.NOTHING)
                .toList();
        return Score.accuracy(Answer.naming(trials, sofar));
    }
}
