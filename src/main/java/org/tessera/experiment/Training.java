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
        @Key(name = "rule", or = "contiguity", placing = Placing.BESIDE, means = "how units come to share a pool")
        Rule chosenRule,

        @Key(or = "rate", means = "whether pools learn from F1's responses, or from the times of its spikes")
        Units.Signal units,

        @Key(means = "how F1 spikes, if pools learn from spikes")
        SpikeFeed spiking,

        @Key(in = "[0, 1e12]", means = "how many frames drift; with none, as many as improve the pools")
        Optional<Long> frames,

        @Key(or = "straight", means = "how the stimuli move")
        DriftPath path,

        @Key(means = "the part of the retina outside which nothing is shown")
        Optional<Region> region,

        @Key(means = "the sizes, in pixels along their longer side, that stimuli grow and shrink through")
        Optional<Looming> looming,

        @Key(or = "false", means = "whether a stimulus is drawn afresh for each frame")
        boolean shuffled,

        @Key(means = "a simulated camera that films the stimuli, which then move as it makes them")
        Optional<Camera> camera,

        @Key(in = "[16, 2048]", means = "the most pixels across a film's frame; else 160 positions, or two retinas")
        Optional<Integer> filmWidth) {
    /** At this width, things in ordinary film move by about a pixel a frame. */
    private static final int USUAL_WIDTH = 160;

    /** The rule as it is applied: the chosen one, on spike times if that was asked and it learns at all. */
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

    /** The drift of a film's frames. A path that wanders is then the eye's. */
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
