package org.tessera.experiment;

import static org.tessera.core.InputException.require;

import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import org.tessera.core.Names;
import org.tessera.core.Parameters;
import org.tessera.core.Region;
import org.tessera.core.Seed;
import org.tessera.core.Settings;
import org.tessera.core.Size;
import org.tessera.network.Network;
import org.tessera.network.Rounds;
import org.tessera.network.SpikeCode;
import org.tessera.network.SpikeFedRule;
import org.tessera.network.Units;
import org.tessera.pooling.Contiguity;
import org.tessera.pooling.Foldiak;
import org.tessera.pooling.LaggedTrace;
import org.tessera.pooling.LocalTrace;
import org.tessera.pooling.NoLearning;
import org.tessera.pooling.Rule;
import org.tessera.pooling.Wired;
import org.tessera.stimulus.Camera;
import org.tessera.stimulus.Disruption;
import org.tessera.stimulus.Drift;
import org.tessera.stimulus.DriftPath;
import org.tessera.stimulus.Picture;
import org.tessera.stimulus.Stimulus;

/**
 * A config's {@code training} section: the rule, and the {@link Drift} that it learns from.
 *
 * @param frames how many to show; if none, as many as improve the pools
 * @param camera films the stimuli, which then move as it makes them, whatever the path
 * @param widest a film's frames are shrunk to this many pixels across, if not to what suits the retina
 */
public record Training(
        Rule rule,
        OptionalLong frames,
        DriftPath path,
        Optional<Region> region,
        boolean shuffled,
        Optional<Camera> camera,
        Optional<Integer> widest) {
    /** At this width, things in ordinary film move by about a pixel a frame. */
    private static final int USUAL_WIDTH = 160;

    /** For a network that takes its fragments from the stimuli, and needs no drift. */
    public static final Training WIRED = new Training(
            new Wired(),
            OptionalLong.of(0),
            DriftPath.STRAIGHT,
            Optional.empty(),
            false,
            Optional.empty(),
            Optional.empty());

    public Training {
        int width = widest.orElse(USUAL_WIDTH);
        require(width >= 16 && width <= 2048, "film-width must be from 16 to 2,048, not %,d", width);
    }

    static Training from(Settings settings) {
        // Each rule has a section of its own, so that a config stays valid when only the rule is changed.
        List<Rule> rules = List.of(
                settings.section("contiguity", keys -> Parameters.read(keys, Contiguity.class)),
                settings.section("local-trace", keys -> Parameters.read(keys, LocalTrace.class)),
                settings.section("foldiak", keys -> Parameters.read(keys, Foldiak.class)),
                settings.section("lagged-trace", keys -> Parameters.read(keys, LaggedTrace.class)),
                new Wired(),
                new NoLearning());
        List<String> names = rules.stream().map(Rule::name).toList();
        String name = settings.get("rule", names.get(0), value -> Names.oneOf(Settings.asText(value), names));
        Rule rule = rules.get(names.indexOf(name));
        SpikeCode code = settings.section("spiking", SpikeCode::from);
        return new Training(
                settings.choice("units", Units.Kind.RATE) == Units.Kind.SPIKING ? new SpikeFedRule(rule, code) : rule,
                settings.optional("frames", value -> OptionalLong.of(Drift.requireFrames(Settings.asLong(value))))
                        .orElse(OptionalLong.empty()),
                settings.choice("path", DriftPath.STRAIGHT),
                settings.optional("region", Settings::asRegion),
                settings.flag("shuffled", false),
                settings.optionalSection("camera", Camera::from),
                settings.optional("film-width", Settings::asInt));
    }

    Training with(Rule other) {
        Rule fed = rule instanceof SpikeFedRule spiking ? new SpikeFedRule(other, spiking.code()) : other;
        return new Training(fed, frames, path, region, shuffled, camera, widest);
    }

    /** For a network to which no rule applies. */
    Training wired() {
        return new Training(WIRED.rule, WIRED.frames, path, region, shuffled, camera, widest);
    }

    /** For stimuli that are film already. A path that wanders is then the eye's. */
    Training ofFilm() {
        DriftPath seen =
                path == DriftPath.SCANNED || path == DriftPath.WANDERING ? DriftPath.SCANNED : DriftPath.RECORDED;
        return new Training(rule, frames, seen, region, shuffled, Optional.empty(), widest);
    }

    Training through(Camera lens) {
        return new Training(rule, frames, path, region, shuffled, Optional.of(lens), widest);
    }

    int filmWidth(Size retina) {
        return widest.orElse(Math.max(USUAL_WIDTH, 2 * retina.width()));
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
            network.learn(drift, rule);
            return network;
        });
        ReachReport.write(network, drift, result);
        return drift.frames(network.history().asked());
    }

    Drift drift(List<Stimulus> stimuli, Seed seed) {
        Drift drift = camera.map(lens -> Drift.of(filmed(stimuli, lens, seed)).path(ofFilm().path))
                .orElseGet(() -> Drift.of(stimuli).path(path));
        drift = frames.isPresent() ? drift.frames(frames.getAsLong()) : Rounds.limited(drift, rule);
        drift = shuffled ? drift.with(Disruption.SHUFFLED) : drift;
        return region.map(drift::within).orElse(drift);
    }

    private static List<Stimulus> filmed(List<Stimulus> stimuli, Camera camera, Seed seed) {
        List<Picture> pictures =
                Stimulus.patternsOf(stimuli).stream().map(Picture::of).toList();
        return Stimulus.numbered("frame-", camera.film(pictures, seed.derive("camera")));
    }
}
