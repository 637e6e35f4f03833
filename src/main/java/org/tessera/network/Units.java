package org.tessera.network;

import static org.tessera.core.InputException.require;

import java.util.List;
import java.util.function.Function;
import org.tessera.conjunction.Recognition;
import org.tessera.conjunction.Similarity;
import org.tessera.core.Key;
import org.tessera.core.Kind;
import org.tessera.core.Names;
import org.tessera.core.Parameters;

/** The kind of unit that a network is run on. Its wiring is the same for both. */
public sealed interface Units {
    /** What a unit passes on. */
    enum Signal {
        RATE,
        SPIKING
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
    @Kind(name = "rate", means = "units whose response is a number")
    record Rate() implements Units {
        @Override
        public <T> List<T> show(Network network, List<Trial> trials, Function<Activity, T> reading) {
            return network.layers()
                    .show(
                            trials,
                            frames -> reading.apply(new RateActivity(
                                    network, frames, network.layers().code(frames))));
        }
    }

    /** A {@link SpikingNetwork}. */
    @Kind(name = "spiking", means = "integrate-and-fire cells")
    record Spiking(
            @Key(placing = Key.Placing.INLINE, means = "how F1 spikes")
            SpikeCode code,

            @Key(or = "400", in = "[0, 10000]", means = "how long after a stimulus's onset an answer is waited for")
            double durationMs)
            implements Units {
        public static final Spiking DEFAULT = Parameters.defaults(Spiking.class);

        public Spiking {
            Parameters.check(Spiking.class, code, durationMs);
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
