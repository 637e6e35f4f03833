package org.tessera.experiment;

import java.util.List;
import java.util.Map;
import java.util.Map.Entry;
import java.util.Optional;
import org.tessera.core.InputException;
import org.tessera.core.Key;
import org.tessera.core.Key.Placing;
import org.tessera.core.Kind;
import org.tessera.core.Parameters;
import org.tessera.core.Progress;
import org.tessera.core.Seed;
import org.tessera.core.Settings;
import org.tessera.experiment.Factorial.Case;
import org.tessera.experiment.Factorial.Replicates;
import org.tessera.fragment.Fragments;
import org.tessera.io.Table;
import org.tessera.measure.Answer;
import org.tessera.measure.Estimate;
import org.tessera.measure.PoolQuality;
import org.tessera.measure.Score;
import org.tessera.network.Network;
import org.tessera.plot.Figure;
import org.tessera.plot.GeneralisationFigures;
import org.tessera.plot.OrientationPools;
import org.tessera.plot.Panel;
import org.tessera.plot.Sheets;

/** A sweep of the test of generalisation that a config holds whole, with a name for each level. */
@Kind(name = "comparison", means = "the test of generalisation for every combination of some factors' levels")
record Comparison(
        @Key(placing = Placing.INLINE, means = "what every condition starts from")
        Setup setup,

        @Key(means = "for each factor, its levels by name, each with the keys that it changes")
        Map<String, Map<String, Object>> factors,

        @Key(or = "5", in = "[1, )", means = "how many seeds each condition is run on, counting up from seed")
        int seeds)
        implements Experiment {
    /** With each combination of levels made into the setup that it stands for. */
    record Crossed(Setup setup, Factorial<Setup> design) implements Experiment {
        @Override
        public Result run(Seed first, Progress progress) {
            return report(first, design.run(first, Comparison::measure, progress));
        }
    }

    /** What is drawn of a condition's first seed. */
    private record Pictures(Figure stimuli, List<Panel> pools, Optional<Figure> library) {
        static Pictures of(Network network, StimulusSets material, String condition) {
            Fragments kind = network.description().stages().get(0).fragments();
            return new Pictures(
                    Sheets.stimuli(material.tested()),
                    kind.suited() == Fragments.Suited.BARS ? OrientationPools.of(network, condition) : List.of(),
                    kind.suited() == Fragments.Suited.PICTURES
                            ? Optional.of(Sheets.fragments(network.stages().subList(0, 1)))
                            : Optional.empty());
        }
    }

    private record Measured(
            Seed seed,
            List<Answer> answers,
            double chance,
            List<PoolQuality> pools,
            long frames,
            double seconds,
            Optional<Pictures> pictures,
            Optional<SpikingTrials> spiking) {
        double accuracy() {
            return Score.accuracy(answers).value();
        }

        double purity() {
            return PoolQuality.mean(pools, PoolQuality::purity);
        }

        double coverage() {
            return PoolQuality.mean(pools, PoolQuality::coverage);
        }
    }

    Comparison {
        InputException.require(!factors.isEmpty(), "factors: this key is needed");
    }

    @Override
    public Experiment within(Config config) {
        Config shared = config.without("experiment", "seed", "seeds", Config.FACTORS);
        List<List<Entry<String, Object>>> levels = factors.values().stream()
                .map(factor -> List.copyOf(factor.entrySet()))
                .toList();
        return new Crossed(setup, Factorial.crossing(levels, Entry::getKey, chosen -> changed(shared, chosen), seeds));
    }

    @Override
    public Result run(Seed seed, Progress progress) {
        throw new InputException("a comparison's levels are changes to a config, so run it through Config.resolve");
    }

    private static Setup changed(Config shared, List<Entry<String, Object>> levels) {
        return shared.merged(levels.stream()
                        .map(level -> Settings.asMap(level.getValue()))
                        .toList())
                .read(keys -> Parameters.read(keys, Setup.class));
    }

    private static Result report(Seed first, List<Replicates<Measured>> conditions) {
        Result result = new Result(first);
        Table summary =
                Table.of("condition", "accuracy", "low", "high", "seeds", "perfect", "purity", "coverage", "chance");
        conditions.forEach(condition -> summarise(condition, summary, result));
        result.table("conditions", summary);
        tabulate(conditions, result);
        result.figure(
                "conditions",
                GeneralisationFigures.comparison(
                        summary, conditions.get(0).results().size()));
        List<Pictures> pictures = conditions.stream()
                .flatMap(condition -> condition.results().get(0).pictures().stream())
                .toList();
        List<List<Panel>> pools = pictures.stream()
                .map(Pictures::pools)
                .filter(row -> !row.isEmpty())
                .toList();
        if (!pools.isEmpty()) {
            result.figure("orientation-pools", OrientationPools.figure(pools));
        }
        result.figure(
                "stimuli",
                pictures.get(0).stimuli().captioned("Those of the first condition and seed, each over its label."));
        return result;
    }

    private static Measured measure(Case<Setup> job) {
        Setup setup = job.condition();
        StimulusSets material = setup.stimuli().load(job.seed());
        TransferTask test = TransferTask.of(setup, material, job.seed());
        try (Network network = Network.build(setup.network(), job.seed())) {
            long start = System.nanoTime();
            setup.protocol(material, job.seed()).train(network);
            double seconds = (System.nanoTime() - start) / 1e9;
            Optional<Pictures> pictures =
                    job.first() ? Optional.of(Pictures.of(network, material, job.name())) : Optional.empty();
            test.teach(network);
            Optional<SpikingTrials> spiking = SpikingTrials.of(network, test);
            List<Answer> answers =
                    spiking.map(SpikingTrials::answers).orElseGet(() -> test.answers(network, test.trials()));
            return new Measured(
                    job.seed(),
                    answers,
                    1.0 / material.labels(),
                    PoolQuality.of(network),
                    network.frames(),
                    seconds,
                    pictures,
                    spiking);
        }
    }

    private static void summarise(Replicates<Measured> condition, Table summary, Result result) {
        String name = condition.name();
        List<Measured> runs = condition.results();
        Estimate accuracy = condition
                .mean(Measured::accuracy)
                .within(0, 1)
                .orIntervalOf(Score.accuracy(runs.get(0).answers()));
        Estimate purity = condition.mean(Measured::purity);
        Estimate coverage = condition.mean(Measured::coverage);
        long perfect = runs.stream()
                .filter(run -> run.coverage() == 1 && run.purity() == 1)
                .count();
        if (summary.rows().isEmpty()) {
            result.metric("accuracy", accuracy);
            result.metric("frames", runs.stream().mapToLong(Measured::frames).sum());
            result.spent(
                    "training", runs.stream().mapToDouble(Measured::seconds).sum());
            SpikingTrials.reportCost(
                    runs.stream().flatMap(run -> run.spiking().stream()).toList(), result);
        }
        String prefix = name.replaceAll("[ -]", "_") + "_";
        runs.get(0)
                .pictures()
                .flatMap(Pictures::library)
                .ifPresent(sheet -> result.figure("fragments-" + name.replaceAll("\\W+", "-"), sheet));
        result.metric(prefix + "accuracy", accuracy);
        result.metric(prefix + "purity", purity.within(0, 1));
        result.metric(prefix + "coverage", coverage.within(0, 1));
        result.metric(prefix + "perfect_seeds", perfect);
        summary.add(
                name,
                accuracy.value(),
                accuracy.low(),
                accuracy.high(),
                runs.size(),
                perfect,
                purity.value(),
                coverage.value(),
                runs.get(0).chance());
    }

    private static void tabulate(List<Replicates<Measured>> conditions, Result result) {
        Table bySeed = Table.of("condition", "seed", "accuracy", "trials", "purity", "coverage");
        Table trials = TransferReport.trialTable();
        for (Replicates<Measured> condition : conditions) {
            for (Measured run : condition.results()) {
                bySeed.add(
                        condition.name(),
                        run.seed().value(),
                        run.accuracy(),
                        run.answers().size(),
                        run.purity(),
                        run.coverage());
                TransferReport.addTrials(trials, condition.name(), run.seed(), run.answers());
            }
        }
        result.table("runs", bySeed);
        result.table("trials", trials);
    }
}
