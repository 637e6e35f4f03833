package org.tessera.study.objects;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.tessera.core.Names;
import org.tessera.core.Progress;
import org.tessera.core.Seed;
import org.tessera.core.Settings;
import org.tessera.experiment.Config;
import org.tessera.experiment.Experiment;
import org.tessera.experiment.Result;
import org.tessera.experiment.Setup;
import org.tessera.experiment.StimulusSets;
import org.tessera.io.Table;
import org.tessera.measure.Estimate;
import org.tessera.measure.PixelKernel;
import org.tessera.measure.Roc;
import org.tessera.network.Description;
import org.tessera.network.Network;
import org.tessera.network.Trial;
import org.tessera.plot.Chart;
import org.tessera.plot.Sheets;
import org.tessera.stimulus.Stimulus;

/** Tells crops of a class from others (§3.3). With no test set, held-out crops are tested, distorted to be harder. */
public final class Classification implements Experiment {

    private static final List<Double> FALSE_ALARMS =
            List.of(0.0, 0.001, 0.002, 0.005, 0.01, 0.02, 0.035, 0.05, 0.075, 0.1, 0.15, 0.2, 0.3, 0.5, 0.75, 1.0);

    private record Source(LabelledCrops crops, Optional<Path> tested) {}

    private final Description description;
    private final Source source;
    private final List<ClassControl> controls;
    private final Optional<JumbledParts> jumbling;

    public Classification(Settings settings, Config config) {
        description = WiredNetwork.ofCrops(settings);
        source = settings.section(
                "stimuli",
                keys -> new Source(LabelledCrops.from(keys, config), keys.optional("tested", config::asPath)));
        controls = settings.section("test", ClassControl::from);
        jumbling = settings.optional("jumbling", Settings::asMap)
                .map(given -> settings.section("jumbling", JumbledParts::from));
    }

    @Override
    public Setup setup() {
        return source.crops.setup(description);
    }

    @Override
    public Result run(Seed seed, Progress progress) {
        Result result = new Result(seed);
        result.describe("A class was taught by labelled crops, and told from others. Pooling over position is wired.");
        LabelledCrops.Split split = source.crops.split(source.tested.isEmpty());
        List<Stimulus> tested = source.tested
                .map(LabelledCrops::read)
                .orElseGet(() -> StimulusSets.distorted(split.held(), seed.derive("held-out")));
        try (Network main = Network.build(description, seed)) {
            String label = source.crops.teach(main, split, result, progress);
            Map<String, double[]> evidence = new LinkedHashMap<>();
            evidence.put("main", result.timed("testing", () -> evidence(main, tested, label)));
            for (ClassControl control : controls) {
                evidence.put(
                        Names.of(control),
                        control.run(
                                main,
                                split.taught(),
                                twin -> evidence(twin, tested, label),
                                pixels -> tested.stream()
                                        .mapToDouble(crop -> pixels.evidence(crop.pattern(), label))
                                        .toArray()));
            }
            if (controls.contains(ClassControl.PIXELS)) {
                evidence.put(
                        "pixels-kernel",
                        PixelKernel.evidence(
                                ClassControl.lessons(main, split.taught()), label, tested, main.retina(), seed));
            }
            report(evidence, tested, label, result);
            List<Stimulus> members =
                    tested.stream().filter(crop -> crop.label().equals(label)).toList();
            jumbling.ifPresent(test -> test.run(main, split.taught(), members, result));
            result.figure("stimuli", Sheets.stimuli(members));
            WiredNetwork.illustrate(main, members.get(0), result);
        }
        return result;
    }

    /** The log-odds that each crop has a label. */
    static double[] evidence(Network network, List<Stimulus> crops, String label) {
        int unit = network.conjunctions().unit(label);
        return network
                .show(
                        Trial.of(crops, List.of(WiredNetwork.CORNER)),
                        frames -> network.conjunctions().evidence(network.code(frames), unit))
                .stream()
                .mapToDouble(Float::doubleValue)
                .toArray();
    }

    private static void report(Map<String, double[]> evidence, List<Stimulus> tested, String label, Result result) {
        Table summary = Table.of("condition", "auc", "low", "high", "trials");
        Table curves = Table.of("condition", "false_alarms", "hits");
        Table trials = Table.of("condition", "stimulus", "label", "evidence");
        evidence.forEach((condition, values) -> {
            Function<Boolean, double[]> where = member -> IntStream.range(0, values.length)
                    .filter(k -> tested.get(k).label().equals(label) == member)
                    .mapToDouble(k -> values[k])
                    .toArray();
            Roc roc = new Roc(where.apply(true), where.apply(false));
            Estimate area = roc.area();
            result.metric(Result.prefix(condition) + "auc", area);
            summary.add(condition, area.value(), area.low(), area.high(), values.length);
            FALSE_ALARMS.forEach(rate -> curves.add(condition, rate, roc.hitRate(rate)));
            IntStream.range(0, values.length)
                    .forEach(k -> trials.add(
                            condition, tested.get(k).name(), tested.get(k).label(), values[k]));
        });
        result.table("conditions", summary);
        result.table("roc", curves);
        result.table("trials", trials);
        result.figure(
                "roc",
                Chart.lines("The class against all else", curves)
                        .x("false_alarms", "Others accepted")
                        .y("hits", "The class accepted")
                        .yRange(0, 1)
                        .curves("condition")
                        .captioned(
                                "Each curve is traced by lowering the criterion on one conjunction unit's evidence."));
    }
}
