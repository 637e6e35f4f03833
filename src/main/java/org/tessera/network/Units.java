package org.tessera.network;

import static org.tessera.core.InputException.require;

import java.util.Iterator;
import java.util.List;
import java.util.function.Function;
import org.tessera.conjunction.Recognition;
import org.tessera.conjunction.Similarity;
import org.tessera.core.Key;
import org.tessera.core.Kind;
import org.tessera.core.Names;
import org.tessera.core.Parameters;
import org.tessera.core.Seed;

/** The kind of unit that a network is run on. Its wiring is the same for both. */
public sealed interface Units {
    /** Whether units pass on a firing rate or spikes. */
    enum Signal {
        RATE,
        SPIKING
    }

    /** Runs each trial in turn, and applies {@code reading} to the network's responses. */
    <T> List<T> show(Network network, List<Trial> trials, Function<Activity, T> reading);

    /** The answer in each trial. */
    default List<Recognition> recognize(Network network, List<Trial> trials) {
        return show(network, trials, Activity::recognition);
    }

    /** Refuses a network that could never answer on these units. */
    default void requireFits(Description network) {}

    /** Units whose response is a number. See {@link RateActivity} for their noise. */
    @Kind(name = "rate", means = "units whose response is a number")
    record Rate(
            @Key(
                    or = "0",
                    in = "[0, 1000000]",
                    means = "the standard deviation of the noise on a unit's response, which runs from 0 to 1")
            double noise)
            implements Units {
        public Rate {
            Parameters.check(Rate.class, noise);
        }

        /** Units with no noise. */
        public Rate() {
            this(0);
        }

        @Override
        public <T> List<T> show(Network network, List<Trial> trials, Function<Activity, T> reading) {
            return show(network, trials, network.history().seed().derive("noise"), reading::apply);
        }

        /** Runs the trials with noise drawn from this seed, instead of the network's. */
        public <T> List<T> show(Network network, List<Trial> trials, Seed seed, Function<RateActivity, T> reading) {
            Noise block = new Noise(seed);
            Iterator<Trial> shown = trials.iterator();
            return network.layers().show(trials, frames -> {
                Seed own = noise == 0 ? seed : block.next(List.of(shown.next()));
                return reading.apply(new RateActivity(network, frames, noise, own));
            });
        }
    }

    /** A {@link SpikingNetwork}. */
    @Kind(name = "spiking", means = "integrate-and-fire cells")
    record Spiking(
            @Key(placing = Key.Placing.INLINE, means = "how F1 spikes")
            SpikeCode code,

            @Key(or = "400", in = "[0, 10000]", means = "how long to wait for an answer, from the stimulus's onset")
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
