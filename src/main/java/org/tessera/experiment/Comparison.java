package org.tessera.experiment;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.tessera.core.Cores;
import org.tessera.core.InputException;
import org.tessera.core.Parameters;
import org.tessera.core.Progress;
import org.tessera.core.Seed;
import org.tessera.core.Settings;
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

/**
 * The generalisation test for every combination of some factors' levels, each on the same run of seeds.
 *
 * @param conditions by name, the headline first
 */
record Comparison(Setup setup, Map<String, Setup> conditions, int seeds) implements Experiment {
    private record Level(String name, Map<?, ?> changes) {}

    private record Job(String condition, Setup setup, Seed seed, boolean pictured) {}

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

    private record Run(
            Job job,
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
        Factorial.requireRuns(conditions.size(), seeds);
    }

    static Comparison from(Settings settings, Config config) {
        Setup base = Parameters.read(settings, Setup.class);
        Config shared = config.without("experiment", "seed", "seeds", Config.FACTORS);
        Map<String, Setup> conditions = new LinkedHashMap<>();
        for (List<Level> levels : settings.get(Config.FACTORS, Comparison::combinations)) {
            String name = String.join(" ", levels.stream().map(Level::name).toList());
            Config changed = shared.merged(levels.stream().map(Level::changes).toList());
            conditions.put(
                    name,
                    InputException.at(
                            "condition '" + name + "'",
                            () -> changed.read(keys -> Parameters.read(keys, Setup.class))));
        }
        return new Comparison(base, conditions, settings.integer("seeds", 5));
    }

    private static List<List<Level>> combinations(Object factors) {
        return Factorial.crossed(Settings.asMap(factors).values().stream()
                .map(levels -> Settings.asMap(levels).entrySet().stream()
                        .map(level -> new Level(String.valueOf(level.getKey()), Settings.asMap(level.getValue())))
                        .toList())
                .toList());
    }

    @Override
    public Result run(Seed first, Progress progress) {
        List<Job> jobs = new ArrayList<>();
        conditions.forEach((name, condition) -> Factorial.seeds(first, seeds, 1)
                .forEach(seed -> jobs.add(new Job(name, condition, seed, seed.equals(first)))));
        List<Run> runs = Cores.map(jobs, Comparison::run, "Runs", progress);

        Result result = new Result(first);
        Table summary =
                Table.of("condition", "accuracy", "low", "high", "seeds", "perfect", "purity", "coverage", "chance");
        for (int from = 0; from < runs.size(); from += seeds) {
            summarise(runs.subList(from, from + seeds), summary, result);
        }
        result.table("conditions", summary);
        tabulate(runs, result);
        result.figure("conditions", GeneralisationFigures.comparison(summary, seeds));
        List<Pictures> pictures =
                runs.stream().flatMap(run -> run.pictures().stream()).toList();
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

    private static Run run(Job job) {
        Setup setup = job.setup();
        StimulusSets material = setup.stimuli().load(job.seed());
        TransferTask test = TransferTask.of(setup, material, job.seed());
        try (Network network = Network.build(setup.network(), job.seed())) {
            long start = System.nanoTime();
            setup.protocol(material, job.seed()).train(network);
            double seconds = (System.nanoTime() - start) / 1e9;
            Optional<Pictures> pictures =
                    job.pictured() ? Optional.of(Pictures.of(network, material, job.condition())) : Optional.empty();
            test.teach(network);
            Optional<SpikingTrials> spiking = SpikingTrials.of(network, test);
            List<Answer> answers =
                    spiking.map(SpikingTrials::answers).orElseGet(() -> test.answers(network, test.trials()));
            return new Run(
                    job,
                    answers,
                    1.0 / material.labels(),
                    PoolQuality.of(network),
                    network.frames(),
                    seconds,
                    pictures,
                    spiking);
        }
    }

    private static void summarise(List<Run> runs, Table summary, Result result) {
        String name = runs.get(0).job().condition();
        double[] accuracies = runs.stream().mapToDouble(Run::accuracy).toArray();
        Estimate accuracy = Estimate.mean(accuracies)
                .within(0, 1)
                .orIntervalOf(Score.accuracy(runs.get(0).answers()));
        Estimate purity = Estimate.mean(runs.stream().mapToDouble(Run::purity).toArray());
        Estimate coverage =
                Estimate.mean(runs.stream().mapToDouble(Run::coverage).toArray());
        long perfect = runs.stream()
                .filter(run -> run.coverage() == 1 && run.purity() == 1)
                .count();
        if (summary.rows().isEmpty()) {
            result.metric("accuracy", accuracy);
            result.metric("frames", runs.stream().mapToLong(Run::frames).sum());
            result.spent("training", runs.stream().mapToDouble(Run::seconds).sum());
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

    private static void tabulate(List<Run> runs, Result result) {
        Table bySeed = Table.of("condition", "seed", "accuracy", "trials", "purity", "coverage");
        Table trials = TransferReport.trialTable();
        for (Run run : runs) {
            Job job = run.job();
            bySeed.add(
                    job.condition(),
                    job.seed().value(),
                    run.accuracy(),
                    run.answers().size(),
                    run.purity(),
                    run.coverage());
            TransferReport.addTrials(trials, job.condition(), job.seed(), run.answers());
        }
        result.table("runs", bySeed);
        result.table("trials", trials);
    }
}
