package org.tessera.network;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import org.apache.commons.collections4.IterableUtils;
import org.tessera.core.Parameters;
import org.tessera.core.Seed;
import org.tessera.fragment.Frame;
import org.tessera.pooling.F2;
import org.tessera.pooling.Rule;
import org.tessera.spiking.Circuit;
import org.tessera.tensor.IntTensor;

/**
 * Any rule, learning from spikes: each frame drives F1 cells, and the rule sees which of them fired, and when. The
 * image's motion is passed on too, for a rule that follows it.
 */
public record SpikeFedRule(Rule rule, SpikeCode code) implements Rule {
    @Override
    public void learn(Iterable<List<Frame>> sweeps, F2 f2, Seed seed) {
        try (Circuit circuit = new Circuit(code.clock())) {
            SpikingF1 f1 = new SpikingF1(circuit, f2, code, seed.derive("spikes"));
            rule.learn(IterableUtils.transformedIterable(sweeps, f1::pass), f2, seed);
        }
    }

    @Override
    public boolean startsAfresh() {
        return rule.startsAfresh();
    }

    @Override
    public boolean needsMotion() {
        return rule.needsMotion();
    }

    @Override
    public String name() {
        return rule.name();
    }

    @Override
    public Map<String, Object> settings() {
        Map<String, Object> settings = new LinkedHashMap<>(rule.settings());
        settings.put("spiking", Parameters.write(code));
        return settings;
    }

    @Override
    public Rule withoutTrace() {
        return new SpikeFedRule(rule.withoutTrace(), code);
    }

    /** The F1 cells of one network, between the drift and the rule. */
    private static final class SpikingF1 {
        private final Circuit circuit;
        private final DetectorCells cells;

        private final Seed seed;
        // Kept with the network, so that training in parts meets the same noise as training at one go.
        private final IntTensor sweepsSeen;
        private final SweepRelay relay = new SweepRelay();

        SpikingF1(Circuit circuit, F2 f2, SpikeCode code, Seed seed) {
            this.circuit = circuit;
            this.seed = seed;
            // Nothing happens before the onset, and a spike that is early reads the same as one on time.
            cells = new DetectorCells(circuit, "F1", f2, code, 0);

            sweepsSeen = f2.ints("spiking-sweeps", 1, 1);
        }

        List<Frame> pass(List<Frame> sweep) {
            int number = sweepsSeen.get(0);
            sweepsSeen.set(0, number + 1);
            SplittableRandom noise = seed.derive(number).random();
            return relay.pass(sweep, (matches, fired) -> {
                circuit.reset();
                circuit.runTo(cells.drive(matches, noise), () -> false);
                cells.read(fired);
                fired.moved(matches.flow().noisy());
            });
        }
    }
}
