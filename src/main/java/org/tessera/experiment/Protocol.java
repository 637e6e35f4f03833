package org.tessera.experiment;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.tessera.core.Progress;
import org.tessera.core.Region;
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
 * @param given where a twin starts with pools, so that it can be taught there whatever it learns
 */
public record Protocol(Description network, List<Stimulus> studied, Drift drift, Rule rule, Optional<Region> given) {
    /** With no pools given. */
    public Protocol(Description network, List<Stimulus> studied, Drift drift, Rule rule) {
        this(network, studied, drift, rule, Optional.empty());
    }

    /** For another network. */
    public Protocol with(Description other) {
        return new Protocol(other, studied, drift, rule, given);
    }

    /** With other drift. */
    public Protocol with(Drift other) {
        return new Protocol(network, studied, other, rule, given);
    }

    /** With another rule. */
    public Protocol with(Rule other) {
        return new Protocol(network, studied, drift, other, given);
    }

    /** With its drift spoilt. */
    public Protocol with(Disruption disruption) {
        return with(drift.with(disruption));
    }

    /** With pools to start with at one place. */
    public Protocol givenPoolsAt(Region place) {
        return new Protocol(network, studied, drift, rule, Optional.of(place));
    }

    /** With as much drift as a trained network was shown, which need not have been known beforehand. */
    Protocol asLongAs(Network trained) {
        return with(drift.frames(trained.history().asked()));
    }

    /** An untrained network with the fragments of another, and the given pools. */
    public Network twinOf(Network main) {
        Network twin = main.layers().twin(network);
        given.ifPresent(place -> twin.layers().stages().stream()
                .filter(stage -> !stage.isWired())
                .forEach(stage -> stage.f2().give(twin.layers().lens().image(place))));
        return twin;
    }

    /**
     * A trained twin of a network whose protocol differed only in what no rule sees: which pools are joined, the
     * readout, or the stages that are kept. It takes over the pooling over position, which drift would only repeat.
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
        // A similarity is still learned from the patterns.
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

    /** The same for a main network, with the time that its pools took, and {@linkplain #report what came of it}. */
    public void train(Network main, Result result, Progress progress) {
        main.reportTo(progress);
        result.timed("fragments", () -> chooseFragments(main));
        result.timed("training", () -> main.learn(drift, rule));
        main.reportTo(Progress.SILENT);
        report(main, result);
    }

    /** Where a trained network's pooling over position came from, in a sentence for the report. */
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
                        ? "Pooling over position was set, with no drift,"
                        : "The network was trained on " + shown)
                + " by the rule '" + rule.name() + (rule instanceof SpikeFedRule ? "', from spike times alone." : "'.")
                + (wired.isEmpty()
                        ? ""
                        : " These stages are wired, in every control too: " + String.join(", ", wired) + ".");
    }

    /** Records what a network was shown and gained, and the {@link Reach} of its pools, in all and over the retina. */
    void report(Network trained, Result result) {
        result.describe(about(trained));
        result.metric("frames", trained.layers().frames());
        result.metric("fragment_types", trained.layers().fragmentTypes());
        if (rule instanceof SpikeFedRule spiking && !network.isWired()) {
            result.figure("timing-window", TimingWindow.of(spiking));
        }
        Reach.of(trained, drift).ifPresent(reach -> {
            Table table = Table.of("x", "y", "share");
            reach.positions().forEach(at -> table.add(at.x(), at.y(), reach.share(at)));
            result.metric("reach", reach.share());
            result.metric("blind_positions", reach.blind().size());
            Chart map = Chart.named("reach", Map.of(), table)
                    .with(
                            "extent",
                            List.of(trained.retina().width(), trained.retina().height()));
            result.figure("reach", map.captioned(map.caption() + " " + reach.summary()));
        });
    }
}
