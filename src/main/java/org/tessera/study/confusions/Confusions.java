package org.tessera.study.confusions;

import static org.tessera.core.InputException.require;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.apache.commons.collections4.ListUtils;
import org.tessera.conjunction.Recognition;
import org.tessera.core.Key;
import org.tessera.core.Key.Placing;
import org.tessera.core.Kind;
import org.tessera.core.Position;
import org.tessera.core.Progress;
import org.tessera.core.Seed;
import org.tessera.experiment.Condition;
import org.tessera.experiment.Control;
import org.tessera.experiment.Controls;
import org.tessera.experiment.Experiment;
import org.tessera.experiment.Protocol;
import org.tessera.experiment.Result;
import org.tessera.experiment.Setup;
import org.tessera.experiment.StimulusSets;
import org.tessera.experiment.TransferReport;
import org.tessera.experiment.TransferTask;
import org.tessera.fragment.Detections;
import org.tessera.fragment.Frame;
import org.tessera.fragment.StackedLibrary;
import org.tessera.measure.Estimate;
import org.tessera.network.Activity;
import org.tessera.network.Description;
import org.tessera.network.Network;
import org.tessera.network.Stage;
import org.tessera.network.Trial;
import org.tessera.network.Unit;
import org.tessera.network.Units;
import org.tessera.plot.Sheets;
import org.tessera.pooling.DriftFrames;
import org.tessera.pooling.F2;
import org.tessera.stimulus.Stimulus;

/**
 * Whether higher stages tell apart what the first confuses (§2.2). Stimuli that have the same first-stage fragments are
 * rivals. Each is taught at one place and shown at others, and is right if its unit responds more than every rival's.
 */
@Kind(name = "confusions", means = "whether higher stages tell apart what the first confuses")
public record Confusions(
        @Key(placing = Placing.INLINE, means = "the network, stimuli, training and test")
        Setup setup) implements Experiment {
    public Confusions {
        require(
                setup.network().stages().stream().anyMatch(Stage.Plan::isStacked),
                "network: needs a stage of conjunctions");
        require(setup.units() instanceof Units.Rate, "units: this experiment has only rate units");
        setup.test().requireControlsAmong(Controls.TWINS);
    }

    @Override
    public Result run(Seed seed, Progress progress) {
        Result result = new Result(seed);
        result.describe(
                "Stimuli with the same first-stage fragments are rivals. Each was taught at one place and shown at"
                        + " others. A trial is right if its unit responds more than every rival's.");
        StimulusSets all = setup.stimuli().load(seed);
        Protocol protocol = setup.protocol(all, seed);
        try (Network network = Network.build(setup.network(), seed)) {
            protocol.train(network, result, progress);
            for (Stage stage : network.layers().stages()) {
                require(
                        stage.f1().units() > 0,
                        "the stage '%s' took no fragments; raise training.frames, or lower its 'after' or 'least'",
                        stage.plan().name());
            }
            List<List<Stimulus>> rivals = rivals(network, all.tested());
            List<Stimulus> confused = rivals.stream().flatMap(List::stream).toList();
            require(!confused.isEmpty(), "the first stage confuses none of these stimuli; try more of them");
            TransferTask test = TransferTask.of(setup, new StimulusSets(all.familiar(), confused, confused), seed)
                    .judgedBy(contest(rivals));
            List<Condition> conditions = new ArrayList<>(List.of(Condition.ofMain(network, List.of(test))));
            Controls controls = new Controls(network, protocol, List.of(test), twin -> {}, List.of());
            conditions.addAll(controls.run(setup.test().controls(), progress));
            conditions.add(controls.run(oneStage(network)));
            new TransferReport(conditions, test, seed).reportAccuracy(result);
            result.metric(
                    "confused", Estimate.ofCount(confused.size(), all.tested().size()));
            result.metric("library_coverage", coverage(network, all.tested(), setup.taughtAt()));
            result.network(network, confused);
            result.figure("rivals", Sheets.rivals(rivals));
            Sheets.fragments(network).forEach(result::figure);
        }
        return result;
    }

    /** A control with only the first stage, trained on as many frames as that stage saw in the main network. */
    private static Control oneStage(Network main) {
        Description first = main.description().with(main.description().stages().subList(0, 1));
        long frames = main.history()
                .marks()
                .getOrDefault(first.stages().get(0).name(), DriftFrames.Mark.START)
                .frames();
        return new Control(
                "one-stage",
                "the first stage alone",
                all -> all.with(first).with(all.drift().frames(frames)));
    }

    /** The groups of stimuli, of two labels or more, in which the first stage detects the same fragment types. */
    private static List<List<Stimulus>> rivals(Network network, List<Stimulus> stimuli) {
        Function<Stimulus, BitSet> typesIn = stimulus -> {
            Detections found = network.layers().detect(stimulus.pattern());
            return IntStream.range(0, found.count()).map(found::type).collect(BitSet::new, BitSet::set, BitSet::or);
        };
        return ListUtils.select(
                Stimulus.grouped(stimuli, typesIn), group -> labels(group).size() > 1);
    }

    private static List<String> labels(List<Stimulus> group) {
        return group.stream().map(Stimulus::label).distinct().toList();
    }

    /** A way to name a stimulus: by whichever of its own group's units responds most. */
    private BiFunction<Network, List<Trial>, List<Recognition>> contest(List<List<Stimulus>> groups) {
        Map<Stimulus, List<String>> rivals = new HashMap<>();
        groups.forEach(group -> {
            List<String> labels = labels(group);
            group.forEach(stimulus -> rivals.put(stimulus, labels));
        });
        return (network, trials) -> {
            Iterator<Trial> shown = trials.iterator();
            Supplier<List<String>> next = () -> rivals.getOrDefault(shown.next().stimulus(), List.of());
            return setup.units().show(network, trials, activity -> winner(activity, next.get()));
        };
    }

    private static Recognition winner(Activity activity, List<String> rivals) {
        List<Recognition> ranked = rivals.stream()
                .map(label -> new Recognition(label, activity.responseOf(new Unit.Conjunction(label))))
                .sorted(Comparator.comparingDouble(Recognition::score).reversed())
                .toList();
        return ranked.get(0).score() == ranked.get(1).score() ? Recognition.NOTHING : ranked.get(0);
    }

    /** How complete the top stage's library is: the mean share of a stimulus's regions in which it finds a fragment. */
    private static Estimate coverage(Network network, List<Stimulus> stimuli, Position at) {
        List<Stage> stages = network.layers().stages();
        int top = IntStream.range(0, stages.size())
                .filter(k -> stages.get(k).plan().isStacked())
                .max()
                .orElseThrow();
        StackedLibrary library = stages.get(top).f1().stacked();
        F2 below = stages.get(top - 1).f2();
        Function<List<Frame>, Double> share = frames ->
                (double) frames.get(top).size() / Math.max(1, library.mostActive(frames.get(top - 1), below::owner));
        return Estimate.mean(network.layers().show(Trial.of(stimuli, List.of(at)), share), Double::doubleValue);
    }
}
