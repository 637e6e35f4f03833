package org.tessera.experiment;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.tessera.core.Progress;
import org.tessera.core.Region;
import org.tessera.core.Size;
import org.tessera.io.Table;
import org.tessera.network.Description;
import org.tessera.network.Network;
import org.tessera.network.Reach;
import org.tessera.network.SpikeFedRule;
import org.tessera.network.Stage;
import org.tessera.plot.Chart;
import org.tessera.pooling.F2;
import org.tessera.pooling.NoLearning;
import org.tessera.pooling.Rule;
import org.tessera.stimulus.Disruption;
import org.tessera.stimulus.Drift;
import org.tessera.stimulus.Stimulus;

/**
 * How a network is trained. Every experiment trains its main network by one, and each {@link Control} by a changed one.
 *
 * @param studied the labelled examples by which informative fragments are chosen
 * @param given a region in which a control starts with perfect pools, so that it can be taught there
 */
public record Protocol(Description network, List<Stimulus> studied, Drift drift, Rule rule, Optional<Region> given) {
    /** A protocol for a network that starts with no pools. */
    public Protocol(Description network, List<Stimulus> studied, Drift drift, Rule rule) {
        this(network, studied, drift, rule, Optional.empty());
    }

    public Protocol with(Description other) {
        return new Protocol(other, studied, drift, rule, given);
    }

    public Protocol with(Drift other) {
        return new Protocol(network, studied, other, rule, given);
    }

    public Protocol with(Rule other) {
        return new Protocol(network, studied, drift, other, given);
    }

    /** With its drift disrupted, as by shuffling the frames. */
    public Protocol with(Disruption disruption) {
        return with(drift.with(disruption));
    }

    /** With perfect pools in one region from the start. */
    public Protocol givenPoolsAt(Region place) {
        return new Protocol(network, studied, drift, rule, Optional.of(place));
    }

    /** With as many frames as a trained network was shown. That number is not always known before training. */
    Protocol asLongAs(Network trained) {
        return with(drift.frames(trained.history().asked()));
    }

    /** An untrained network that has the fragments of another, and any pools that this protocol starts with. */
    public Network twinOf(Network main) {
        Network twin = main.layers().twin(network);
        given.ifPresent(place -> twin.layers().stages().stream()
                .filter(stage -> !stage.isWired())
                .forEach(stage -> stage.f2().give(twin.layers().lens().image(place))));
        return twin;
    }

    /**
     * Like a {@linkplain #twinOf twin} that has been trained, but quicker: it copies the main network's pooling over
     * position. Use it only if the protocols differ in the joining of pools, the readout, or the stages kept.
     */
    public Network variantOf(Network main) {
        Network twin = twinOf(main);
        // A stacked stage's fragments are made of the pools below, so they are not the main network's.
        if (twin.layers().stages().stream().anyMatch(stage -> stage.plan().isStacked() && !stage.isWired())) {
            asLongAs(main).train(twin);
            return twin;
        }
        chooseFragments(twin);
        for (Stage learned : main.layers().stages()) {
            twin.layers().stages().stream()
                    .filter(stage -> !stage.isWired()
                            && stage.plan().name().equals(learned.plan().name()))
                    .forEach(stage ->
                            copyWiring(learned.f2().byFragment(), stage.f2().byFragment()));
        }
        // No frame is shown, but a readout's similarity is learned from the patterns.
        twin.learn(drift.frames(0), new NoLearning());
        return twin;
    }

    private static void copyWiring(F2 from, F2 to) {
        IntStream.range(0, Math.min(from.units(), to.units())).forEach(unit -> to.connect(unit, from.owner(unit)));
    }

    /** Gives a network its fragments, and shows no frame. */
    public void chooseFragments(Network learner) {
        learner.study(studied);
        learner.layers().learnFragments(drift);
    }

    /** Gives a network its fragments, and then its pools. */
    public void train(Network learner) {
        chooseFragments(learner);
        learner.learn(drift, rule);
    }

    /** Trains the main network, and records the time taken and {@linkplain #report what it learned}. */
    public void train(Network main, Result result, Progress progress) {
        main.reportTo(progress);
        result.timed("fragments", () -> chooseFragments(main));
        result.timed("training", () -> main.learn(drift, rule));
        main.reportTo(Progress.SILENT);
        report(main, result);
    }

    /** A sentence for the report on how the network came by its pools. */
    private String about(Network trained) {
        List<String> wired = trained.layers().stages().stream()
                .filter(Stage::isWired)
                .map(stage -> stage.plan().name())
                .toList();
        if (wired.size() == trained.layers().stages().size()) {
            return "Pooling over position is wired, so no rule was applied.";
        }
        String shown = drift.has(Disruption.SHUFFLED) ? "shuffled frames" : "drift";
        return (trained.layers().frames() == 0
                        ? "The pools were set without any drift,"
                        : "The network was trained on " + shown)
                + " by the rule '" + rule.name() + (rule instanceof SpikeFedRule ? "', from spike times alone." : "'.")
                + (wired.isEmpty()
                        ? ""
                        : " These stages are wired, in every control too: " + String.join(", ", wired) + ".");
    }

    /** Records the frames shown, the fragments learned, and the {@link Reach} of the pools with its map. */
    void report(Network trained, Result result) {
        result.describe(about(trained));
        result.metric("frames", trained.layers().frames());
        result.metric("fragment_types", trained.layers().fragmentTypes());
        if (rule instanceof SpikeFedRule spiking && !network.isWired()) {
            result.figure("timing-window", TimingWindow.of(spiking));
        }
        Reach.of(trained, drift).ifPresent(reach -> {
            Table table = Table.of("x", "y", "share");
            reach.positions().forEach(at -> table.add(at, reach.share(at)));
            result.metric("reach", reach.share());
            result.metric("blind_positions", reach.blind().size());
            Size retina = trained.retina();
            Chart map = Chart.named("reach", Map.of("extent", List.of(retina.width(), retina.height())), table);
            result.figure("reach", map.captioned(map.caption() + " " + reach.summary()));
        });
    }
}
