package org.tessera.experiment;

import java.util.List;
import java.util.Optional;
import org.tessera.core.Key;
import org.tessera.core.Key.Placing;
import org.tessera.core.Region;
import org.tessera.core.Seed;
import org.tessera.network.Description;
import org.tessera.network.Rounds;
import org.tessera.network.SpikeFedRule;
import org.tessera.network.SpikeFeed;
import org.tessera.network.Units;
import org.tessera.pooling.Rule;
import org.tessera.stimulus.Camera;
import org.tessera.stimulus.Disruption;
import org.tessera.stimulus.Drift;
import org.tessera.stimulus.DriftPath;
import org.tessera.stimulus.Looming;
import org.tessera.stimulus.Picture;
import org.tessera.stimulus.Stimulus;

/** A config's {@code training} section: the rule, and the {@link Drift} that it learns from. */
public record Training(
        @Key(
                name = "rule",
                or = "contiguity",
                placing = Placing.BESIDE,
                means = "the learning rule that connects F1 units to pools")
        Rule chosenRule,

        @Key(or = "rate", means = "whether pools learn from F1's firing rates or from its spike times")
        Units.Signal units,

        @Key(means = "how F1 spikes, if pools learn from spikes")
        SpikeFeed spiking,

        @Key(in = "[0, 1e12]", means = "frames of drift; by default, training goes on until the pools stop improving")
        Optional<Long> frames,

        @Key(or = "straight", means = "how the stimuli move")
        DriftPath path,

        @Key(means = "confines the drift to this part of the retina, as [x, y, width, height]")
        Optional<Region> region,

        @Key(means = "the smallest and largest size, in pixels, as stimuli grow and shrink")
        Optional<Looming> looming,

        @Key(or = "false", means = "a control: each frame shows another stimulus, so nothing seems to move")
        boolean shuffled,

        @Key(means = "a simulated camera that films the stimuli; its motion replaces `path`")
        Optional<Camera> camera,

        @Key(in = "[16, 2048]", means = "wider film is shrunk to this; by default 160 positions, or twice the retina")
        Optional<Integer> filmWidth) {
    /** At this width, things in ordinary film move by about a pixel a frame. */
    private static final int USUAL_WIDTH = 160;

    /** The chosen rule, or its spike-timing form if pools are to learn from spikes. */
    public Rule rule() {
        return units == Units.Signal.SPIKING && chosenRule.needsMotion()
                ? new SpikeFedRule(SpikeFedRule.onSpikes(chosenRule), spiking)
                : chosenRule;
    }

    Training with(Rule other) {
        return new Training(other, units, spiking, frames, path, region, looming, shuffled, camera, filmWidth);
    }

    int widestFrame(Description network) {
        return filmWidth.orElse(
                Math.max(USUAL_WIDTH * network.scale(), 2 * network.retina().width()));
    }

    /** The drift of still stimuli, through the camera if there is one. */
    public Drift drift(List<Stimulus> stimuli, Seed seed) {
        return camera.map(lens -> ofFilm(filmed(stimuli, lens, seed))).orElseGet(() -> along(path, stimuli));
    }

    /** The drift of a film's frames. A wandering path adds eye movements to the film's own motion. */
    Drift ofFilm(List<Stimulus> film) {
        return along(
                path == DriftPath.SCANNED || path == DriftPath.WANDERING ? DriftPath.SCANNED : DriftPath.RECORDED,
                film);
    }

    private Drift along(DriftPath way, List<Stimulus> stimuli) {
        Drift drift = Drift.of(stimuli).path(way);
        drift = frames.isPresent() ? drift.frames(frames.get()) : Rounds.limited(drift, rule());
        drift = shuffled ? drift.with(Disruption.SHUFFLED) : drift;
        drift = looming.map(drift::looming).orElse(drift);
        return region.map(drift::within).orElse(drift);
    }

    private static List<Stimulus> filmed(List<Stimulus> stimuli, Camera camera, Seed seed) {
        List<Picture> pictures =
                Stimulus.patternsOf(stimuli).stream().map(Picture::of).toList();
        return Stimulus.numbered("frame-", camera.film(pictures, seed.derive("camera")));
    }
}
