package org.tessera.experiment;

import java.util.List;
import java.util.Map;
import java.util.Map.Entry;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.commons.math3.stat.StatUtils;
import org.tessera.core.InputException;
import org.tessera.core.Key;
import org.tessera.core.Key.Placing;
import org.tessera.core.Kind;
import org.tessera.core.Parameters;
import org.tessera.core.Progress;
import org.tessera.core.Seed;
import org.tessera.core.Settings;
import org.tessera.experiment.Factorial.Case;
import org.tessera.fragment.Fragments;
import org.tessera.io.Table;
import org.tessera.measure.Answer;
import org.tessera.measure.Estimate;
import org.tessera.measure.PoolQuality;
import org.tessera.measure.Score;
import org.tessera.network.Network;
import org.tessera.network.Stage;
import org.tessera.plot.Chart;
import org.tessera.plot.OrientationPools;
import org.tessera.plot.Panel;
import org.tessera.plot.Sheets;

/** Runs the test of generalisation for every combination of the named levels of some factors, on several seeds. */
@Kind(name = "comparison", means = "the test of generalisation, for every combination of the levels of some factors")
record FactorComparison(
        @Key(placing = Placing.INLINE, means = "the keys that all conditions share")
        Setup setup,

        @Key(means = "for each factor, its levels by name, each with the keys that it changes")
        Map<String, Map<String, Object>> factors,

        @Key(or = "5", in = "[1, )", means = "how many seeds each condition is run on, counting up from seed")
        int seeds)
        implements Experiment {
    /** A comparison whose combinations of levels have been resolved into setups. */
    record Crossed(Setup setup, Factorial<Setup> design) implements Experiment {
        @Override
        public Result run(Seed first, Progress progress) {
            Map<String, List<Panel>> pools = new ConcurrentHashMap<>();
            List<Replicates> conditions = design.run(first, job -> measure(job, pools), progress);
            Result result = new Result(first);
            conditions.forEach(condition -> summarise(condition, result));
            result.figure(
                    "conditions",
                    Chart.named("comparison", Map.of("seeds", design.seeds()), result.tableOf("conditions")));
            List<List<Panel>> rows = design.conditions().keySet().stream()
                    .filter(pools::containsKey)
                    .map(pools::get)
                    .toList();
            if (!rows.isEmpty()) {
                result.figure("orientation-pools", OrientationPools.figure(rows));
            }
            conditions.forEach(condition -> condition.addTo(result));
            return result;
        }
    }

    FactorComparison {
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
        throw new InputException("a comparison changes keys of its config, so load it with Config.resolve");
    }

    private static Setup changed(Config shared, List<Entry<String, Object>> levels) {
        var changes = levels.stream().map(level -> Settings.asMap(level.getValue()));
        return shared.merged(changes.toList()).read(keys -> Parameters.read(keys, Setup.class));
    }

    /** Trains and tests the network of one condition and seed. Drawings of orientation pools are put in the map. */
    private static Result measure(Case<Setup> job, Map<String, List<Panel>> pools) {
        Result run = new Result(job.seed());
        Setup setup = job.condition();
        StimulusSets sets = setup.stimuli().load(job.seed());
        TransferTask test = TransferTask.of(setup, sets, job.seed());
        try (Network network = Network.build(setup.network(), job.seed())) {
            run.timed("training", () -> setup.protocol(sets, job.seed()).train(network));
            if (job.first()) {
                illustrate(job.name(), network, sets, pools, run);
            }
            test.teach(network);
            Optional<SpikingTrials> spiking = SpikingTrials.of(network, test);
            spiking.ifPresent(trials -> trials.reportCost(run));
            run.metric("frames", network.layers().frames());
            run.metric("chance", 1.0 / sets.labels());
            List<Answer> answers =
                    spiking.map(SpikingTrials::answers).orElseGet(() -> test.answers(network, test.trials()));
            score(job, answers, PoolQuality.of(network), run);
        }
        return run;
    }

    private static void illustrate(
            String name, Network network, StimulusSets sets, Map<String, List<Panel>> pools, Result run) {
        Fragments.Suited suited =
                network.description().stages().get(0).fragments().suited();
        if (suited == Fragments.Suited.BARS) {
            pools.put(name, OrientationPools.of(network, name));
        } else if (suited == Fragments.Suited.PICTURES) {
            List<Stage> first = network.layers().stages().subList(0, 1);
            run.figure("fragments-" + name.replaceAll("\\W+", "-"), Sheets.fragments(first));
        }
        String caption = "The test stimuli of the first condition and seed, each above its label.";
        run.figure("stimuli", Sheets.stimuli(sets.tested()).captioned(caption));
    }

    private static void score(Case<Setup> job, List<Answer> answers, List<PoolQuality> pools, Result run) {
        Estimate accuracy = Score.accuracy(answers);
        double purity = PoolQuality.mean(pools, PoolQuality::purity);
        double coverage = PoolQuality.mean(pools, PoolQuality::coverage);
        run.metric("accuracy", accuracy);
        run.metric("purity", purity);
        run.metric("coverage", coverage);
        run.metric("perfect", purity == 1 && coverage == 1 ? 1 : 0);
        run.tableOf("runs", "condition", "seed", "accuracy", "trials", "purity", "coverage")
                .add(job.name(), job.seed().value(), accuracy.value(), answers.size(), purity, coverage);
        TransferReport.addTrials(run, job.name(), job.seed(), answers);
    }

    private static void summarise(Replicates condition, Result result) {
        Table summary = result.tableOf(
                "conditions",
                "condition",
                "accuracy",
                "low",
                "high",
                "seeds",
                "perfect",
                "purity",
                "coverage",
                "chance");
        long perfect = (long) StatUtils.sum(condition.values("perfect"));
        summary.add(
                condition.name(),
                condition.record("accuracy", 1, result),
                condition.runs().size(),
                perfect,
                condition.record("purity", 1, result).value(),
                condition.record("coverage", 1, result).value(),
                condition.values("chance")[0]);
        result.metric(condition.prefix() + "perfect_seeds", perfect);
    }
}
