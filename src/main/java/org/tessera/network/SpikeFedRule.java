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

/** A rule that learns from spike times alone. It turns drift into F1 spikes, and feeds those to {@link SpikeTiming}. */
public record SpikeFedRule(LocalTrace rule, SpikeFeed feed) implements Rule {
    /** The no-trace control's eligibility peaks after this share of a frame, and is gone within half a frame. */
    private static final double BRIEF = 0.2;

    /** Uses the default frame duration and eligibility. */
    public SpikeFedRule(Rule rule, SpikeCode code) {
        this(onSpikes(rule), SpikeFeed.of(code));
    }

    /** The trace rule to use on spikes. Spikes carry no motion, so {@link Contiguity} becomes {@link LocalTrace}. */
    public static LocalTrace onSpikes(Rule rule) {
        require(
                rule instanceof LocalTrace || rule instanceof Contiguity,
                "the rule '%s' reads frames, and cannot learn from spike times;"
                        + " set training.rule to local-trace, or training.units to rate",
                rule.name());
        return rule instanceof LocalTrace local ? local : LocalTrace.DEFAULT;
    }

    /** Attaches this rule's plastic synapses to some pools, to be fed spikes from any source. */
    public SpikeTiming on(F2 f2) {
        return new SpikeTiming(f2, rule, feed.eligibilityMs());
    }

    @Override
    public void learn(Iterable<List<Frame>> sweeps, F2 f2, Seed seed) {
        SpikeTiming plasticity = on(f2);
        SpikeTrain train = new SpikeTrain(feed);
        Seed noise = seed.derive("spikes");
        // The count is saved with the network, so that training in parts gets the same noise as training in one go.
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

    /** A copy whose eligibility is too short to last from one frame to the next. */
    @Override
    public SpikeFedRule withoutTrace() {
        return new SpikeFedRule(rule, new SpikeFeed(feed.code(), feed.frameMs(), BRIEF * feed.frameMs()));
    }
}
