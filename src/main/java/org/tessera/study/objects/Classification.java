package org.tessera.study.objects;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.tessera.conjunction.Conjunctions;
import org.tessera.core.Key;
import org.tessera.core.Key.Placing;
import org.tessera.core.Kind;
import org.tessera.core.Position;
import org.tessera.core.Progress;
import org.tessera.core.Seed;
import org.tessera.experiment.Experiment;
import org.tessera.experiment.Result;
import org.tessera.experiment.Setup;
import org.tessera.experiment.StimulusSets;
import org.tessera.experiment.Training;
import org.tessera.io.Table;
import org.tessera.measure.PixelKernel;
import org.tessera.measure.Roc;
import org.tessera.network.Description;
import org.tessera.network.Network;
import org.tessera.network.Trial;
import org.tessera.plot.Chart;
import org.tessera.plot.Sheets;
import org.tessera.stimulus.Stimulus;

/**
 * Tests how well crops (small pictures framed round an object) of a class are told from others (§3.3). With no test
 * set, some crops are held out, and distorted to make the test harder.
 */
@Kind(name = "classification", means = "a class is taught by labelled crops, and told from others")
record Classification(
        @Key(means = "the network, or the path of a file that describes it")
        Description network,

        @Key(means = "the crops") TestedCrops stimuli,

        @Key(means = "how pooling over position is learned, if the network's `position` is `learned`")
        Training training,

        @Key(means = "how the network is tested") CropTesting test,

        @Key(means = "a further test, of the class's parts in the wrong arrangement")
        Optional<JumbledParts> jumbling)
        implements Experiment {
    private static final List<Double> FALSE_ALARMS =
            List.of(0.0, 0.001, 0.002, 0.005, 0.01, 0.02, 0.035, 0.05, 0.075, 0.1, 0.15, 0.2, 0.3, 0.5, 0.75, 1.0);

    record TestedCrops(
            @Key(placing = Placing.INLINE, means = "the crops that are taught")
            LabelledCrops crops,

            @Key(means = "the labelled crops that are tested; with none, the held-out ones")
            Optional<Path> tested) {}

    Classification {
        TaughtClass.requireCrops(network);
    }

    @Override
    public Setup setup() {
        return stimuli.crops.setup(network, training);
    }

    @Override
    public Result run(Seed seed, Progress progress) {
        Result result = new Result(seed);
        result.describe("A class was taught by labelled crops, and told from others.");
        LabelledCrops.Split split = stimuli.crops.split(stimuli.tested.isEmpty());
        List<Stimulus> tested = stimuli.tested
                .map(LabelledCrops::read)
                .orElseGet(() -> StimulusSets.distorted(split.held(), seed.derive("held-out")));
        try (Network main = Network.build(network, seed)) {
            TaughtClass taught =
                    TaughtClass.of(main, training, split.taught(), stimuli.crops.label(), result, progress);
            String label = taught.label();
            Map<String, double[]> evidence = new LinkedHashMap<>();
            evidence.put("main", result.timed("testing", () -> evidence(main, tested, label)));
            evidence.putAll(test.run(
                    taught,
                    twin -> evidence(twin, tested, label),
                    pixels -> tested.stream()
                            .mapToDouble(crop -> pixels.evidence(crop.pattern(), label))
                            .toArray()));
            if (test.controls().contains(CropTesting.PIXELS)) {
                evidence.put(
                        "pixels-kernel", PixelKernel.evidence(taught.lessons(), label, tested, main.retina(), seed));
            }
            report(evidence, tested, label, result);
            List<Stimulus> members =
                    tested.stream().filter(crop -> crop.label().equals(label)).toList();
            jumbling.ifPresent(parts -> parts.run(taught, members, result));
            result.figure("stimuli", Sheets.stimuli(members));
            Illustrations.add(main, members.get(0), result);
        }
        return result;
    }

    /** The log-odds that each crop has a label. */
    static double[] evidence(Network network, List<Stimulus> crops, String label) {
        int unit = network.layers().conjunctions().unit(label);
        Conjunctions units = network.layers().conjunctions();
        List<Trial> trials = Trial.of(crops, List.of(Position.ORIGIN));
        List<Float> evidence = network.layers()
                .show(trials, frames -> units.evidence(network.layers().code(frames), unit));
        return evidence.stream().mapToDouble(Float::doubleValue).toArray();
    }

    private static void report(Map<String, double[]> evidence, List<Stimulus> tested, String label, Result result) {
        Table summary = result.tableOf("conditions", "condition", "auc", "low", "high", "trials");
        Table curves = result.tableOf("roc", "condition", "false_alarms", "hits");
        Table trials = result.tableOf("trials", "condition", "stimulus", "label", "evidence");
        evidence.forEach((condition, values) -> {
            Function<Boolean, double[]> where = member -> IntStream.range(0, values.length)
                    .filter(k -> tested.get(k).label().equals(label) == member)
                    .mapToDouble(k -> values[k])
                    .toArray();
            Roc roc = new Roc(where.apply(true), where.apply(false));
            result.score(summary, "auc", condition, roc.area(), values.length);
            FALSE_ALARMS.forEach(rate -> curves.add(condition, rate, roc.hitRate(rate)));
            for (int k = 0; k < values.length; k++) {
                trials.add(condition, tested.get(k).name(), tested.get(k).label(), values[k]);
            }
        });
        Chart roc = Chart.lines("The class against all else", curves)
                .x("false_alarms", "Others accepted")
                .y("hits", "The class accepted")
                .captioned("Each curve is traced by lowering the criterion on one conjunction unit's evidence.");
        result.figure("roc", roc.yRange(0, 1).curves("condition"));
    }
}
