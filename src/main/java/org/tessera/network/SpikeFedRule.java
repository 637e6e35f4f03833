package org.tessera.network;

import static org.tessera.core.InputException.require;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.tessera.core.Parameters;
import org.tessera.core.Seed;
import org.tessera.fragment.Frame;
import org.tessera.pooling.Contiguity;
import org.tessera.pooling.F2;
import org.tessera.pooling.LocalTrace;
import org.tessera.pooling.Rule;
import org.tessera.pooling.SpikeTiming;
import org.tessera.tensor.IntTensor;

/** Learning from spike times: drift becomes a train of F1 spikes, and that is all that {@link SpikeTiming} gets. */
public record SpikeFedRule(LocalTrace rule, SpikeFeed feed) implements Rule {
    /** The no-trace control's eligibility peaks after this share of a frame, and is gone within half a frame. */
    private static final double BRIEF = 0.2;

    /** With the usual frames and eligibility. */
    public SpikeFedRule(Rule rule, SpikeCode code) {
        this(onSpikes(rule), SpikeFeed.of(code));
    }

    /** A trace rule as spikes allow it. They do not tell the image's motion, so contiguity's traces stay in place. */
    public static LocalTrace onSpikes(Rule rule) {
        require(
                rule instanceof LocalTrace || rule instanceof Contiguity,
                "the rule '%s' reads frames, and cannot learn from spike times;"
                        + " set training.rule to local-trace, or training.units to rate",
                rule.name());
        return rule instanceof LocalTrace local ? local : LocalTrace.DEFAULT;
    }

    /** Its synapses on some pools, ready for spikes from any source. */
    public SpikeTiming on(F2 f2) {
        return new SpikeTiming(f2, rule, feed.eligibilityMs());
    }

    @Override
    public void learn(Iterable<List<Frame>> sweeps, F2 f2, Seed seed) {
        SpikeTiming plasticity = on(f2);
        SpikeTrain train = new SpikeTrain(feed);
        Seed noise = seed.derive("spikes");
        // Kept with the network, so that training in parts meets the same noise as training at one go.
        IntTensor sweepsSeen = f2.ints("spiking-sweeps", 1, 1);
        long nowUs = 0;
        for (List<Frame> sweep : sweeps) {
            int number = sweepsSeen.get(0);
            sweepsSeen.set(0, number + 1);
            // The blank after a sweep outlasts every trace, so training can stop there and keep only its weights.
            nowUs = train.play(sweep, nowUs, noise.derive(number).random(), plasticity::spike) + plasticity.memoryUs();
        }
        plasticity.waitUntil(nowUs);
    }

    @Override
    public String name() {
        return rule.name();
    }

    @Override
    public Map<String, Object> settings() {
        Map<String, Object> settings = new LinkedHashMap<>(rule.settings());
        settings.put("spiking", Parameters.write(feed));
        return settings;
    }

    /** With an eligibility that is too short to span frames. */
    @Override
    public SpikeFedRule withoutTrace() {
        return new SpikeFedRule(rule, new SpikeFeed(feed.code(), feed.frameMs(), BRIEF * feed.frameMs()));
    }
}
