package org.tessera.experiment;

import static org.tessera.core.InputException.require;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.tessera.conjunction.Conjunctions;
import org.tessera.conjunction.Recognition;
import org.tessera.core.Names;
import org.tessera.core.Parameters;
import org.tessera.core.Position;
import org.tessera.core.Progress;
import org.tessera.core.Seed;
import org.tessera.core.Settings;
import org.tessera.fragment.Detections;
import org.tessera.fragment.StackedLibrary;
import org.tessera.measure.Answer;
import org.tessera.measure.Estimate;
import org.tessera.network.Description;
import org.tessera.network.Network;
import org.tessera.network.Stage;
import org.tessera.network.Trial;
import org.tessera.network.Units;
import org.tessera.plot.Sheets;
import org.tessera.pooling.Code;
import org.tessera.pooling.DriftFrames;
import org.tessera.pooling.Rule;
import org.tessera.stimulus.Drift;
import org.tessera.stimulus.Stimulus;

/**
 * Whether higher stages tell apart what the first confuses (§2.2). Stimuli that have the same first-stage fragments are
 * rivals. Each is taught at one place and shown at others, and is right if its unit responds more than every rival's.
 */
record Confusions(Setup setup) implements Experiment {
    static Confusions from(Settings settings, Config config) {
        Setup setup = Parameters.read(settings, Setup.class);
        require(
                setup.network().stages().stream().anyMatch(Stage.Plan::isStacked),
                "network: needs a stage of conjunctions");
        require(setup.units() instanceof Units.Rate, "units: this experiment has only rate units");
        setup.test().requireControlsAmong(Control.TWINS);
        return new Confusions(setup);
    }

    @Override
    public Result run(Seed seed, Progress progress) {
        Result result = new Result(seed);
        result.describe(
                "Stimuli with the same first-stage fragments are rivals. Each was taught at one place and shown at"
                        + " others. A trial is right if its unit responds more than every rival's.");
        StimulusSets all = setup.stimuli().load(seed);

        try (Network network = Network.build(setup.network(), seed)) {
            network.reportTo(progress);
            Drift drift = setup.training()
                    .train(network, setup.training().drift(all.familiar(), seed), all.studied(), result);
            for (Stage stage : network.stages()) {
                require(
                        stage.f1().units() > 0,
                        "the stage '%s' took no fragments; raise training.frames, or lower its 'after' or 'least'",
                        stage.plan().name());
            }
            List<List<Stimulus>> rivals = rivals(network, all.tested());
            List<Stimulus> confused = rivals.stream().flatMap(List::stream).toList();
            require(!confused.isEmpty(), "the first stage confuses none of these stimuli; try more of them");
            TransferTask test = TransferTask.of(setup, new StimulusSets(all.familiar(), confused, confused), seed);

            List<Condition> conditions = new ArrayList<>(List.of(contest("main", network, test, rivals)));
            if (setup.test().controls().stream().anyMatch(Control::startsAtTaughtPlace)) {
                conditions.add(contest(Controls.APART, network, test.apart(), rivals));
            }
            conditions.addAll(Cores.map(controls(network, drift, test, rivals), Supplier::get, "Controls", progress));
            new Scoreboard(conditions, test, seed).reportAccuracy(result);
            result.metric("frames", network.frames());
            result.metric(
                    "confused",
                    Estimate.proportion(
                            (double) confused.size() / all.tested().size(),
                            all.tested().size()));
            result.metric("library_coverage", coverage(network, all.tested(), test.at()));
            result.network(network);
            result.figure("stimuli", Sheets.stimuli(confused));
            result.figure("rivals", Sheets.rivals(rivals));
            Sheets.fragments(network).forEach(result::figure);
        }
        return result;
    }

    /** The first stage alone, after as much drift as it has here, and the controls that the config asks for. */
    private List<Supplier<Condition>> controls(
            Network main, Drift drift, TransferTask test, List<List<Stimulus>> rivals) {
        Description all = main.description();
        Description first = all.with(all.stages().subList(0, 1));
        Drift share = drift.frames(main.history()
                .marks()
                .getOrDefault(first.stages().get(0).name(), DriftFrames.Mark.START)
                .frames());
        Rule rule = setup.training().rule();
        List<Supplier<Condition>> controls = new ArrayList<>();
        controls.add(() -> {
            try (Network twin = main.twin(first)) {
                twin.learn(share, rule);
                return contest("one-stage", twin, test, rivals);
            }
        });
        setup.test()
                .controls()
                .forEach(control -> controls.add(() -> {
                    try (Network twin = control.twinOf(main, test.taughtPlace(), drift, rule)) {
                        return contest(Names.of(control), twin, control.take(test), rivals);
                    }
                }));
        return controls;
    }

    /** The groups of stimuli, of two labels or more, in which the first stage detects the same fragment types. */
    private static List<List<Stimulus>> rivals(Network network, List<Stimulus> stimuli) {
        Map<BitSet, List<Stimulus>> groups = new LinkedHashMap<>();
        for (Stimulus stimulus : stimuli) {
            Detections found = network.detect(stimulus.pattern());
            BitSet types = new BitSet();
            IntStream.range(0, found.count()).map(found::type).forEach(types::set);
            groups.computeIfAbsent(types, same -> new ArrayList<>()).add(stimulus);
        }
        return groups.values().stream()
                .filter(group -> labels(group).size() > 1)
                .toList();
    }

    private static List<String> labels(List<Stimulus> group) {
        return group.stream().map(Stimulus::label).distinct().toList();
    }

    private static Condition contest(String name, Network network, TransferTask test, List<List<Stimulus>> groups) {
        test.teach(network);
        Map<Stimulus, List<String>> rivals = new HashMap<>();
        groups.forEach(group -> {
            List<String> labels = labels(group);
            group.forEach(stimulus -> rivals.put(stimulus, labels));
        });
        return Condition.of(
                name, answers(network, test.trials(), rivals), answers(network, test.trialsAtTaughtPlace(), rivals));
    }

    private static List<Answer> answers(Network network, List<Trial> trials, Map<Stimulus, List<String>> rivals) {
        Conjunctions units = network.conjunctions();
        List<Code> codes = network.codes(trials);
        List<Recognition> said = new ArrayList<>();
        for (int k = 0; k < codes.size(); k++) {
            float[] responses = units.respond(codes.get(k));
            List<Recognition> ranked = rivals.getOrDefault(trials.get(k).stimulus(), List.of()).stream()
                    .map(label -> new Recognition(label, responses[units.unit(label)]))
                    .sorted(Comparator.comparingDouble(Recognition::score).reversed())
                    .toList();
            boolean tie = ranked.get(0).score() == ranked.get(1).score();
            said.add(tie ? Recognition.NOTHING : ranked.get(0));
        }
        return Answer.naming(trials, said);
    }

    /** The mean share of a stimulus's squares in which the last stacked stage detects a fragment. */
    private static Estimate coverage(Network network, List<Stimulus> stimuli, Position at) {
        List<Stage> stages = network.stages();
        int top = IntStream.range(0, stages.size())
                .filter(k -> stages.get(k).plan().isStacked())
                .max()
                .orElseThrow();
        StackedLibrary library = stages.get(top).f1().stacked();
        List<Double> shares = network.show(
                Trial.of(stimuli, List.of(at)),
                frames -> (double) frames.get(top).size()
                        / Math.max(
                                1,
                                library.mostActive(
                                        frames.get(top - 1), stages.get(top - 1).f2()::owner)));
        return Estimate.mean(shares.stream().mapToDouble(share -> share).toArray());
    }
}
