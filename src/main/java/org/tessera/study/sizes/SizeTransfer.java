package org.tessera.study.sizes;

import static org.tessera.core.InputException.require;

import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.tessera.core.Key;
import org.tessera.core.Kind;
import org.tessera.core.Progress;
import org.tessera.core.Region;
import org.tessera.core.Seed;
import org.tessera.core.Size;
import org.tessera.experiment.Control;
import org.tessera.experiment.Experiment;
import org.tessera.experiment.Protocol;
import org.tessera.experiment.Result;
import org.tessera.experiment.Setup;
import org.tessera.experiment.Stimuli;
import org.tessera.experiment.StimulusSets;
import org.tessera.experiment.Training;
import org.tessera.io.Table;
import org.tessera.measure.Estimate;
import org.tessera.measure.Score;
import org.tessera.network.Description;
import org.tessera.network.Network;
import org.tessera.network.Trial;
import org.tessera.plot.Chart;
import org.tessera.plot.Sheets;
import org.tessera.stimulus.Stimulus;

/** Learns pools from pictures that loom (grow and shrink), then teaches others at one size and tests at many. */
@Kind(name = "looming", means = "learn size from looming, teach at one size and place, and test at others")
public record SizeTransfer(
        @Key(means = "the network, which needs several `levels`")
        Description network,

        @Key(means = "the stimuli: those that loom, and those that are taught and tested")
        Stimuli stimuli,

        @Key(means = "how the pools are learned; it needs `looming`")
        Training training,

        @Key(means = "how the network is tested") SizeTesting test)
        implements Experiment {

    public SizeTransfer {
        require(training.looming().isPresent(), "training.looming: this key is needed");
        Region retina = Region.of(network.retina());
        int largest = Collections.max(test.sizes());
        require(
                retina.contains(Region.of(new Size(largest, largest))),
                "test.sizes: %d pixels do not fit on the %s retina; enlarge network.retina",
                largest,
                network.retina());
        require(
                retina.contains(Region.of(test.at(), new Size(test.size(), test.size()))),
                "test.at: stimuli of %d pixels taught at %s do not fit on the %s retina",
                test.size(),
                test.at(),
                network.retina());
    }

    @Override
    public Setup setup() {
        return new Setup(network, stimuli, training);
    }

    @Override
    public Result run(Seed seed, Progress progress) {
        Result result = new Result(seed);
        StimulusSets sets = result.timed("stimuli", () -> setup().stimuli().load(seed));
        sets.requireChoice();
        Protocol protocol = setup().protocol(sets, seed);
        List<Control> controls = test.controlsOf(training.looming().orElseThrow());
        Map<String, Network> networks = new LinkedHashMap<>();
        try (Network main = Network.build(network, seed)) {
            result.describe("Pictures were taught at " + test.size() + " pixels and one place, and tested anywhere.");
            networks.put("main", main);

            protocol.train(main, result, progress);
            for (Control control : controls) {
                progress.report("Controls", networks.size() - 1L, controls.size());
                Protocol changed = control.beside(main, protocol);
                Network twin = changed.twinOf(main);
                networks.put(control.name(), twin);
                result.timed("controls", () -> changed.train(twin));
                // Its training is over, so free the rule's synapses, which take most of its memory.
                twin.layers().stages().forEach(stage -> stage.f2().forgetRule());
            }
            result.timed("teaching", () -> teach(networks.values(), sets.taught(), progress));
            result.timed("test", () -> score(networks, sets.tested(), result, seed, progress));
            result.explain(controls.stream().collect(Collectors.toMap(Control::name, Control::means)));

            SizeMaps.record(networks, sets.tested(), test.sizes(), result);
            result.figure("stimuli", Sheets.stimuli(sets.tested()));
            Sheets.fragments(main).forEach(result::figure);
            networks.remove("main");
            networks.values().forEach(Network::close);
            result.network(main);
        } finally {
            networks.values().forEach(Network::close);
        }
        return result;
    }

    private void teach(Collection<Network> networks, List<Stimulus> taught, Progress progress) {
        List<Stimulus> lessons = SizeTesting.drawn(taught, test.size());
        for (Network learner : networks) {
            learner.reportTo(progress);
            learner.teach(lessons, test.at());
            learner.reportTo(Progress.SILENT);
        }
    }

    /** Tests all the networks at each size in turn, so they share the work of F1. The headline is the worst size. */
    private void score(
            Map<String, Network> networks, List<Stimulus> tested, Result result, Seed seed, Progress progress) {
        Map<String, SortedMap<Integer, Estimate>> found = new LinkedHashMap<>();
        for (int size : test.sizes()) {
            List<Trial> trials = test.trials(tested, size, network.retina(), seed.derive("test"));
            networks.forEach((name, judge) ->
                    found.computeIfAbsent(name, first -> new TreeMap<>()).put(size, Score.accuracy(judge, trials)));
            progress.report(
                    "Testing", test.sizes().indexOf(size) + 1L, test.sizes().size());
        }
        Table scores = result.tableOf("sizes", "condition", "size", "accuracy", "low", "high", "trials");
        found.forEach((name, bySize) -> {
            String metric = Result.prefix(name) + "accuracy";
            result.metric(metric, Collections.min(bySize.values(), Comparator.comparingDouble(Estimate::value)));
            bySize.forEach((size, accuracy) -> {
                scores.add(name, size, accuracy, (long) tested.size() * test.places());
                result.metric(metric + "_at_" + size, accuracy);
            });
        });
        result.figure("sizes", Chart.named("sizes", Map.of("taught", test.size()), scores));
    }
}
