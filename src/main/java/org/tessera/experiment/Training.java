package org.tessera.experiment;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.tessera.core.Key;
import org.tessera.core.Key.Placing;
import org.tessera.core.Parameters;
import org.tessera.core.Region;
import org.tessera.core.Seed;
import org.tessera.core.Size;
import org.tessera.network.Network;
import org.tessera.network.Rounds;
import org.tessera.network.SpikeCode;
import org.tessera.network.SpikeFedRule;
import org.tessera.network.Units;
import org.tessera.pooling.Rule;
import org.tessera.stimulus.Camera;
import org.tessera.stimulus.Disruption;
import org.tessera.stimulus.Drift;
import org.tessera.stimulus.DriftPath;
import org.tessera.stimulus.Picture;
import org.tessera.stimulus.Stimulus;

/** A config's {@code training} section: the rule, and the {@link Drift} that it learns from. */
public record Training(
        @Key(name = "rule", or = "contiguity", placing = Placing.BESIDE, means = "how units come to share a pool")
        Rule chosenRule,

        @Key(or = "rate", means = "whether the rule sees F1's responses or its spikes")
        Units.Signal units,

        @Key(means = "how F1 spikes, if the rule sees spikes")
        SpikeCode spiking,

        @Key(in = "[0, 1e12]", means = "how many frames drift; with none, as many as improve the pools")
        Optional<Long> frames,

        @Key(or = "straight", means = "how the stimuli move")
        DriftPath path,

        @Key(means = "the part of the retina outside which nothing is shown")
        Optional<Region> region,

        @Key(or = "false", means = "whether a stimulus is drawn afresh for each frame")
        boolean shuffled,

        @Key(means = "a simulated camera that films the stimuli, which then move as it makes them")
        Optional<Camera> camera,

        @Key(in = "[16, 2048]", means = "the most pixels across a film's frame; with none, 160 or twice the retina")
        Optional<Integer> filmWidth) {
    /** At this width, things in ordinary film move by about a pixel a frame. */
    private static final int USUAL_WIDTH = 160;

    /** For a network that takes its fragments from the stimuli, and needs no drift. */
    public static final Training WIRED = Parameters.read(Map.of("rule", "wired", "frames", 0), Training.class);

    /** The rule as it is applied: the chosen one, fed by spikes if that was asked. */
    public Rule rule() {
        return units == Units.Signal.SPIKING ? new SpikeFedRule(chosenRule, spiking) : chosenRule;
    }

    Training with(Rule other) {
        return new Training(other, units, spiking, frames, path, region, shuffled, camera, filmWidth);
    }

    /** For stimuli that are film already. A path that wanders is then the eye's. */
    Training ofFilm() {
        DriftPath seen =
                path == DriftPath.SCANNED || path == DriftPath.WANDERING ? DriftPath.SCANNED : DriftPath.RECORDED;
        return new Training(chosenRule, units, spiking, frames, seen, region, shuffled, Optional.empty(), filmWidth);
    }

    int widestFrame(Size retina) {
        return filmWidth.orElse(Math.max(USUAL_WIDTH, 2 * retina.width()));
    }

    /**
     * Gives a new network its fragments, which it may choose from the studied examples, then times its pools' learning.
     *
     * @return the drift, with the length that it came to have
     */
    Drift train(Network network, Drift drift, List<Stimulus> studied, Result result) {
        network.study(studied);
        network.learnFragments(drift);
        result.timed("training", () -> {
            network.learn(drift, rule());
            return network;
        });
        ReachReport.write(network, drift, result);
        return drift.frames(network.history().asked());
    }

    Drift drift(List<Stimulus> stimuli, Seed seed) {
        Drift drift = camera.map(lens -> Drift.of(filmed(stimuli, lens, seed)).path(ofFilm().path))
                .orElseGet(() -> Drift.of(stimuli).path(path));
        drift = frames.isPresent() ? drift.frames(frames.get()) : Rounds.limited(drift, rule());
        drift = shuffled ? drift.with(Disruption.SHUFFLED) : drift;
        return region.map(drift::within).orElse(drift);
    }

    private static List<Stimulus> filmed(List<Stimulus> stimuli, Camera camera, Seed seed) {
        List<Picture> pictures =
                Stimulus.patternsOf(stimuli).stream().map(Picture::of).toList();
        return Stimulus.numbered("frame-", camera.film(pictures, seed.derive("camera")));
    }
}
