package org.tessera.network;

import static org.tessera.core.InputException.require;

import java.util.List;
import java.util.function.Function;
import org.tessera.conjunction.Recognition;
import org.tessera.conjunction.Similarity;
import org.tessera.core.Names;
import org.tessera.core.Settings;
import org.tessera.spiking.Range;

/** The kind of unit that a network is run on. Its wiring is the same for both. */
public sealed interface Units {
    /** The kinds by name. */
    enum Kind {
        RATE,
        SPIKING
    }

    /** Reads the key {@code units} and the section {@code spiking}, which is checked whether it is used or not. */
    static Units from(Settings settings) {
        Kind kind = settings.choice("units", Kind.RATE);
        Spiking spiking = settings.section("spiking", Spiking::from);
        return kind == Kind.SPIKING ? spiking : new Rate();
    }

    /** Shows each trial in turn, and reads something from what the network does. */
    <T> List<T> show(Network network, List<Trial> trials, Function<Activity, T> reading);

    /** The answer in each trial. */
    default List<Recognition> recognize(Network network, List<Trial> trials) {
        return show(network, trials, Activity::recognition);
    }

    /** Refuses a network that could never answer on these units. */
    default void requireFits(Description network) {}

    /** Units whose response is a number. */
    record Rate() implements Units {
        @Override
        public <T> List<T> show(Network network, List<Trial> trials, Function<Activity, T> reading) {
            return network.show(
                    trials, frames -> reading.apply(new RateActivity(network, frames, network.code(frames))));
        }
    }

    /**
     * Integrate-and-fire cells: a {@link SpikingNetwork}.
     *
     * @param durationMs how long after the stimulus's onset an answer is waited for
     */
    record Spiking(SpikeCode code, double durationMs) implements Units {
        private static final Range DURATION = new Range(0, SpikeCode.LONGEST_TRIAL_MS, " ms");

        public static final Spiking DEFAULT = new Spiking(SpikeCode.NOISELESS, 400);

        public Spiking {
            DURATION.check("duration-ms", durationMs);
        }

        static Spiking from(Settings settings) {
            return new Spiking(SpikeCode.from(settings), settings.number("duration-ms", DEFAULT.durationMs));
        }

        public Spiking withNoise(double jitterMs, double loss) {
            return new Spiking(new SpikeCode(code.stepMs(), jitterMs, loss), durationMs);
        }

        @Override
        public <T> List<T> show(Network network, List<Trial> trials, Function<Activity, T> reading) {
            try (SpikingNetwork cells = new SpikingNetwork(network, this)) {
                return cells.show(trials, reading::apply);
            }
        }

        @Override
        public void requireFits(Description network) {
            require(
                    network.readout().similarity() == Similarity.OVERLAP,
                    "spiking units cannot compare codes by a %s similarity; use rate units",
                    Names.of(network.readout().similarity()));
            require(network.readout().tonic() == 0, "spiking units have no tonic input; use rate units");
            long neededMs = Math.round(SpikingNetwork.firstAnswerMs(network)) + 1;
            require(
                    durationMs >= neededMs,
                    "a duration of %s ms ends before this network can answer on spiking units; it needs at least %d ms",
                    durationMs,
                    neededMs);
        }
    }
}
